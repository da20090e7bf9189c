use std::fmt;

use super::{BoardState, PinSet, Puzzle, TRAYS};

/// Why a pin cannot be released, in order of precedence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchPin,
    Covered,
    TrayFull,
}

impl Refusal {
    pub fn code(self) -> &'static str {
        match self {
            Self::NoSuchPin => "no-such-pin",
            Self::Covered => "covered",
            Self::TrayFull => "tray-full",
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchPin => "is not on the board",
            Self::Covered => "is covered by another brace",
            Self::TrayFull => "has no free slot in its tray",
        })
    }
}

impl std::error::Error for Refusal {}

/// Decides which pins may be released.
pub struct MoveValidator;

impl MoveValidator {
    pub fn check(puzzle: &Puzzle, state: &BoardState, pin: usize) -> Result<(), Refusal> {
        if !state.pins().contains(pin) {
            Err(Refusal::NoSuchPin)
        } else if !puzzle.exposed(state.pins()).contains(pin) {
            Err(Refusal::Covered)
        } else if !Self::legal(puzzle, state).contains(pin) {
            Err(Refusal::TrayFull)
        } else {
            Ok(())
        }
    }

    pub fn legal(puzzle: &Puzzle, state: &BoardState) -> PinSet {
        let full = (0..TRAYS).filter(|&tray| state.trays()[tray].is_full());
        full.fold(puzzle.exposed(state.pins()), |legal, tray| legal - puzzle.of_tray(tray))
    }

    /// The pins, covered or not, that would mix a tray or add to a mixed one.
    pub fn mixing(puzzle: &Puzzle, state: &BoardState) -> PinSet {
        let mut mixing = PinSet::EMPTY;
        for (index, tray) in state.trays().iter().enumerate() {
            if let Some(color) = tray.started_on(puzzle) {
                let welcome = if tray.is_mixed(puzzle) { PinSet::EMPTY } else { puzzle.of_color(color) };
                mixing = mixing | (puzzle.of_tray(index) - welcome);
            }
        }
        mixing & state.pins()
    }

    /// The legal pins that mix no tray.
    pub fn clean(puzzle: &Puzzle, state: &BoardState) -> PinSet {
        Self::legal(puzzle, state) - Self::mixing(puzzle, state)
    }
}
