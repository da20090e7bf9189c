use maud::{Markup, html};

use crate::game::shop::{ITEMS, Kind};
use crate::game::{Action, GameController, Lock, Verb};
use crate::level::Listing;
use crate::view::parts::{button, count, figure, icon, menu, note, notices, seed_count, tier_mark};

pub fn screen(game: &GameController) -> Markup {
    let (campaign, chapter) = (game.campaign(), game.chapter);
    let (solved, boards) = campaign.tally(&|board| board.chapter == chapter);
    let families = game.catalogue.families_in(chapter);
    let title = game.catalogue.chapters.get(chapter).map_or("Shelf", |chapter| &chapter.title);
    let purse = html! { button.button.purse data-act=(Action::from(Verb::Shop)) { (seed_count(game)) span.unseen { ": open the seed shop" } } };
    let content = html! {
        nav.row.tabs aria-label="Chapters" {
            @for index in 0..game.catalogue.chapters.len() {
                button.button data-act=(Verb::Chapter.at(index)) aria-current=[(index == chapter).then_some("page")] {
                    @if campaign.lock(index).is_some() { (icon("lock")) }
                    span { "Chapter " (index + 1) } @if campaign.lock(index).is_some() { span.unseen { ", locked" } }
                }
            }
        }
        (notices(game))
        @if let Some(lock) = campaign.lock(chapter) { (locked(lock)) }
        div.cabinet id={ "cabinet-" (chapter) } {
            @for (place, name) in families.iter().enumerate() { (plank(game, name, place, families.len())) }
        }
    };
    menu("shelf", title, &format!("{solved} of {boards} solved"), purse, content)
}

fn locked(lock: Lock) -> Markup {
    html! {
        div.card {
            @if lock.solves_short > 0 {
                (note("", "lock", &format!("Solve {} to open this chapter.", count(lock.solves_short, "more board"))))
            }
            @if lock.needs_unlock {
                (note("", "lock", "It is part of the full game."))
                (button("", Verb::Unlock, "", "Unlock the full game"))
            }
        }
    }
}

/// One automaton on its shelf, with its share of the decorations, over its boards.
fn plank(game: &GameController, name: &str, place: usize, places: usize) -> Markup {
    let family = game.library.family(name);
    let (solved, boards) = game.campaign().restoration(name);
    let (pose, state) = match solved {
        0 => ("silhouette asleep", "Asleep".into()),
        _ if solved < boards => ("", format!("{solved} of {boards} restored")),
        _ => ("idling", "Alive".into()),
    };
    let automaton = figure(
        family,
        if game.encore == Some(place) { "blooming idling" } else { pose },
        family.restored(solved, boards),
    );
    let decorations = ITEMS.iter().filter(|item| item.kind == Kind::Decoration).enumerate();
    html! {
        section.plank {
            div.display {
                @if solved > 0 {
                    button.exhibit data-act=(Verb::Encore.at(place)) aria-label={ "Replay the bloom: " (family.title) } { (automaton) }
                } @else {
                    div.exhibit { (automaton) }
                }
                div.label { h2 { (family.title) } p { (state) } }
                div.ornaments {
                    @for (_, item) in decorations.filter(|(index, item)| index % places == place && item.is_in_use(&game.progress)) {
                        img src={ "decor-" (item.name) ".svg" } alt=(item.title);
                    }
                }
            }
            div.tags {
                @for (index, board) in game.catalogue.boards.iter().enumerate() {
                    @if board.automaton == name && board.chapter == game.chapter { (tag(game, index, board)) }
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
        button class={ "tag " (state) } data-act=(Verb::Preview.at(index)) aria-disabled=[(state == "locked").then_some("true")]
            aria-label={ (index + 1) ", " (board.title) ", " (board.tier.title()) ", " (state) }
        {
            span { (icon(mark)) (index + 1) }
            (tier_mark(board.tier))
        }
    }
}
