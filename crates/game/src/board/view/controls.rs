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
    let (blooming, jammed) = (game.screen == Screen::Bloom, session.status() == Status::Jammed);
    let (title, keep) = (game.title_of(session), session.serial);
    html! {
        main.play.solved[blooming].stuck[session.offers_rewind()] id={ "board-" (keep) } data-scene="board" {
            div.top-left { @if !blooming { (button("round", Action::Pause, "pause", &say!("board.pause"))) } }
            div.heading data-keep=(keep) { h1 tabindex="-1" style={ "--letters:" (title.chars().count()) } { (title) } p data-part="subtitle" {} }
            div.top-right { @if !blooming && game.hint_rule() != HintRule::Off { (button("round", Action::Hint, "hint", &say!("board.hint"))) } }
            div.stage data-act=(does(if blooming { Action::SkipBloom } else { Action::Deselect })) {
                div.field role="group" aria-label=(say!("board.pins")) data-keep=(keep) {}
            }
            div.trays data-keep=(keep) {}
            div.harvest aria-hidden="true" data-keep=(keep) {}
            div.status {
                p role="status" data-part="status" data-keep=(keep) { (icon("warning")) span data-part="line" {} " " span.unseen data-part="aside" {} }
                @if game.screen == Screen::Play { (aids(game, session)) }
            }
            div.thumb {
                @if blooming {
                    (button("undo primary", Action::SkipBloom, "next", &say!("common.skip")))
                } @else {
                    button.button.undo.primary[jammed] data-act=(does(Action::Undo)) aria-disabled=[session.game.history().is_empty().then_some("true")] {
                        (icon("undo")) span { (say!("board.undo")) }
                    }
                }
            }
            p.moves data-part="moves" aria-hidden="true" data-keep=(keep) {}
            div.unsaved role="status" { @if game.saves.trouble().is_some() { (note("alert", "warning", &say!("board.unsaved"))) } }
            svg #trail data-keep=(keep) aria-hidden="true" { path {} }
            div #flights data-keep=(keep) aria-hidden="true" { span #seed hidden { (icon("seed")) } }
        }
    }
}

/// The way on from a dead end, a replay or a position that is as good as won. Each has an id, so that a
/// redraw never turns one that has the focus into another.
fn aids(game: &GameController, session: &Session) -> Markup {
    let aid = |action, symbol: &str, label: String| {
        html! { button.button.aid id={ "aid-" (symbol) } data-act=(does(action)) { (icon(symbol)) span { (label) } } }
    };
    html! {
        @if session.offers_rewind() {
            (aid(Action::Rewind, "rewind", say!("board.rewind")))
            (aid(Action::Restart, "restart", say!("common.restart")))
        } @else if session.next_in_replay().is_some() {
            (aid(Action::Step, "play", say!("board.step")))
        } @else if game.offers_finish(session) {
            (aid(Action::Finish, "finish", say!("board.finish")))
        }
    }
}
