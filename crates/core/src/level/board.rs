use serde::Serialize;

use super::{Level, LevelError, LevelLoader};
use crate::rules::{BoardState, JamDetector, MoveValidator, Playthrough, Refusal, Status};
use crate::solver::{Solver, Undecided};

/// A position in the level's own ids, as the JavaScript API returns it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Snapshot {
    pub status: Status,
    pub pins: Vec<u16>,
    pub braces: Vec<u16>,
    pub trays: Vec<Vec<u16>>,
    pub seeds: u32,
    pub legal: Vec<u16>,
}

impl Level {
    pub fn snapshot(&self, state: &BoardState) -> Snapshot {
        let puzzle = self.puzzle();
        let mut braces: Vec<u16> = state.braces(puzzle).iter().map(|brace| self.brace(brace).id).collect();
        braces.sort_by_cached_key(|&id| i64::from(id));
        Snapshot {
            status: JamDetector::status(puzzle, state),
            pins: self.pin_ids(state.pins()),
            braces,
            trays: state.trays().iter().map(|tray| tray.pins().map(|pin| self.pin_id(pin)).collect()).collect(),
            seeds: state.seeds(puzzle) as u32,
            legal: self.pin_ids(MoveValidator::legal(puzzle, state)),
        }
    }

    /// The pin ids that win from `state`, in order; `None` when nothing does.
    pub fn solve(&self, state: &BoardState) -> Result<Option<Vec<u16>>, Undecided> {
        let line = Solver::new(self.puzzle()).solve(state)?;
        Ok(line.map(|pins| pins.into_iter().map(|pin| self.pin_id(pin)).collect()))
    }
}

/// The rules alone, in the level's own ids: a level being played, with undo.
#[derive(Clone, Debug)]
pub struct Board {
    level: Level,
    game: Playthrough,
}

impl Board {
    pub fn new(level: Level) -> Self {
        Self { game: Playthrough::new(level.puzzle()), level }
    }

    pub fn from_json(json: &str) -> Result<Self, LevelError> {
        LevelLoader::load(json).map(Self::new)
    }

    pub fn snapshot(&self) -> Snapshot {
        self.level.snapshot(self.game.state())
    }

    /// Releases a pin. A refusal changes nothing.
    pub fn apply(&mut self, pin: u16) -> Result<Snapshot, Refusal> {
        self.game.release(self.level.puzzle(), self.level.pin_index(pin)?)?;
        Ok(self.snapshot())
    }

    /// At the start, changes nothing.
    pub fn undo(&mut self) -> Snapshot {
        self.game.undo();
        self.snapshot()
    }

    pub fn restart(&mut self) -> Snapshot {
        self.game = Playthrough::new(self.level.puzzle());
        self.snapshot()
    }

    /// From the present position.
    pub fn solve(&self) -> Result<Option<Vec<u16>>, Undecided> {
        self.level.solve(self.game.state())
    }
}
