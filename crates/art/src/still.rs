//! A position with its trays as one picture, for playtest probes, reports and replays.
//!
//! Every part is always drawn and classes say what shows, so a script can step from one position to
//! the next without knowing the rules. `styles/still.css` acts on the classes.

use maud::{Markup, html};
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH};
use pinbloom_core::level::{Level, Socket};
use pinbloom_core::rules::{BoardState, BraceSet, SLOTS};
use pinbloom_words::say;

use crate::Automaton;
use crate::board::{Scenery, crest, screw};

pub const STYLES: &str = include_str!("../styles/still.css");

const TRAY_PITCH: usize = 105;
const TRAY_ROW: i32 = 60;

/// The braces and pins, in field units.
pub fn field(level: &Level, automaton: &Automaton, state: &BoardState) -> Markup {
    let Scenery(braces) = Scenery::new(&level.file().braces, automaton);
    let puzzle = level.puzzle();
    let (remaining, exposed) = (state.braces(puzzle), puzzle.exposed(state.pins()));
    html! {
        @for (index, brace) in braces.iter().enumerate() {
            // Each socket lies under its pin, and shows once that has gone.
            @let sockets: Vec<_> = level.brace(index).sockets.iter().map(Socket::at).collect();
            g.still-brace.gone[!remaining.contains(index)] { (brace.plate()) (brace.ribs(BraceSet::EMPTY, &sockets)) }
        }
        @for (pin, (rule, place)) in puzzle.pins().iter().zip(level.places()).enumerate() {
            @let brace = &braces[rule.brace];
            g class={ "still-pin " (brace.tint_class()) @if !state.pins().contains(pin) { " gone" } @if exposed.contains(pin) { " free" } }
                style=(brace.tint_style()) transform={ "translate(" (place.x) " " (place.y) ")" } {
                (screw(rule.color, true)) (screw(rule.color, false))
            }
        }
    }
}

fn trays(level: &Level, state: &BoardState) -> Markup {
    let puzzle = level.puzzle();
    html! {
        @for (index, (tray, family)) in state.trays().iter().zip(puzzle.families()).enumerate() {
            @let (markup, width) = crest(family, None);
            g.still-tray.closed[family.is_empty()] transform={ "translate(" (index * TRAY_PITCH + 51) " " (FIELD_HEIGHT + 39) ")" } {
                g transform={ "translate(0 -28) scale(" (f64::min(0.85, 96.0 / f64::from(width))) ")" } { (markup) }
                rect x="-49" y="-18" width="98" height="36" rx="18" {}
                @if family.is_empty() { text y="4.5" { (say!("tray.closedInPicture")) } }
                @for slot in (0..SLOTS).filter(|_| !family.is_empty()) {
                    g.still-slot transform={ "translate(" (slot as i32 * 30 - 30) ") scale(.72)" } {
                        circle r="17" {}
                        @if let Some(pin) = tray.pins().nth(slot) { (screw(puzzle.color(pin), false)) }
                    }
                }
            }
        }
    }
}

/// A ring around a pin.
pub fn ring(level: &Level, pin: usize) -> Markup {
    let place = level.places()[pin];
    html! {
        g.still-ring transform={ "translate(" (place.x) " " (place.y) ")" } { circle r="25" {} circle r="25" {} }
    }
}

/// The whole picture, with `marks` over it. `label` describes it to a screen reader.
pub fn position(level: &Level, automaton: &Automaton, state: &BoardState, label: &str, marks: &Markup) -> Markup {
    html! {
        svg.still role="img" aria-label=(label) viewBox={ "0 0 " (FIELD_WIDTH) " " (FIELD_HEIGHT + TRAY_ROW) } {
            (field(level, automaton, state)) (trays(level, state)) (marks)
        }
    }
}
