use std::fmt;

use super::Solver;
use super::lost::Lost;
use super::search::Slice;
use crate::rules::{Puzzle, TRAYS};

/// Positions in one slice of thought: a few milliseconds, and far more than any bundled board needs.
const SLICE_NODES: usize = 1_000;

/// A search that is taken a slice at a time, for a thread that must stay free to answer taps.
#[derive(Clone, Default)]
pub struct Deliberation {
    lost: Lost,
    easier: [Lost; TRAYS],
}

impl fmt::Debug for Deliberation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Deliberation")
    }
}

impl Deliberation {
    /// The answer, or `None` if the slice ran out first. Ask again about the same puzzle: what is known to be lost
    /// is kept, so the search soon stands where it stopped.
    pub fn think<T>(&mut self, puzzle: &Puzzle, question: impl FnOnce(&mut Solver) -> T) -> Option<T> {
        let Self { lost, easier } = std::mem::take(self);
        let mut solver = Solver::new(puzzle);
        (solver.lost, solver.slice) = (lost, Some(Slice { nodes: SLICE_NODES, easier }));
        let answer = question(&mut solver);
        let Slice { nodes, easier } = solver.slice?;
        *self = Self { lost: solver.lost, easier };
        (nodes > 0).then_some(answer)
    }
}
