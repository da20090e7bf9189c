use std::fmt;

use rustc_hash::FxHashSet;

use crate::rules::{BoardState, Color, JamDetector, MoveValidator, PinSet, Puzzle, SLOTS};

/// Branching positions that one question may open before the answer is "undecided".
pub const NODE_BUDGET: usize = 2_000_000;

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
    nodes: usize,
    line: Vec<usize>,
}

impl<'a> Solver<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::with_budget(puzzle, NODE_BUDGET)
    }

    pub fn with_budget(puzzle: &'a Puzzle, budget: usize) -> Self {
        Self { puzzle, lost: FxHashSet::default(), budget, nodes: 0, line: Vec::new() }
    }

    /// The pins to release, in order, to win from `state`; `None` when nothing wins.
    pub fn solve(&mut self, state: &BoardState) -> Result<Option<Vec<usize>>, Undecided> {
        Ok(self.winnable(state)?.then(|| self.line.clone()))
    }

    pub fn winnable(&mut self, state: &BoardState) -> Result<bool, Undecided> {
        self.nodes = 0;
        self.line.clear();
        Ok(JamDetector::dead_end(self.puzzle, state).is_none() && self.search(*state)?)
    }

    fn search(&mut self, mut state: BoardState) -> Result<bool, Undecided> {
        let depth = self.line.len();
        let clean = loop {
            let clean = MoveValidator::clean(self.puzzle, &state);
            let safe = self.safe(&state, clean);
            if safe.is_empty() {
                break clean;
            }
            for pin in safe.iter() {
                state = state.after(self.puzzle, pin);
                self.line.push(pin);
            }
        };
        if state.pins().is_empty() {
            return Ok(true);
        }
        if !clean.is_empty() && !self.lost.contains(&state.pins()) {
            self.nodes += 1;
            if self.nodes > self.budget {
                return Err(Undecided);
            }
            for pin in self.distinct(&state, clean).into_iter().flat_map(PinSet::iter) {
                self.line.push(pin);
                if self.search(state.after(self.puzzle, pin))? {
                    return Ok(true);
                }
                self.line.pop();
            }
            self.lost.insert(state.pins());
        }
        self.line.truncate(depth);
        Ok(false)
    }

    /// Clean pins that can all be taken at once without giving up a win.
    fn safe(&self, state: &BoardState, clean: PinSet) -> PinSet {
        for color in Color::ALL {
            let left = self.puzzle.of_color(color) & state.pins();
            let free = left & clean;
            if free.is_empty() {
                continue;
            }
            let has_tray_to_itself = left == self.puzzle.of_tray(self.puzzle.tray_of(color)) & state.pins();
            let last_triple_started = left.len() < SLOTS;
            let last_triple_free = free == left && left.len() == SLOTS;
            if has_tray_to_itself || last_triple_started || last_triple_free {
                return free;
            }
        }
        PinSet::EMPTY
    }

    /// One pin of each interchangeable kind: first those that dig toward covered pins, then the rest.
    fn distinct(&self, state: &BoardState, mut clean: PinSet) -> [PinSet; 2] {
        let mut spent = PinSet::EMPTY;
        for brace in 0..self.puzzle.brace_count() {
            if !self.puzzle.beneath(brace).meets(state.pins()) {
                spent = spent | self.puzzle.holding(brace);
            }
        }
        let mut kinds = PinSet::EMPTY;
        while let Some(pin) = clean.first() {
            let rule = self.puzzle.pins()[pin];
            let peers = if spent.contains(pin) { spent } else { self.puzzle.holding(rule.brace) };
            clean = clean - (peers & self.puzzle.of_color(rule.color));
            kinds = kinds.with(pin);
        }
        [kinds - spent, kinds & spent]
    }
}
