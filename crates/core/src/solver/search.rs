use std::fmt;

use rustc_hash::FxHashSet;

use super::reduce::{choices, deadlocked, relaxations, safe};
use crate::rules::{BoardState, JamDetector, MoveValidator, PinSet, Puzzle};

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
    // With no tray mixed, the pins left determine the trays, so they are the whole state.
    lost: FxHashSet<PinSet>,
    budget: usize,
    nodes_left: usize,
    line: Vec<usize>,
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::with_budget(puzzle, NODE_BUDGET)
    }

    pub fn with_budget(puzzle: &'a Puzzle, budget: usize) -> Self {
        Self { puzzle, lost: FxHashSet::default(), budget, nodes_left: 0, line: Vec::new() }
    }

    /// The pins to release, in order, to win from `state`; `None` when nothing wins.
    pub fn solve(&mut self, state: &BoardState) -> Result<Option<Vec<usize>>, Undecided> {
        Ok(self.winnable(state)?.then(|| self.line.clone()))
    }

    pub fn winnable(&mut self, state: &BoardState) -> Result<bool, Undecided> {
        if JamDetector::dead_end(self.puzzle, state).is_some() {
            return Ok(false);
        }
        self.attempt(state, self.budget.min(GLANCE)).or_else(|Undecided| {
            // One tray is usually to blame, and alone it is refuted without the others' choices.
            let refutes = |easier: Puzzle| Solver::new(&easier).attempt(state, self.budget / 8) == Ok(false);
            if relaxations(self.puzzle).any(refutes) { Ok(false) } else { self.attempt(state, self.budget) }
        })
    }

    fn attempt(&mut self, state: &BoardState, nodes: usize) -> Result<bool, Undecided> {
        self.nodes_left = nodes;
        self.line.clear();
        self.search(*state)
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
        if self.lost.contains(&state.pins()) || deadlocked(self.puzzle, &state) {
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
