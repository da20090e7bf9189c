//! A board's map of misses and refusals, and the positions where testers stalled.

use std::collections::BTreeMap;

use maud::{Markup, html};
use pinbloom_art::{Automaton, still};
use pinbloom_core::geometry::Point;
use pinbloom_core::level::Level;
use pinbloom_core::rules::BoardState;

use super::Section;
use crate::stats::counted;
use crate::struggle::Stall;
use crate::tester::STALL_MS;
use crate::{Replays, Struggle};

const STALLS_SHOWN: usize = 3;

/// A count beside a pin.
pub fn badge(pin: Point, count: u32) -> Markup {
    html! { g.badge transform={ "translate(" (pin.x + 18) " " (pin.y - 18) ")" } { circle r="12" {} text y="4.5" { (count) } } }
}

fn marks(level: &Level, struggle: &Struggle) -> Markup {
    let mut refused: BTreeMap<usize, u32> = BTreeMap::new();
    for (&(id, _), count) in &struggle.refusals {
        level.pin_index(id).into_iter().for_each(|pin| *refused.entry(pin).or_default() += count);
    }
    html! {
        rect.veil x="-16" y="-16" width="344" height="432" {}
        g.refused { @for (&pin, &count) in &refused { g data-refused=(level.pin_id(pin)) { (still::ring(level, pin)) (badge(level.places()[pin], count)) } } }
        @for cluster in &struggle.misses {
            g.miss data-taps=(cluster.taps) transform={ "translate(" (cluster.middle.x) " " (cluster.middle.y) ")" } {
                circle r=(if cluster.taps > 1 { 8 + cluster.taps.ilog10() * 2 } else { 5 }) {}
                @if cluster.taps > 1 { text y="4" { (cluster.taps) } }
            }
        }
    }
}

fn reason(name: &str) -> &str {
    match name {
        "tray-full" => "its tray was full",
        "too-soon" => "too soon after a warning",
        other => other,
    }
}

impl Section<'_> {
    pub(super) fn struggle(
        &self,
        arm: &str,
        struggle: &Struggle,
        level: &Level,
        automaton: &Automaton,
        replays: &Replays,
    ) -> Markup {
        let [misses, refusals, stalls] = struggle.totals().map(|count| count as usize);
        let mut refused: Vec<_> = struggle.refusals.iter().collect();
        refused.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        let start = BoardState::start(level.puzzle());
        html! {
            section.struggle data-arm=(arm) {
                h5 {
                    @if arm.is_empty() { "Where testers struggled" } @else { "In " bdi { (arm) } } " "
                    small {
                        span data-measure="misses" { (counted(misses, "missed tap")) } ", "
                        span data-measure="refusals" { (counted(refusals, "refused tap")) } ", "
                        span data-measure="stalls" { (counted(stalls, "stall")) } " of " (STALL_MS / 1000) " s or more"
                    }
                }
                @if misses + refusals > 0 {
                    figure.map {
                        (still::position(level, automaton, &start, "Map of missed and refused taps", &marks(level, struggle)))
                        figcaption {
                            @if misses > 0 { "Dark dots are misses. " }
                            @if refusals > 0 { "Refused: " (refused.iter().take(4).map(|((pin, why), count)| format!("pin {pin}, {} ({count})", reason(why))).collect::<Vec<_>>().join("; ")) "." }
                        }
                    }
                }
                @for stall in struggle.stalls.iter().take(STALLS_SHOWN) { (self.stall(stall, level, automaton, &replays.positions[stall.position])) }
            }
        }
    }

    fn stall(&self, stall: &Stall, level: &Level, automaton: &Automaton, state: &BoardState) -> Markup {
        let (moves, seconds) = (level.places().len() - state.pins().len(), (stall.longest_ms + 500) / 1000);
        let when = if moves == 0 { "At the start".to_owned() } else { format!("After {}", counted(moves, "move")) };
        html! {
            figure.stall data-moves=(moves) data-seconds=(seconds) {
                (still::position(level, automaton, state, &when, &html! { @if let Some(pin) = stall.then { (still::ring(level, pin)) } }))
                figcaption {
                    b { (when) ": " (seconds) " s" } " for " (self.tester_link(stall.tester))
                    @if stall.then.is_some() { ", who then released the ringed pin" } "."
                    @if stall.times > 1 { " The longest of " (stall.times) " stalls here." }
                }
            }
        }
    }
}
