//! BoardView: the screen on which a board is played.

mod field;
mod lesson;
mod marks;
mod memory;
mod status;
mod trays;

use maud::{Markup, html};

pub use status::{dead_end_text, restored_stages};

use super::board::Scenery;
use super::parts::{button, count, heading, icon, note};
use crate::family::Family;
use crate::game::{Action, GameController, HintRule, Origin, Screen, Session, Verb};
use crate::level::Level;
use crate::rules::{SLOTS, TRAYS};

/// A board's scenery, which is too costly to work out on every tap.
pub struct BoardView {
    level: Level,
    scenery: Scenery,
    /// Pins by row and then column, the order in which Tab and screen readers meet them.
    reading_order: Vec<usize>,
    memory: memory::Memory,
}

impl BoardView {
    pub fn new(level: &Level, family: &Family) -> Self {
        let places = level.places();
        let mut reading_order: Vec<usize> = Vec::new();
        let key = |pin: usize| (places[pin].y / 48, places[pin].x);
        for pin in 0..places.len() {
            reading_order.insert(reading_order.partition_point(|&other| key(other) < key(pin)), pin);
        }
        Self {
            level: level.clone(),
            scenery: Scenery::new(&level.file().braces, family),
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
        let kind = if matches!(session.origin, Origin::Daily(_)) { "Daily" } else { file.tier.title() };
        let seeds = session.state().seeds(session.puzzle());
        html! {
            main id={ "board-" (session.serial) } class={ "play" @if blooming { " solved" } } {
                div.top-left { @if !blooming { (button("round", Verb::Pause, "pause", "Pause")) } }
                (heading(&file.title, &format!("{kind} · {}", count(session.tally.moves as usize, "move"))))
                div.top-right { @if !blooming && game.hint_rule() != HintRule::Off { (button("round", Verb::Hint, "hint", "Hint")) } }
                div.harvest aria-hidden="true" {
                    (self.memory.part("div", html! { @for seed in 0..file.pins.len() / SLOTS { span.grown[seed < seeds] { (icon("seed")) } } }))
                }
                div.stage data-act=(Action::from(if blooming { Verb::Skip } else { Verb::Deselect })) {
                    (self.field(game, session, &marks))
                }
                div.trays { @for tray in 0..TRAYS { (self.memory.part("div", trays::tray(session, &marks, tray))) } }
                (status::line(game, session, &marks))
                div.thumb {
                    @if blooming {
                        (button("undo primary", Verb::Skip, "next", "Skip"))
                    } @else {
                        button.button.undo data-act=(Action::from(Verb::Undo)) aria-disabled=[session.game.history().is_empty().then_some("true")] {
                            (icon("undo")) span { "Undo" }
                        }
                    }
                }
                div.unsaved role="status" { @if game.saves.trouble().is_some() { (note("alert", "warning", "Not saving")) } }
                svg #trail data-keep="" aria-hidden="true" { path {} }
            }
        }
    }
}
