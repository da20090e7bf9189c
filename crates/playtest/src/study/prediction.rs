//! The prediction probe: what the rules say a pin will do, and which positions to ask about.

use pinbloom_core::level::Level;
use pinbloom_core::rules::{BoardState, Refusal, SLOTS};
use pinbloom_core::solver::Deliberation;
use pinbloom_words::say;

use super::Position;

/// Marks a prediction that tests the shared-tray rule.
pub const SHARED_TRAY_PROBE: &str = "shared-tray";

/// What a tester can say will happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Waits,
    Clears,
    Frees,
    Mixes,
    Stuck,
}

impl Forecast {
    pub const ALL: [Self; 5] = [Self::Waits, Self::Clears, Self::Frees, Self::Mixes, Self::Stuck];

    pub fn name(self) -> &'static str {
        ["waits", "clears", "frees", "mixes", "stuck"][self as usize]
    }

    pub fn label(self) -> String {
        say!("predict.choice", context = self.name())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|forecast| forecast.name().eq_ignore_ascii_case(name))
    }

    /// Every right answer: a release that does two things has two. None for a pin that is gone.
    pub fn truths(level: &Level, state: &BoardState, pin: usize) -> Vec<Self> {
        match state.release(level.puzzle(), pin) {
            Err(Refusal::NoSuchPin) => Vec::new(),
            Err(_) => vec![Self::Stuck],
            Ok(outcome) => {
                let effects = [
                    (outcome.matched, Self::Clears),
                    (outcome.freed.is_some(), Self::Frees),
                    (outcome.mixes, Self::Mixes),
                ];
                let truths: Vec<Self> = effects.into_iter().filter_map(|(is, effect)| is.then_some(effect)).collect();
                if truths.is_empty() { vec![Self::Waits] } else { truths }
            }
        }
    }
}

/// Whether a pin would fill a shared tray without matching. Whoever has misread the rule expects that to clear it.
fn fills_without_matching(level: &Level, state: &BoardState, pin: usize) -> bool {
    state.release(level.puzzle(), pin).is_ok_and(|outcome| outcome.mixes && outcome.slot == SLOTS - 1)
}

impl Position {
    pub fn tests_sharing(&self, level: &Level) -> bool {
        self.on(level).is_some_and(|(state, pin)| fills_without_matching(level, &state, pin))
    }

    /// The state and the pin's index, if the moves are legal and leave the pin on the board.
    pub fn on(&self, level: &Level) -> Option<(BoardState, usize)> {
        let state = *level.replay(&self.moves).ok()?.state();
        level.pin_index(self.pin).ok().filter(|&pin| state.pins().contains(pin)).map(|pin| (state, pin))
    }
}

/// For each forecast that the boards allow, the first position along a solution where it alone is
/// right. Every tester gets the same ones, in an order unlike that of the answers. The last tests the
/// shared-tray rule, if any board can.
pub fn pick_positions(levels: &[Level]) -> Vec<Position> {
    // A board that was slow to solve is not solved again.
    let solution = |level: &Level| {
        let mut level = level.clone();
        level.prove(&mut Deliberation::default());
        level.file().certificate.as_ref().map(|proof| proof.solution.clone()).unwrap_or_default()
    };
    let solutions: Vec<Vec<u16>> = levels.iter().map(solution).collect();
    let find = |wanted: Forecast, fills: bool, board: usize| {
        let (level, solution) = (&levels[board], &solutions[board]);
        // From the second move on, so that there is something in the trays to read.
        (1..solution.len()).find_map(|played| {
            let state = *level.replay(&solution[..played]).ok()?.state();
            let suits = |&pin: &usize| {
                Forecast::truths(level, &state, pin) == [wanted] && fills_without_matching(level, &state, pin) == fills
            };
            let pin = state.pins().iter().find(suits)?;
            Some(Position { board: board + 1, moves: solution[..played].to_vec(), pin: level.pin_id(pin) })
        })
    };
    let order = [Forecast::Clears, Forecast::Stuck, Forecast::Frees, Forecast::Waits, Forecast::Mixes];
    let spread = |(turn, (wanted, fills))| {
        (0..levels.len()).find_map(|board| find(wanted, fills, (board + turn) % levels.len()))
    };
    let plain = order.into_iter().map(|wanted| (wanted, false));
    plain.chain([(Forecast::Mixes, true)]).enumerate().filter_map(spread).collect()
}
