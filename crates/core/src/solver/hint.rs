use super::{Solver, Undecided};
use crate::rules::{BoardState, MoveValidator, PinSet, Puzzle, SLOTS};

/// What a clean move is good for, from the most worth pointing out to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// It clears a tray that another colour is waiting for.
    Matches,
    /// It joins its colour in such a tray.
    Continues,
    /// It claims such a tray.
    Starts,
    /// It is always safe, and its brace covers pins.
    Digs,
    Safe,
}

/// The pins whose tray another colour still needs. Only their order can lose a game.
fn contested(puzzle: &Puzzle, state: &BoardState) -> PinSet {
    state.pins().filter(|pin| {
        let color = puzzle.color(pin);
        (puzzle.of_tray(puzzle.tray_of(color)) - puzzle.of_color(color)).meets(state.pins())
    })
}

impl Purpose {
    pub fn of(puzzle: &Puzzle, state: &BoardState, pin: usize) -> Self {
        match state.trays()[puzzle.tray_of(puzzle.color(pin))].len() {
            _ if !contested(puzzle, state).contains(pin) => {
                if puzzle.beneath(puzzle.pins()[pin].brace).is_empty() {
                    Self::Safe
                } else {
                    Self::Digs
                }
            }
            0 => Self::Starts,
            held if held + 1 == SLOTS => Self::Matches,
            _ => Self::Continues,
        }
    }
}

impl Solver<'_> {
    /// A pin that keeps the board winnable, if any does: one that decides something, where there is one.
    pub fn hint(&mut self, state: &BoardState) -> Result<Option<usize>, Undecided> {
        let puzzle = self.puzzle;
        let Some(proven) = self.solve(state)?.and_then(|line| line.first().copied()) else { return Ok(None) };
        let contested = contested(puzzle, state);
        let rank = |&pin: &usize| {
            let brace = puzzle.pins()[pin].brace;
            let (beneath, left) = (puzzle.beneath(brace), (puzzle.holding(brace) & state.pins()).len());
            (Purpose::of(puzzle, state, pin), !beneath.meets(contested), beneath.is_empty(), left)
        };
        let mut untried = MoveValidator::clean(puzzle, state);
        while let Some(pin) = untried.iter().min_by_key(rank) {
            match self.winnable(&state.after(puzzle, pin)) {
                Ok(true) => return Ok(Some(pin)),
                Ok(false) => untried = untried.without(pin),
                Err(Undecided) => break,
            }
        }
        Ok(Some(proven))
    }
}
