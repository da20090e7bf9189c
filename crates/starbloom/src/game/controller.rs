use serde::Serialize;

use super::{
    Ability, Blight, BoardModel, Cascade, Cell, Color, Grid, Level, Objective, Prize, Progress, Record, SavedGame,
    Step, Turn,
};

const SPARE_MOVE_POINTS: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// The counts of a game at one moment. The screen keeps one that trails the rules while a turn plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub score: u32,
    pub moves_left: u32,
    pub gathered: [u32; Color::ALL.len()],
    pub blight: Blight,
}

impl Tally {
    /// Counts what a cascade cleared, but not its points.
    pub fn gather(&mut self, cascade: &Cascade) {
        cascade.clearing.colors().for_each(|color| self.gathered[color as usize] += 1);
        self.blight = cascade.blight;
    }

    /// The points, charms or cells still wanted.
    pub fn remaining(&self, objective: Objective) -> u32 {
        match objective {
            Objective::Score(points) => points.saturating_sub(self.score),
            Objective::Gather(color, count) => count.saturating_sub(self.gathered[color as usize]),
            Objective::Cleanse => self.blight.cells().size() as u32,
        }
    }
}

/// What `window.starbloom.snapshot()` returns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub status: Status,
    pub score: u32,
    pub moves_left: u32,
    pub grid: Grid,
}

/// One attempt at a level: sequences its turns, counts its objectives and decides its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameController<'a> {
    level: &'a Level,
    board: BoardModel,
    tally: Tally,
    prize: Option<Prize>,
}

impl<'a> GameController<'a> {
    pub fn new(level: &'a Level) -> Self {
        let board = level.deal();
        let tally = Tally { score: 0, moves_left: level.moves, gathered: [0; 6], blight: *board.blight() };
        Self { level, board, tally, prize: None }
    }

    /// `None` if the save describes something that the rules cannot carry on from.
    pub fn restore(level: &'a Level, saved: SavedGame) -> Option<Self> {
        let SavedGame { board, score, moves_left, gathered, prize } = saved;
        let counts_fit = gathered.iter().chain([&score]).all(|&count| count < 1 << 30);
        let tally = Tally { score, moves_left: moves_left.min(level.moves), gathered, blight: *board.blight() };
        (counts_fit && board.is_sound()).then_some(Self { level, board, tally, prize })
    }

    pub fn save(&self) -> SavedGame {
        let Tally { score, moves_left, gathered, .. } = self.tally;
        SavedGame { board: self.board.clone(), score, moves_left, gathered, prize: self.prize }
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub fn board(&self) -> &BoardModel {
        &self.board
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn status(&self) -> Status {
        if self.level.objectives.iter().all(|&objective| self.tally.remaining(objective) == 0) {
            Status::Won
        } else if self.tally.moves_left == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Whether starting again would throw away play that could go on.
    pub fn is_under_way(&self) -> bool {
        self.status() == Status::Playing && self.board.turns() > 0
    }

    /// Adds a won game to the player's progress, and notes what that earned.
    pub fn claim_win(&mut self, progress: &mut Progress) {
        let (level, first_win) = (self.level.number, !progress.is_won(self.level.number));
        let abilities = progress.add(Record { level, stars: self.stars(), score: self.tally.score });
        self.prize = Some(Prize { abilities, first_win });
    }

    pub fn prize(&self) -> Prize {
        self.prize.unwrap_or_default()
    }

    /// 0 unless the level is won.
    pub fn stars(&self) -> u32 {
        if self.status() == Status::Won { self.level.stars_for(self.tally.score) } else { 0 }
    }

    pub fn snapshot(&self) -> Snapshot {
        let Tally { score, moves_left, .. } = self.tally;
        Snapshot { status: self.status(), score, moves_left, grid: *self.board.grid() }
    }

    /// `None`, with no move spent, if the swap is invalid or the game is over.
    pub fn swap(&mut self, from: Cell, to: Cell) -> Option<Turn> {
        let turn = (self.status() == Status::Playing).then(|| self.board.swap(from, to))??;
        self.tally.moves_left -= 1;
        Some(self.count(turn))
    }

    /// An ability spends no move, so one that clears charms can still rescue a game that has none left.
    pub fn allows(&self, ability: Ability) -> bool {
        match self.status() {
            Status::Playing => true,
            Status::Lost => ability != Ability::Breeze,
            Status::Won => false,
        }
    }

    /// `None` unless the game [allows](Self::allows) it. The caller pays from the inventory.
    pub fn use_ability(&mut self, ability: Ability, target: Cell) -> Option<Turn> {
        let turn = self.allows(ability).then(|| self.board.use_ability(ability, target))?;
        Some(self.count(turn))
    }

    fn count(&mut self, mut turn: Turn) -> Turn {
        for cascade in turn.cascades() {
            self.tally.gather(cascade);
            self.tally.score += cascade.points;
        }
        if self.status() == Status::Won && self.tally.moves_left > 0 {
            let points = self.tally.moves_left * SPARE_MOVE_POINTS;
            self.tally.score += points;
            turn.steps.push(Step::Bonus { points });
        }
        turn
    }
}
