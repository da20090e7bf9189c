use serde::Serialize;

use super::{BoardState, MoveValidator, Puzzle, Tray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Jammed,
    Solved,
}

/// A lost position that the player can see is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    MixedTray(usize),
    OnlyMixingMoves,
}

/// Decides whether a game is over.
pub struct JamDetector;

impl JamDetector {
    pub fn status(puzzle: &Puzzle, state: &BoardState) -> Status {
        if state.pins().is_empty() && state.trays().iter().all(Tray::is_empty) {
            Status::Solved
        } else if MoveValidator::legal(puzzle, state).is_empty() {
            Status::Jammed
        } else {
            Status::Playing
        }
    }

    /// Every jam is also a dead end, since only a mixed tray can fill.
    pub fn dead_end(puzzle: &Puzzle, state: &BoardState) -> Option<DeadEnd> {
        let mixed = state.trays().iter().position(|tray| tray.is_mixed(puzzle));
        let stuck = !state.pins().is_empty() && MoveValidator::clean(puzzle, state).is_empty();
        mixed.map(DeadEnd::MixedTray).or(stuck.then_some(DeadEnd::OnlyMixingMoves))
    }
}
