//! The board's screen, with empty places for the board itself.

use maud::{Markup, html};
use pinbloom_core::rules::Status;
use pinbloom_playtest::seam::HintRule;
use pinbloom_shell::parts::{icon, note};
use pinbloom_words::say;

use crate::board::{Action, Session};
use crate::parts::{button, does};
use crate::{GameController, Screen};

pub fn screen(game: &GameController, session: &Session) -> Markup {
    let (blooming, title, keep) = (game.screen == Screen::Bloom, game.title_of(session), session.serial);
    let aid = |action, symbol: &str, label: String| {
        html! { button.button.aid data-part=(symbol) data-repeats[action == Action::Step] data-act=(does(action)) { (icon(symbol)) span { (label) } } }
    };
    html! {
        main.play.solved[blooming] id={ "board-" (keep) } data-scene="board" {
            div.top-left { @if !blooming { (button("round", Action::Pause, "pause", &say!("board.pause"))) } }
            div.heading data-keep=(keep) { h1 tabindex="-1" dir="auto" style={ "--letters:" (width_in_letters(&title)) } { (title) } p data-part="subtitle" {} }
            div.top-right { @if !blooming && game.hint_rule() != HintRule::Off { (button("round", Action::Hint, "hint", &say!("board.hint"))) } }
            div.stage data-repeats[!blooming] data-act=(does(if blooming { Action::SkipBloom } else { Action::Deselect })) {
                div.field role="group" aria-label=(say!("board.pins")) data-scenery data-keep=(keep) {}
            }
            div.trays data-scenery data-keep=(keep) {}
            div.harvest aria-hidden="true" data-scenery data-keep=(keep) {}
            div.status-place data-keep=(keep) {
                div.status data-part="bar" {
                    p role="status" data-part="status" { (icon("warning")) span data-part="line" {} " " span.unseen data-part="aside" {} }
                    (aid(Action::Rewind, "rewind", say!("board.rewind")))
                    (aid(Action::Restart, "restart", say!("common.restart")))
                    (aid(Action::Step, "play", say!("board.step")))
                    (aid(Action::Finish, "finish", say!("board.finish")))
                }
            }
            div.thumb {
                button.button.undo data-part="undo" data-repeats data-act=(does(Action::Undo)) data-keep=(keep) { (icon("undo")) span { (say!("board.undo")) } }
                @if blooming { (button("undo primary", Action::SkipBloom, "next", &say!("board.skip"))) }
            }
            p.moves data-part="moves" aria-hidden="true" data-keep=(keep) {}
            div.unsaved role="status" { @if game.saves.trouble().is_some() { (note("alert", "warning", &say!("board.unsaved"))) } }
            svg #trail data-keep=(keep) aria-hidden="true" { path {} }
            div #flights data-keep=(keep) aria-hidden="true" { span #seed hidden { (icon("seed")) } }
        }
    }
}

/// Says how the controls stand. The aids are the way on from a dead end, a replay, or a position as good as won.
pub fn describe(game: &GameController, session: &Session, set: &mut dyn FnMut(&str, &'static str, Option<String>)) {
    let (is_playing, is_lost, is_replay) =
        (game.screen == Screen::Play, session.offers_rewind(), session.next_in_replay().is_some());
    // A preview needs the room.
    let is_quiet = session.inspected().is_none();
    let aids = [
        ("rewind", is_lost),
        ("restart", is_lost && is_quiet),
        ("play", !is_lost && is_replay && is_quiet),
        ("finish", !is_lost && !is_replay && game.offers_finish(session)),
    ];
    let when = |is_so: bool, value: &str| is_so.then(|| value.to_owned());
    for (part, is_offered) in aids {
        set(part, "hidden", when(!(is_playing && is_offered), ""));
    }
    set("bar", "class", when(is_playing && aids.iter().any(|aid| aid.1), " aided").or(Some(String::new())));
    set("undo", "class", when(session.status() == Status::Jammed, " primary").or(Some(String::new())));
    set("undo", "aria-disabled", when(session.game.history().is_empty(), "true"));
    set("undo", "hidden", when(game.screen == Screen::Bloom, ""));
}

/// A Japanese character takes three bytes, and the room of two letters.
fn width_in_letters(text: &str) -> usize {
    (text.len() + text.chars().count()) / 2
}
