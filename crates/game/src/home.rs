use maud::{Markup, html};
use pinbloom_art::figure::showcase;
use pinbloom_shell::parts::{heading, icon, note};
use pinbloom_words::say;

use crate::GameController;
use crate::navigation::{Action, Destination};
use crate::parts::{button, does, notices};
use crate::shelf::board_title;

pub fn screen(game: &GameController) -> Markup {
    let automaton = game.library.automaton(game.campaign().mascot());
    let next = if let Some(Destination::Board(index)) = game.continues { game.lineup.boards.get(index) } else { None };
    let (solved, boards) = game.campaign().tally(|_| true);
    let (symbol, label) = match next {
        Some(board) if solved == 0 && !game.saves.has_game(&board.id) => ("play", say!("common.play")),
        None if game.continues.is_none() && solved == boards => ("shelf", say!("home.finished")),
        _ => ("play", say!("common.continue")),
    };
    html! {
        main #home .poster {
            (heading(&say!("game.name"), &say!("game.promise")))
            (showcase(automaton, "blooming idling", automaton.stages.len()))
            div.aloft { (button("round", Action::OpenLink, "link", &say!("open.title"))) }
            (notices(game))
            @if game.device.in_app { (note("", "warning", &say!("home.inApp"))) }
            nav.actions {
                @if game.unfinished_study.is_some() { (button("", Action::Rejoin, "back", &say!("playtest.rejoin"))) }
                button.button.primary.tall data-act=(does(Action::Continue)) {
                    (icon(symbol))
                    span { (label) " " @if let Some(board) = next { small { (board_title(board)) } } }
                }
                div.row.tiles {
                    (button("", Action::Shelf, "shelf", &say!("home.chapters")))
                    (button("", Action::Daily, "daily", &say!("home.daily")))
                    (button("", Action::Settings, "settings", &say!("common.settings")))
                }
            }
        }
    }
}
