//! The two stored formats.

use pinbloom_shell::storage::Saved;
use serde::{Deserialize, Serialize};

use super::{Ability, BoardModel, Color, Inventory, Level};

/// The latest attempt at one level, always on a settled board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub board: BoardModel,
    pub score: u32,
    pub moves_left: u32,
    pub gathered: [u32; Color::ALL.len()],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<Prize>,
}

impl Saved for SavedGame {
    /// The other tab wrote after this one failed to, so its attempt is the newer.
    fn merge(self, stored: Self) -> Self {
        stored
    }
}

impl SavedGame {
    pub fn key(level: &Level) -> String {
        format!("starbloom:game:{}", level.number)
    }
}

/// What a win added to [`Progress`], kept with its game so that the result can say so after a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    /// How many of the level's reward.
    pub abilities: u32,
    pub first_win: bool,
}

/// The best win at one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub level: u32,
    pub stars: u32,
    pub score: u32,
}

impl Record {
    fn rewards(self) -> u32 {
        u32::from(self.stars >= 1) + u32::from(self.stars >= 3)
    }
}

/// Only ever grows, and the inventory is derived from it, so two tabs can neither lose nor double a reward.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    records: Vec<Record>,
    spent: [u32; Ability::ALL.len()],
}

impl Saved for Progress {
    fn merge(mut self, stored: Self) -> Self {
        for record in stored.records {
            self.add(record);
        }
        self.spent = std::array::from_fn(|index| self.spent[index].max(stored.spent[index]));
        self
    }
}

impl Progress {
    pub const KEY: &str = "starbloom:progress";

    /// All zero for a level not yet won.
    pub fn best(&self, level: u32) -> Record {
        let record = self.records.iter().find(|record| record.level == level);
        record.map_or(Record::default(), |&record| Record { stars: record.stars.min(3), ..record })
    }

    pub fn is_won(&self, level: u32) -> bool {
        self.best(level).stars > 0
    }

    pub fn is_open(&self, level: u32) -> bool {
        level <= 1 || self.is_won(level) || self.is_won(level - 1)
    }

    /// The first level not yet won.
    pub fn frontier(&self) -> Option<&'static Level> {
        Level::all().iter().find(|level| !self.is_won(level.number))
    }

    pub fn stars(&self) -> u32 {
        Level::all().iter().map(|level| self.best(level.number).stars).sum()
    }

    /// Keeps the better of a win and the old record. Returns how many of the level's reward it earned.
    pub fn add(&mut self, win: Record) -> u32 {
        let old = self.best(win.level);
        let best = Record { level: win.level, stars: win.stars.max(old.stars), score: win.score.max(old.score) };
        self.records.retain(|record| record.level != win.level);
        self.records.push(best);
        best.rewards() - old.rewards()
    }

    pub fn inventory(&self) -> Inventory {
        Inventory(Ability::ALL.map(|ability| {
            let sources = Level::all().iter().filter(|level| level.reward == ability);
            let earned: u32 = sources.map(|level| self.best(level.number).rewards()).sum();
            earned.saturating_sub(self.spent[ability as usize])
        }))
    }

    /// Whether there was one to spend.
    pub fn spend(&mut self, ability: Ability) -> bool {
        let held = self.inventory().count(ability) > 0;
        self.spent[ability as usize] += u32::from(held);
        held
    }
}
