use maud::{Markup, html};

use crate::game::{Action, GameController, Verb};
use crate::view::parts::{button, heading, icon, kit_slot, note, notices, showcase};

pub fn screen(game: &GameController) -> Markup {
    let family = game.library.family(game.campaign().mascot());
    let next = game.continues.map(|index| &game.catalogue.boards[index]);
    html! {
        main #home .poster {
            (heading("Pin & Bloom", "Calm mechanical puzzles that come alive."))
            (showcase(family, "blooming idling", family.stages.len()))
            (notices(game))
            @if game.device.in_app { (note("", "warning", "To keep your progress, open this in your browser.")) }
            nav.actions {
                (kit_slot(game))
                button.button.primary.tall data-act=(Action::from(Verb::Continue)) {
                    (icon("play"))
                    span { "Continue " @if let Some(board) = next { small { (board.title) } } }
                }
                div.row.tiles {
                    (button("", Verb::Shelf, "shelf", "Chapters"))
                    (button("", Verb::Daily, "daily", "Daily"))
                    (button("", Verb::Settings, "settings", "Settings"))
                }
            }
        }
    }
}
