use super::{Solver, Undecided};
use crate::rules::{BoardState, Color, MoveValidator, Playthrough, Puzzle};

/// The move that turned a winnable game into a lost one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves stood before it: the last winnable position.
    pub after_moves: usize,
    pub pin: usize,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Mixed,
    LeftWaiting(Waiting),
}

/// A started colour whose next pin cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub color: Color,
    /// How many of that colour are in the tray by then.
    pub held: usize,
    pub pin: usize,
    pub under: usize,
}

impl Waiting {
    /// Plays clean moves from a lost position until none is left, and says what is stuck there,
    /// naming `suspect` if that colour is among the stuck.
    pub fn find(puzzle: &Puzzle, mut state: BoardState, suspect: Option<Color>) -> Option<Self> {
        while let Some(pin) = MoveValidator::clean(puzzle, &state).first() {
            state = state.after(puzzle, pin);
        }
        // A colour that has its tray to itself waits too, but it blocks nobody.
        let started = state.trays().iter().filter_map(|tray| tray.started_on(puzzle));
        let color = started.min_by_key(|&color| (!puzzle.shares_tray(color), Some(color) != suspect))?;
        let buried = puzzle.of_color(color) & state.pins();
        let pin = buried.iter().max_by_key(|&pin| puzzle.pins()[pin].brace)?;
        let held = state.trays()[puzzle.tray_of(color)].len();
        Some(Self { color, held, pin, under: state.covering(puzzle, pin).last()? })
    }
}

impl Solver<'_> {
    /// Where a game was lost; `None` while it can be won, and on a board that never could.
    pub fn mistake(&mut self, game: &Playthrough) -> Result<Option<Mistake>, Undecided> {
        if self.winnable(game.state())? {
            return Ok(None);
        }
        for (after_moves, step) in game.history().iter().enumerate().rev() {
            if self.winnable(&step.before)? {
                let suspect = Some(self.puzzle.color(step.pin));
                let waiting = (!step.mixes).then(|| Waiting::find(self.puzzle, step.after, suspect));
                let reason = waiting.flatten().map_or(Reason::Mixed, Reason::LeftWaiting);
                return Ok(Some(Mistake { after_moves, pin: step.pin, reason }));
            }
        }
        Ok(None)
    }
}
