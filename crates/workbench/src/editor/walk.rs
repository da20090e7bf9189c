//! Stepping through a solution, a stuck attempt or the moves in a link.

use pinbloom_core::level::Level;
use pinbloom_core::rules::BoardState;
use serde::{Deserialize, Serialize};

use super::analysis::Answer;
use super::{Editor, Selection};
use crate::job::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Walking {
    Begin,
    Step(isize),
    /// To the position after this many moves.
    Seek(usize),
}

/// A line of moves being stepped through, in place of editing.
pub struct Walk {
    pub name: &'static str,
    pub moves: Vec<u16>,
    pub step: usize,
}

impl Editor {
    /// Where the walk has got to.
    pub(super) fn position(&self) -> Option<(&Level, BoardState)> {
        let (walk, level) = (self.walk.as_ref()?, self.analysis.level.as_ref()?);
        Some((level, *level.replay(&walk.moves[..walk.step]).ok()?.state()))
    }

    pub(super) fn step(&mut self, walking: Walking) {
        match (walking, &mut self.walk) {
            (Walking::Begin, walk) => {
                self.selection = Selection::Nothing;
                *walk = match self.analysis.verdict() {
                    Answer::Known(Verdict::Solvable { certificate, .. }) => {
                        Some(Walk { name: "Solution", moves: certificate.solution.clone(), step: 0 })
                    }
                    Answer::Known(Verdict::Unsolvable { attempt, .. }) => {
                        Some(Walk { name: "Stuck attempt", moves: attempt.clone(), step: attempt.len() })
                    }
                    _ => None,
                };
            }
            (Walking::Step(by), Some(walk)) => walk.step = walk.step.saturating_add_signed(by).min(walk.moves.len()),
            (Walking::Seek(step), Some(walk)) => walk.step = step.min(walk.moves.len()),
            (_, None) => {}
        }
    }
}
