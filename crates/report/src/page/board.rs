//! A board's card: its picture with the pins that lost games, its figures, its replays, and where testers struggled.

use std::fmt::Write;

use maud::{Markup, html};
use pinbloom_art::board::bolt;
use pinbloom_art::{Automaton, still};
use pinbloom_core::level::Level;
use pinbloom_core::rules::{BoardState, IndexSet};
use pinbloom_playtest::record::Kind;

use super::struggle::badge;
use super::{Section, plots, timeline};
use crate::board::TARGET_SECONDS;
use crate::replay::Replay;
use crate::{Attempt, BoardResults, Replays, Struggle, Tester};

const LONGEST_PLOTTED_SECONDS: f64 = 400.0;

impl Section<'_> {
    pub(super) fn board_card(&self, place: usize) -> Markup {
        let (board, id) = (&self.boards[place], self.board_id(place));
        let (seconds, figures): (Vec<f64>, _) = (board.solve_seconds().collect(), board.figures());
        let drawn = board
            .level
            .zip(Replays::of(board))
            .map(|(level, replays)| (level, (self.automaton)(&level.file().automaton), replays));
        let card = html! {
            @match &drawn {
                Some((level, automaton, replays)) => (player(board, level, automaton, replays)),
                None => p.aside { "No file carried this board itself, so it cannot be drawn or replayed." },
            }
            div {
                (plots::bars(&figures))
                (plots::spread(&seconds, LONGEST_PLOTTED_SECONDS, TARGET_SECONDS, "Active seconds to solve; the band is the target"))
                dl.totals {
                    @for total in board.totals() {
                        div data-measure=(total.key) { dt { (total.label) } dd { (total.estimate.headline()) } }
                    }
                }
            }
            @if let Some((level, automaton, replays)) = &drawn {
                @for (arm, struggle) in Struggle::by_arm(board, replays, &self.arms) { (self.struggle(arm, &struggle, level, automaton, replays)) }
            }
        };
        html! {
            details.board-card id=(id) data-board=(board.id) data-version=(board.version) {
                summary {
                    h4 dir="auto" { (board.title()) } " "
                    small {
                        (board.id)
                        @if let Some(level) = board.level { " · " (level.file().tier.title()) " · " (level.places().len()) " pins" }
                        " · version " (board.version) " · " (figures[0].estimate.headline()) " solved"
                    }
                }
                div { (still::with_own_clips(card, &id)) }
            }
        }
    }
}

fn player(board: &BoardResults, level: &Level, automaton: &Automaton, replays: &Replays) -> Markup {
    let losers: Vec<(usize, u32)> = replays.losses.iter().copied().enumerate().filter(|loser| loser.1 > 0).collect();
    let named = |&(pin, losses): &(usize, u32)| {
        format!("{} pin {} ({losses})", level.puzzle().color(pin).name(), level.pin_id(pin))
    };
    let caption = match &losers[..] {
        [] => "No move lost a game here.".to_owned(),
        _ => format!("Games lost by {}.", losers.iter().map(named).collect::<Vec<_>>().join(", ")),
    };
    let marks = html! {
        g.losers {
            @for &(pin, losses) in &losers {
                (still::ring(level, pin))
                (badge(level.places()[pin], losses))
            }
        }
        // What the script copies into trays.
        defs { @for rule in level.puzzle().pins() { (bolt(rule.color, 30)) } }
    };
    let positions: Vec<String> = replays.positions.iter().map(|state| position(level, state)).collect();
    let names: Vec<String> = (0..level.places().len()).map(|pin| level.pin_id(pin).to_string()).collect();
    html! {
        div.replay data-positions=(positions.join(" ")) data-pins=(names.join(" ")) {
            (still::position(level, automaton, &BoardState::start(level.puzzle()), &level.file().title, &marks))
            p.caption aria-live="polite" data-summary=(caption) { (caption) }
            select aria-label={ "Replay an attempt at " (level.file().title) } {
                option value="" { "Replay an attempt…" }
                @for ((tester, attempt), replay) in board.attempts.iter().zip(&replays.attempts) {
                    option value=(frames(replay)) disabled[replay.frames.is_empty()] { (describe(tester, attempt, replay)) }
                }
            }
            div.transport hidden {
                button type="button" data-step="-1" { "Back" }
                input type="range" min="0" value="0" aria-label="Step of the replay";
                button type="button" data-step="1" { "Forward" }
            }
        }
    }
}

fn describe(tester: &Tester, attempt: &Attempt, replay: &Replay) -> String {
    let mut text = format!("{}: {}", tester.name(), timeline::outcome(attempt));
    let remarks = [
        (attempt.count(Kind::DeadEnd) > 0, ", dead end"),
        (attempt.repeat, ", played again"),
        (tester.is_returning(), ", returning"),
        (replay.has_gaps || attempt.lacks_events(), ", events missing"),
    ];
    text.extend(remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark)));
    text
}

/// `pins,free pins,braces,tray,tray,tray`, each a list of indices as letters from `A`.
fn position(level: &Level, state: &BoardState) -> String {
    let letter = |index: usize| char::from(b'A' + index as u8);
    let letters = |set: IndexSet| set.iter().map(letter).collect::<String>();
    let sets = [state.pins(), level.puzzle().exposed(state.pins()), state.braces(level.puzzle())].map(letters);
    let open = state.trays().iter().zip(level.puzzle().families()).filter(|(_, family)| !family.is_empty());
    sets.into_iter().chain(open.map(|(tray, _)| tray.pins().map(letter).collect())).collect::<Vec<_>>().join(",")
}

/// `position,seconds,what`, where `what` is an event's name or a released pin's index, with `!` if it lost.
fn frames(replay: &Replay) -> String {
    let mut text = String::new();
    for frame in &replay.frames {
        let _ = match frame.pin {
            Some(pin) => write!(text, "{},{},{pin}", frame.position, frame.ms / 1000),
            None => write!(text, "{},{},{}", frame.position, frame.ms / 1000, frame.kind.name()),
        };
        text += if frame.loses { "! " } else { " " };
    }
    text.pop();
    text
}
