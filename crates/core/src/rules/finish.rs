use super::{BoardState, MoveValidator, Puzzle, SLOTS};

/// Playing out a position that no clean move can lose.
pub struct Finish;

impl Finish {
    /// No pin is covered, no tray is mixed, and more than one match's worth of pins is left.
    pub fn is_offered(puzzle: &Puzzle, state: &BoardState) -> bool {
        let is_mixed = state.trays().iter().any(|tray| tray.is_mixed(puzzle));
        puzzle.exposed(state.pins()) == state.pins() && !is_mixed && state.pins().len() > SLOTS
    }

    /// The clean pin on the highest brace, so that the pile comes apart from the top.
    pub fn next(puzzle: &Puzzle, state: &BoardState) -> Option<usize> {
        MoveValidator::clean(puzzle, state).iter().max_by_key(|&pin| puzzle.pins()[pin].brace)
    }
}
