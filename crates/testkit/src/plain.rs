//! Exhaustive search with a memo and no other idea: what the solver must agree with, and outrun.

use pinbloom_core::rules::{BoardState, JamDetector, MoveValidator, PinSet, Puzzle, Status};
use rustc_hash::FxHashSet;

/// Tries every legal move.
pub fn winnable(puzzle: &Puzzle, state: BoardState) -> bool {
    winnable_by(puzzle, state, MoveValidator::legal)
}

pub fn winnable_by(puzzle: &Puzzle, state: BoardState, moves: impl Fn(&Puzzle, &BoardState) -> PinSet + Copy) -> bool {
    search(puzzle, state, moves, &mut FxHashSet::default())
}

fn search(
    puzzle: &Puzzle,
    state: BoardState,
    moves: impl Fn(&Puzzle, &BoardState) -> PinSet + Copy,
    seen: &mut FxHashSet<(PinSet, u32)>,
) -> bool {
    if state.pins().is_empty() {
        return JamDetector::status(puzzle, &state) == Status::Solved;
    }
    // Only how many of each colour wait in the trays matters, not which pins or in what order.
    let waiting = state.trays().iter().flat_map(|tray| tray.pins()).map(|pin| 1 << (2 * puzzle.color(pin).index()));
    seen.insert((state.pins(), waiting.sum()))
        && moves(puzzle, &state).iter().any(|pin| search(puzzle, state.after(puzzle, pin), moves, seen))
}
