use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Ability, Blight, BoardModel, Cell, Color};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    Score(u32),
    Gather(Color, u32),
    /// Clear every blighted cell.
    Cleanse,
}

/// One entry of `levels.json`. The tuner writes `moves`, `stars` and `win`; the rest is design. Its
/// title and tip are in the catalogue, under its number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub number: u32,
    /// The drawing on the map that this level wakes.
    pub landmark: String,
    pub seed: u32,
    pub colors: usize,
    pub objectives: Vec<Objective>,
    /// Rows separated by spaces, a digit for each cell's layers.
    pub blight: String,
    /// Earned at the first win, and again at three stars.
    pub reward: Ability,
    /// The share of games, in percent, that the simulated player should win.
    pub target: u32,
    pub moves: u32,
    /// The scores that earn the second and third star.
    pub stars: [u32; 2],
    /// A win without abilities: swaps separated by spaces, each the digits of two cells' rows and columns.
    pub win: String,
}

static LEVELS: LazyLock<Vec<Level>> =
    LazyLock::new(|| serde_json::from_str(include_str!("levels.json")).unwrap_or_default());

impl Level {
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    pub fn numbered(number: u32) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.number == number)
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::numbered(self.number + 1)
    }

    fn starting_blight(&self) -> Blight {
        let mut blight = Blight::default();
        for (cell, mark) in Cell::all().zip(self.blight.chars().filter(|&mark| mark != ' ')) {
            blight[cell] = mark.to_digit(3).unwrap_or(0) as u8;
        }
        blight
    }

    pub fn deal(&self) -> BoardModel {
        BoardModel::new(self.seed, self.colors, self.starting_blight())
    }

    /// The points, charms or cells that an objective wants in all.
    pub fn wanted(&self, objective: Objective) -> u32 {
        match objective {
            Objective::Score(count) | Objective::Gather(_, count) => count,
            Objective::Cleanse => self.starting_blight().cells().size() as u32,
        }
    }

    /// The stars for a win with this score.
    pub fn stars_for(&self, score: u32) -> u32 {
        1 + self.stars.iter().filter(|&&needed| score >= needed).count() as u32
    }

    pub fn recorded_win(&self) -> Option<Vec<(Cell, Cell)>> {
        let cell = |row: u8, column: u8| Cell::new(i32::from(row) - 48, i32::from(column) - 48);
        let swap = |text: &str| match *text.as_bytes() {
            [a, b, c, d] => cell(a, b).zip(cell(c, d)),
            _ => None,
        };
        self.win.split(' ').map(swap).collect()
    }
}
