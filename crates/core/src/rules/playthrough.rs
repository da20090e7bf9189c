use super::{BoardState, Outcome, Puzzle, Refusal};

/// A position with the moves that led to it, so that undo restores exactly what was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    state: BoardState,
    history: Vec<Outcome>,
}

impl Playthrough {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { state: BoardState::start(puzzle), history: Vec::new() }
    }

    pub fn state(&self) -> &BoardState {
        &self.state
    }

    /// The moves that stand, oldest first.
    pub fn history(&self) -> &[Outcome] {
        &self.history
    }

    pub fn release(&mut self, puzzle: &Puzzle, pin: usize) -> Result<Outcome, Refusal> {
        let outcome = self.state.release(puzzle, pin)?;
        self.state = outcome.after;
        self.history.push(outcome);
        Ok(outcome)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Outcome> {
        let outcome = self.history.pop()?;
        self.state = outcome.before;
        Some(outcome)
    }
}
