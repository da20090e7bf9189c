use std::fmt;

use super::lost::Lost;
use super::reduce::{choices, deadlocked, relaxations, safe};
use crate::rules::{BoardState, JamDetector, MoveValidator, PinSet, Puzzle, TRAYS};

/// Branching positions that one question may open before the answer is "undecided".
pub const NODE_BUDGET: usize = 2_000_000;
/// Most winnable positions are solved within this many, before any relaxation is worth building.
const GLANCE: usize = 64;

/// The search reached its node budget without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undecided;

impl fmt::Display for Undecided {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "undecided: the solver stopped at its budget of {NODE_BUDGET} positions")
    }
}

impl std::error::Error for Undecided {}

/// Depth-first search over clean moves. It remembers lost positions, so questions about one puzzle
/// get cheaper when they share a solver.
pub struct Solver<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) lost: Lost,
    pub(super) slice: Option<Slice>,
    budget: usize,
    nodes_left: usize,
    line: Vec<usize>,
}

/// What a solver has more when it works for a [`Deliberation`](super::Deliberation).
pub(super) struct Slice {
    /// Positions that it may still open, over all its questions.
    pub nodes: usize,
    /// What earlier slices found lost in each relaxation.
    pub easier: [Lost; TRAYS],
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::with_budget(puzzle, NODE_BUDGET)
    }

    pub fn with_budget(puzzle: &'a Puzzle, budget: usize) -> Self {
        Self { puzzle, lost: Lost::default(), slice: None, budget, nodes_left: 0, line: Vec::new() }
    }

    /// The pins to release, in order, to win from `state`; `None` when nothing wins.
    pub fn solve(&mut self, state: &BoardState) -> Result<Option<Vec<usize>>, Undecided> {
        Ok(self.winnable(state)?.then(|| self.line.clone()))
    }

    pub fn winnable(&mut self, state: &BoardState) -> Result<bool, Undecided> {
        if JamDetector::dead_end(self.puzzle, state).is_some() || self.lost.contains(state.pins()) {
            return Ok(false);
        }
        self.attempt(state, self.budget.min(GLANCE)).or_else(|Undecided| {
            // One tray is usually to blame, and alone it is refuted without the others' choices.
            if relaxations(self.puzzle).enumerate().any(|(index, easier)| self.refutes(index, &easier, state)) {
                self.lost.insert(state.pins());
                return Ok(false);
            }
            // Earlier slices count against the budget, by what they found.
            let spent = self.slice.as_ref().map_or(0, |_| self.lost.count());
            self.attempt(state, self.budget.saturating_sub(spent))
        })
    }

    fn refutes(&mut self, index: usize, easier: &Puzzle, state: &BoardState) -> bool {
        let mut solver = Solver { slice: self.slice.take(), ..Solver::new(easier) };
        let swap_memory = |solver: &mut Solver| {
            solver.slice.iter_mut().for_each(|slice| std::mem::swap(&mut slice.easier[index], &mut solver.lost));
        };
        swap_memory(&mut solver);
        let verdict = solver.attempt(state, (self.budget / 8).saturating_sub(solver.lost.count()));
        swap_memory(&mut solver);
        self.slice = solver.slice;
        verdict == Ok(false)
    }

    fn attempt(&mut self, state: &BoardState, nodes: usize) -> Result<bool, Undecided> {
        let nodes = self.slice.as_ref().map_or(nodes, |slice| nodes.min(slice.nodes));
        self.nodes_left = nodes;
        self.line.clear();
        let verdict = self.search(*state);
        if let Some(slice) = &mut self.slice {
            slice.nodes -= nodes - self.nodes_left;
        }
        verdict
    }

    fn search(&mut self, mut state: BoardState) -> Result<bool, Undecided> {
        let clean = loop {
            let clean = MoveValidator::clean(self.puzzle, &state);
            let safe = safe(self.puzzle, &state, clean);
            if safe.is_empty() {
                break clean;
            }
            state = self.take(state, safe);
        };
        if state.pins().is_empty() {
            return Ok(true);
        }
        if self.lost.contains(state.pins()) || deadlocked(self.puzzle, &state) {
            return Ok(false);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Undecided)?;
        let depth = self.line.len();
        for pins in choices(self.puzzle, state, clean) {
            let next = self.take(state, pins);
            if self.search(next)? {
                return Ok(true);
            }
            self.line.truncate(depth);
        }
        self.lost.insert(state.pins());
        Ok(false)
    }

    fn take(&mut self, state: BoardState, pins: PinSet) -> BoardState {
        self.line.extend(pins.iter());
        pins.iter().fold(state, |state, pin| state.after(self.puzzle, pin))
    }
}
