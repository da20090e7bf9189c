//! The chapters, the automata restored so far, and the way to each board.

pub(crate) mod preview;
#[cfg(test)]
mod tests;

use maud::{Markup, html};
use pinbloom_art::figure::figure;
use pinbloom_art::names;
use pinbloom_core::level::{Lineup, Listing};
use pinbloom_shell::parts::{icon, note};
use pinbloom_words::{content, say};
use serde::{Deserialize, Serialize};

use crate::navigation::{self, Destination};
use crate::parts::{button, does, menu, tier_mark};
use crate::progress::Lock;
use crate::shop::{self, ITEMS, Kind};
use crate::{Effect, GameController, Notice};

/// Chapters and boards are named by their places in the lineup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Chapter(usize),
    Preview(usize),
    Play(usize),
    /// Replays the bloom of the automaton at this place on the shelf.
    Encore(usize),
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    match action {
        Action::Chapter(index) if index < game.lineup.chapters.len() => game.go(Destination::Shelf(index)),
        Action::Preview(index) if game.campaign().is_open(index) => game.go(Destination::Preview(index)),
        // A locked chapter has its own reasons on screen.
        Action::Preview(_) if game.campaign().lock(game.chapter).is_none() => game.notice = Some(Notice::Locked),
        Action::Preview(_) => game.effects.push(Effect::Focus("#lock".into())),
        Action::Play(index) if index < game.lineup.boards.len() => game.go(Destination::Board(index)),
        Action::Encore(place) if game.encore != Some(place) => {
            game.encore = Some(place);
            game.start_bloom();
        }
        Action::Chapter(_) | Action::Play(_) | Action::Encore(_) => {}
    }
}

pub(crate) fn board_title(board: &Listing) -> String {
    content(&format!("content.boards.{}", board.id), &board.title)
}

pub(crate) fn chapter_title(lineup: &Lineup, chapter: usize) -> String {
    let title = |original: &str| content(&format!("content.chapters.{}", chapter + 1), original);
    lineup.chapters.get(chapter).map_or_else(|| say!("common.shelf"), |listed| title(&listed.title))
}

pub(crate) fn screen(game: &GameController) -> Markup {
    let (campaign, chapter) = (game.campaign(), game.chapter);
    let (solved, boards) = campaign.tally(|board| board.chapter == chapter);
    let automata = game.lineup.automata_in(chapter);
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
        div.cabinet id={ "cabinet-" (chapter) } {
            @for (place, name) in automata.iter().enumerate() { (plank(game, name, place, automata.len())) }
        }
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

/// One automaton on its shelf, with its share of the decorations, over its boards.
fn plank(game: &GameController, name: &str, place: usize, places: usize) -> Markup {
    let automaton = game.library.automaton(name);
    let (solved, boards) = game.campaign().restoration(name);
    let (pose, state) = match solved {
        0 => ("silhouette asleep", say!("shelf.asleep")),
        _ if solved < boards => ("", say!("shelf.restored", solved = solved, boards = boards)),
        _ => ("idling", say!("shelf.alive")),
    };
    let exhibit = figure(
        automaton,
        if game.encore == Some(place) { "blooming idling" } else { pose },
        automaton.restored(solved, boards),
    );
    let decorations = ITEMS.iter().filter(|item| item.kind == Kind::Decoration).enumerate();
    let campaign = game.campaign();
    let tags = || {
        game.lineup
            .boards
            .iter()
            .enumerate()
            .filter(|(_, board)| board.automaton == name && board.chapter == game.chapter)
    };
    // The shelf opens at the automaton being restored.
    let is_in_hand = tags().any(|(index, board)| campaign.is_open(index) && !campaign.is_solved(board));
    html! {
        section.plank data-reveal[is_in_hand] {
            div.display {
                @if solved > 0 {
                    button.exhibit data-act=(does(Action::Encore(place))) aria-label=(say!("shelf.encore", automaton = automaton.shown_title())) { (exhibit) }
                } @else {
                    div.exhibit { (exhibit) }
                }
                div.label { h2 { (automaton.shown_title()) } p { (state) } }
                div.ornaments {
                    @for (_, item) in decorations.filter(|(index, item)| index % places == place && item.is_in_use(&game.progress)) {
                        img src={ "decor-" (item.name) ".svg" } alt=(item.title());
                    }
                }
            }
            div.tags { @for (index, board) in tags() { (tag(game, index, board)) } }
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
            span { (icon(mark)) (index + 1) }
            (tier_mark(board.tier))
        }
    }
}
