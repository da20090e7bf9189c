use pinbloom_core::rules::{BoardState, MoveValidator, PinSet, Puzzle};
use pinbloom_core::solver::{Solver, Undecided};
use rustc_hash::FxHashMap;

/// Lag and tail ask thousands of questions, so each gets a small share of the solver's usual budget.
const NODE_BUDGET: usize = 50_000;

/// Answers, for positions with no mixed tray, whether clean moves can still win and whether they can still lose.
pub struct Risk<'a> {
    puzzle: &'a Puzzle,
    solver: Solver<'a>,
    // With no tray mixed, the pins left determine the trays.
    winnable: FxHashMap<PinSet, bool>,
    losable: FxHashMap<PinSet, bool>,
    nodes_left: usize,
}

impl<'a> Risk<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let solver = Solver::with_budget(puzzle, NODE_BUDGET);
        Self { puzzle, solver, winnable: FxHashMap::default(), losable: FxHashMap::default(), nodes_left: 0 }
    }

    pub fn is_winnable(&mut self, state: &BoardState) -> Result<bool, Undecided> {
        if let Some(&known) = self.winnable.get(&state.pins()) {
            return Ok(known);
        }
        let answer = self.solver.winnable(state)?;
        self.winnable.insert(state.pins(), answer);
        Ok(answer)
    }

    /// Whether no sequence of clean moves loses.
    pub fn is_safe(&mut self, state: &BoardState) -> Result<bool, Undecided> {
        self.nodes_left = NODE_BUDGET;
        self.can_lose(*state).map(|can| !can)
    }

    fn can_lose(&mut self, state: BoardState) -> Result<bool, Undecided> {
        let (puzzle, pins) = (self.puzzle, state.pins());
        if let Some(&known) = self.losable.get(&pins) {
            return Ok(known);
        }
        if puzzle.exposed(pins) == pins {
            return Ok(false);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Undecided)?;
        let clean = MoveValidator::clean(puzzle, &state);
        let alike = |pin: usize| puzzle.of_color(puzzle.color(pin));
        // A pin whose tray nothing else wants stays clean, so every lost game takes it sooner or later.
        let unopposed = |&pin: &usize| !(puzzle.of_tray(puzzle.tray_of(puzzle.color(pin))) - alike(pin)).meets(pins);
        let mut untried = clean.iter().find(unopposed).map_or(clean, |pin| PinSet::EMPTY.with(pin));
        let spare = untried.filter(|pin| !puzzle.beneath(puzzle.pins()[pin].brace).meets(pins));
        let mut loses = clean.is_empty();
        // Uncovering nothing loses soonest. Pins of a colour are interchangeable on one brace, or when spare.
        while let Some(pin) = (untried & spare).first().or(untried.first()).filter(|_| !loses) {
            let peers = if spare.contains(pin) { spare } else { puzzle.holding(puzzle.pins()[pin].brace) };
            untried = untried - (peers & alike(pin));
            loses = self.can_lose(state.after(puzzle, pin))?;
        }
        self.losable.insert(pins, loses);
        Ok(loses)
    }
}
