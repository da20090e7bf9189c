//! BoardView: the screen on which a board is played.

mod field;
mod lesson;
mod marks;
mod memory;
mod status;
mod trays;

use maud::{Markup, html};
use pinbloom_art::board::Scenery;
use pinbloom_art::{Automaton, names};
use pinbloom_core::geometry::FIELD_WIDTH;
use pinbloom_core::level::Level;
use pinbloom_core::rules::TRAYS;
use pinbloom_playtest::seam::HintRule;
use pinbloom_shell::parts::{heading, icon, note};
use pinbloom_words::say;
pub use status::restored_stages;

use super::{Action, Origin, Session};
use crate::parts::{button, does};
use crate::{GameController, Screen};

/// A board's scenery, which is too costly to work out on every tap.
pub struct BoardView {
    level: Level,
    scenery: Scenery,
    /// Pins by row and then column, the order in which Tab and screen readers meet them.
    reading_order: Vec<usize>,
    memory: memory::Memory,
}

impl BoardView {
    pub fn new(level: &Level, automaton: &Automaton) -> Self {
        let places = level.places();
        let mut reading_order: Vec<usize> = (0..places.len()).collect();
        reading_order.sort_by_cached_key(|&pin| i64::from(places[pin].y / 48 * FIELD_WIDTH + places[pin].x));
        Self {
            level: level.clone(),
            scenery: Scenery::new(&level.file().braces, automaton),
            reading_order,
            memory: Default::default(),
        }
    }

    pub fn draws(&self, level: &Level) -> bool {
        self.level == *level
    }

    /// Unless `fresh`, parts that are as they were last drawn are left out.
    pub fn screen(&self, game: &GameController, session: &Session, fresh: bool) -> Markup {
        self.memory.begin(fresh);
        let file = session.level.file();
        let blooming = game.screen == Screen::Bloom;
        let marks = marks::Marks::new(game, session);
        let subtitle = match session.origin {
            Origin::Daily(_) => say!("board.dailyMoves", count = session.tally.moves),
            _ => say!("board.moves", tier = names::tier(file.tier), count = session.tally.moves),
        };
        let seeds = session.state().seeds(session.puzzle()) as u32;
        html! {
            main id={ "board-" (session.serial) } data-scene="board" class={ "play" @if blooming { " solved" } } {
                div.top-left { @if !blooming { (button("round", Action::Pause, "pause", &say!("board.pause"))) } }
                (heading(&game.title_of(session), &subtitle))
                div.top-right { @if !blooming && game.hint_rule() != HintRule::Off { (button("round", Action::Hint, "hint", &say!("board.hint"))) } }
                div.harvest aria-hidden="true" {
                    (self.memory.part("div", html! { @for seed in 0..session.puzzle().par().seeds { span.grown[seed < seeds] { (icon("seed")) } } }))
                }
                div.stage data-act=(does(if blooming { Action::SkipBloom } else { Action::Deselect })) {
                    (self.field(game, session, &marks))
                }
                div.trays { @for tray in 0..TRAYS { (self.memory.part("div", trays::tray(session, &marks, tray))) } }
                (status::line(game, session, &marks))
                div.thumb {
                    @if blooming {
                        (button("undo primary", Action::SkipBloom, "next", &say!("common.skip")))
                    } @else {
                        button.button.undo data-act=(does(Action::Undo)) aria-disabled=[session.game.history().is_empty().then_some("true")] {
                            (icon("undo")) span { (say!("board.undo")) }
                        }
                    }
                }
                div.unsaved role="status" { @if game.saves.trouble().is_some() { (note("alert", "warning", &say!("board.unsaved"))) } }
                svg #trail data-keep="" aria-hidden="true" { path {} }
            }
        }
    }
}
