//! The field: the sleeping automaton, the braces over it, and the pins on top of all.
//!
//! Every brace and seat keeps its element for the whole game and only its classes change, so the
//! stylesheet's transitions animate a release, an undo and a rewind alike.

use maud::{Markup, PreEscaped, html};
use pinbloom_art::board::screw;
use pinbloom_art::figure::posed;
use pinbloom_core::geometry::Point;
use pinbloom_core::rules::{BraceSet, PinSet};
use pinbloom_words::say;

use super::marks::Marks;
use super::{BoardView, restored_stages};
use crate::board::{Action, Session, speech};
use crate::parts::does;
use crate::{GameController, Screen};

/// How far a freed brace glides as it fades, in field units.
const GLIDE: i64 = 110;

fn layer(class: &str, style: &str, content: Markup) -> Markup {
    html! { svg class={ "layer " (class) } style=(style) viewBox="0 0 312 336" aria-hidden="true" { (content) } }
}

impl BoardView {
    pub(super) fn field(&self, game: &GameController, session: &Session, marks: &Marks) -> Markup {
        let (puzzle, state) = (session.puzzle(), session.state());
        let remaining = state.braces(puzzle);
        let lifted = marks.preview.map(|(pin, _)| puzzle.pins()[pin].brace);
        let art = PreEscaped(game.library.automaton(&session.level.file().automaton).art.clone());
        let cleared = 100 - 100 * remaining.len() / puzzle.brace_count();
        let pose = if game.screen == Screen::Bloom { "blooming" } else { "sleeper asleep" };
        let lit = lifted.map_or(PinSet::EMPTY, |brace| puzzle.holding(brace));
        let lit = marks.hatched.iter().fold(lit, |lit, brace| lit | puzzle.holding(brace));
        html! {
            div.field.inspecting[lifted.is_some()] role="group" aria-label=(say!("board.pins")) {
                div.halo style={ "opacity:" (cleared) "%" } {}
                div.beneath style={ "opacity:" (36 + cleared * 64 / 100) "%" } {
                    (posed(pose, restored_stages(game, session), self.memory.part("span", art)))
                }
                div.braces {
                    @for (index, art) in self.scenery.0.iter().enumerate() {
                        @let release = session.level.brace(index).release;
                        @let glide = release.scaled(GLIDE * 16, (release.length_squared().saturating_mul(256)).isqrt());
                        @let class = if remaining.contains(index) { "brace" } else { "brace gone" };
                        (layer(class, &format!("--x:{};--y:{}", glide.x, glide.y), self.memory.part("g", art.plate())))
                    }
                    (layer("", "", html! {
                        @for brace in 0..puzzle.brace_count() {
                            (self.memory.part("g", html! { @if remaining.contains(brace) { (self.ribs(session, brace, remaining)) } }))
                        }
                    }))
                }
                div.veil {}
                (layer("lifted", "", html! {
                    @if let Some(brace) = lifted { (self.scenery.0[brace].plate()) }
                    @for brace in marks.hatched.iter() { path.hatched d=(self.scenery.0[brace].edge) {} }
                    @if let Some(brace) = lifted { (self.ribs(session, brace, remaining)) }
                }))
                @for &pin in &self.reading_order { (self.memory.part("div", self.seat(session, marks, pin, lit))) }
            }
        }
    }

    fn ribs(&self, session: &Session, brace: usize, remaining: BraceSet) -> Markup {
        let emptied = session.puzzle().holding(brace) - session.state().pins();
        let sockets: Vec<Point> = emptied.iter().map(|pin| session.level.places()[pin]).collect();
        self.scenery.0[brace].ribs(remaining, &sockets)
    }

    fn seat(&self, session: &Session, marks: &Marks, pin: usize, lit: PinSet) -> Markup {
        let (puzzle, state) = (session.puzzle(), session.state());
        let (rule, place, id) = (puzzle.pins()[pin], session.level.places()[pin], session.level.pin_id(pin));
        let art = &self.scenery.0[rule.brace];
        let covered = !state.covering(puzzle, pin).is_empty();
        let inspected = session.inspected() == Some(pin);
        let uncovers = marks.outcome().is_some_and(|outcome| outcome.uncovered.contains(pin));
        let mut class = art.tint_class();
        for (on, name) in [
            (!covered, " free"),
            (inspected && session.is_held(), " held"),
            (uncovers || marks.stranded == Some(pin), " ringed"),
            (marks.suggested == Some(pin), " suggested"),
            (marks.blamed == Some(pin), " blamed"),
        ] {
            class += if on { name } else { "" };
        }
        let label = match speech::pin(session, pin) {
            words if marks.suggested == Some(pin) => say!("speech.suggested", pin = words),
            words if marks.blamed == Some(pin) => say!("speech.blamed", pin = words),
            words => words,
        };
        html! {
            div.seat.lit[lit.contains(pin) || uncovers] id={ "seat-" (id) } style={ (art.tint_style()) "--x:" (place.x) ";--y:" (place.y) ";--turn:" (pin * 47 % 180) "deg" } {
                @if state.pins().contains(pin) {
                    button class=(class) data-pin=(id) data-act=(does(Action::Pin(id)))
                        aria-pressed=(if inspected { "true" } else { "false" })
                        aria-label=(label)
                    {
                        svg viewBox="-24 -24 48 48" aria-hidden="true" {
                            (screw(rule.color, covered))
                            @if marks.waiting.contains(pin) {
                                @let offset = if covered { 11 } else { 14 };
                                use href="#wait-mark" x=(offset) y=(-offset) {}
                            }
                        }
                    }
                }
            }
        }
    }
}
