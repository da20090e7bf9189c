//! The chapters, the automata restored so far, and the way to each board.

pub(crate) mod preview;
mod room;
#[cfg(test)]
mod tests;

use maud::{Markup, html};
use pinbloom_art::names;
use pinbloom_core::level::{Lineup, Listing};
use pinbloom_shell::parts::{icon, note};
use pinbloom_words::{content, say};
pub(crate) use room::Room;
use serde::{Deserialize, Serialize};

use crate::navigation::{self, Destination};
use crate::parts::{button, does, menu};
use crate::progress::Lock;
use crate::{Effect, GameController, Notice, shop};

/// Chapters and boards are named by their places in the lineup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Chapter(usize),
    Preview(usize),
    Play(usize),
    /// Shows the boards of the automaton at this place in the room, and replays as much of its bloom as is earned.
    Choose(usize),
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    match action {
        Action::Chapter(index) if index < game.lineup.chapters.len() => game.go(Destination::Shelf(index)),
        Action::Preview(index) if game.campaign().is_open(index) => game.go(Destination::Preview(index)),
        // A locked chapter has its own reasons on screen.
        Action::Preview(_) if game.campaign().lock(game.chapter).is_none() => game.notice = Some(Notice::Locked),
        Action::Preview(_) => game.effects.push(Effect::Focus("#lock".into())),
        Action::Play(index) if index < game.lineup.boards.len() => game.go(Destination::Board(index)),
        Action::Choose(place) => room::choose(game, place),
        Action::Chapter(_) | Action::Play(_) => {}
    }
}

pub(crate) fn board_title(board: &Listing) -> String {
    names::board(&board.id, &board.title)
}

pub(crate) fn chapter_title(lineup: &Lineup, chapter: usize) -> String {
    let title = |original: &str| content(&format!("content.chapters.{}", chapter + 1), original);
    lineup.chapters.get(chapter).map_or_else(|| say!("common.shelf"), |listed| title(&listed.title))
}

pub(crate) fn screen(game: &GameController) -> Markup {
    let (campaign, chapter) = (game.campaign(), game.chapter);
    let (solved, boards) = campaign.tally(|board| board.chapter == chapter);
    let content = html! {
        nav.row.tabs aria-label=(say!("home.chapters")) {
            @for index in 0..game.lineup.chapters.len() {
                @let is_locked = campaign.lock(index).is_some();
                button.button data-act=(does(Action::Chapter(index))) aria-current=[(index == chapter).then_some("page")]
                    aria-label=[is_locked.then(|| say!("shelf.lockedChapter", number = index + 1))]
                {
                    @if is_locked { (icon("lock")) }
                    span { (say!("shelf.chapter", number = index + 1)) }
                }
            }
        }
        @if let Some(lock) = campaign.lock(chapter) { (locked(lock)) }
        (room::view(game))
        (ledger(game, room::chosen(game)))
    };
    let subtitle = say!("shelf.solved", solved = solved, boards = boards);
    menu(game, "shelf", &chapter_title(&game.lineup, chapter), &subtitle, shop::door(game), content)
}

fn locked(lock: Lock) -> Markup {
    html! {
        div #lock .card tabindex="-1" {
            @if lock.solves_short > 0 {
                (note("", "lock", &say!("shelf.solveMore", count = lock.solves_short)))
            }
            @if lock.needs_unlock {
                (note("", "lock", &say!("shelf.needsUnlock")))
                (button("", navigation::Action::Unlock, "", &say!("shelf.unlock")))
            }
        }
    }
}

/// The chosen automaton's name, over the ways to its boards.
fn ledger(game: &GameController, name: &str) -> Markup {
    let boards = game.lineup.boards.iter().enumerate();
    html! {
        section.ledger {
            div.label { h2 { (game.library.automaton(name).shown_title()) } " " p { (room::state(game, name)) } }
            div.tags {
                @for (index, board) in boards.filter(|(_, board)| board.automaton == name && board.chapter == game.chapter) {
                    (tag(game, index, board))
                }
            }
        }
    }
}

fn tag(game: &GameController, index: usize, board: &Listing) -> Markup {
    let campaign = game.campaign();
    let (state, mark) = match (campaign.is_open(index), campaign.is_solved(board)) {
        (false, _) => ("locked", "lock"),
        (_, true) => ("solved", "done"),
        _ => ("open", ""),
    };
    html! {
        button class={ "tag " (state) } data-act=(does(Action::Preview(index))) aria-disabled=[(state == "locked").then_some("true")]
            aria-label=(say!("shelf.board", context = state, number = index + 1, title = board_title(board), tier = names::tier(board.tier)))
        {
            span { (icon(board.tier.name())) (index + 1) }
            @if !mark.is_empty() { i { (icon(mark)) } }
        }
    }
}
