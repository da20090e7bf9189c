use pinbloom_core::rules::{BoardState, MoveValidator, Puzzle};
use pinbloom_core::solver::{Solver, Undecided};

/// A first move, and whether the board can still be won after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The pin's index in the puzzle.
    pub pin: usize,
    pub loses: bool,
}

/// Every legal first move, judged exactly by the solver.
pub fn openings(puzzle: &Puzzle) -> Result<Vec<Opening>, Undecided> {
    let start = BoardState::start(puzzle);
    let mut solver = Solver::new(puzzle);
    let judge = |pin| Ok(Opening { pin, loses: !solver.winnable(&start.after(puzzle, pin))? });
    MoveValidator::legal(puzzle, &start).iter().map(judge).collect()
}
