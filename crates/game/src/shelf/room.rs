//! A chapter's room: its automata as far as they are restored, and the player's decorations.

use maud::{Markup, html};
use pinbloom_art::figure::figure;
use pinbloom_words::say;

use super::Action;
use crate::GameController;
use crate::parts::does;
use crate::shop::{ITEMS, Kind};

#[derive(Default)]
pub(crate) struct Room {
    /// The automaton that the player has picked, if any.
    pub chosen: Option<String>,
    /// Whether it is replaying its bloom.
    pub is_encore: bool,
}

pub(super) fn choose(game: &mut GameController, place: usize) {
    let Some(name) = game.lineup.automata_in(game.chapter).get(place).map(|&name| name.to_owned()) else { return };
    if game.room.is_encore && game.room.chosen.as_ref() == Some(&name) {
        return;
    }
    game.room.is_encore = game.campaign().restoration(&name).0 > 0;
    game.room.chosen = Some(name);
    if game.room.is_encore {
        game.start_bloom();
    }
}

/// The automaton that was picked in this room, or else the one being restored.
pub(super) fn chosen(game: &GameController) -> &str {
    let boards = || game.lineup.boards.iter().filter(|board| board.chapter == game.chapter);
    let picked = boards().find(|board| Some(&board.automaton) == game.room.chosen.as_ref());
    let in_hand = || boards().find(|board| !game.campaign().is_solved(board));
    picked.or_else(in_hand).or_else(|| boards().next()).map_or("", |board| &board.automaton)
}

pub(super) fn state(game: &GameController, name: &str) -> String {
    match game.campaign().restoration(name) {
        (0, _) => say!("shelf.asleep"),
        (solved, boards) if solved < boards => say!("shelf.restored", solved = solved, boards = boards),
        _ => say!("shelf.alive"),
    }
}

pub(super) fn view(game: &GameController) -> Markup {
    let decorations = ITEMS.iter().filter(|item| item.kind == Kind::Decoration);
    html! {
        div.room id={ "room-" (game.chapter) } {
            div.exhibits {
                @for (place, name) in game.lineup.automata_in(game.chapter).into_iter().enumerate() { (exhibit(game, name, place)) }
            }
            div.ornaments {
                // Each has a place of its own, so that buying one moves no other.
                @for item in decorations {
                    span { @if item.is_in_use(&game.progress) { img src={ "decor-" (item.name) ".svg" } alt=(item.title()); } }
                }
            }
        }
    }
}

fn exhibit(game: &GameController, name: &str, place: usize) -> Markup {
    let (automaton, is_chosen) = (game.library.automaton(name), chosen(game) == name);
    let (solved, boards) = game.campaign().restoration(name);
    let pose = match solved {
        0 => "sleeper asleep",
        _ if is_chosen && game.room.is_encore => "blooming idling",
        _ => "idling",
    };
    html! {
        button.exhibit data-act=(does(Action::Choose(place))) aria-pressed=(is_chosen) data-reveal[is_chosen]
            aria-label=(say!("shelf.exhibit", automaton = automaton.shown_title(), state = state(game, name)))
        {
            (figure(automaton, pose, automaton.restored(solved, boards)))
        }
    }
}
