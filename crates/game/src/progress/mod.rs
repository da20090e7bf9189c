//! What a player has earned, where that leaves them in the campaign, and how it is kept.

mod campaign;
mod saves;
#[cfg(test)]
mod tests;

pub(crate) use campaign::{Campaign, Lock};
use pinbloom_core::rules::Par;
use pinbloom_shell::storage::Saved;
pub(crate) use saves::{ImportError, MAX_IMPORT_BYTES, SavedGame, Saves};
use serde::{Deserialize, Serialize};

use crate::shop;

/// Moves over par that still earn a daily's silver.
const SILVER_ALLOWANCE: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// The most moves that earn it.
    pub fn silver_limit(par: Par) -> u32 {
        par.moves.saturating_add(SILVER_ALLOWANCE)
    }
}

/// The best solve of one board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    /// A level's id, or `daily/<date>`.
    pub board: String,
    pub moves: u32,
    /// One a match.
    pub seeds: u32,
    /// Whether Hint or the early warning helped.
    pub assisted: bool,
}

impl Solve {
    pub fn par(&self) -> Par {
        Par::of_seeds(self.seeds)
    }

    pub fn medal(&self) -> Medal {
        match self.moves {
            moves if moves <= self.par().moves && !self.assisted => Medal::Gold,
            moves if moves <= Medal::silver_limit(self.par()) => Medal::Silver,
            _ => Medal::Bronze,
        }
    }
}

/// Everything a player has earned. Seeds are derived, never stored, so no two tabs can double them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub solves: Vec<Solve>,
    /// Shop items bought with seeds, and store products.
    pub owned: Vec<String>,
    /// The palette in use; empty for the original.
    pub palette: String,
    /// Decorations that are owned but off the shelf.
    pub put_away: Vec<String>,
}

impl Saved for Progress {
    fn merge(mut self, other: Self) -> Self {
        other.solves.into_iter().for_each(|solve| self.record(solve));
        other.owned.iter().for_each(|name| self.grant(name));
        self
    }
}

impl Progress {
    pub fn best(&self, board: &str) -> Option<&Solve> {
        self.solves.iter().find(|solve| solve.board == board)
    }

    pub fn owns(&self, name: &str) -> bool {
        self.owned.iter().any(|owned| owned == name)
    }

    pub fn seeds(&self) -> u32 {
        let earned = self.solves.iter().fold(0_u32, |sum, solve| sum.saturating_add(solve.seeds));
        earned
            .saturating_sub(shop::ITEMS.iter().filter(|item| self.owns(item.name)).filter_map(|item| item.seeds).sum())
    }

    /// Keeps the better of this solve and any earlier one; seeds stay as first banked.
    pub(crate) fn record(&mut self, solve: Solve) {
        match self.solves.iter_mut().find(|known| known.board == solve.board) {
            Some(known) => {
                (known.moves, known.assisted) = (known.moves, known.assisted).min((solve.moves, solve.assisted))
            }
            None => self.solves.push(solve),
        }
    }

    pub(crate) fn grant(&mut self, name: &str) {
        if !self.owns(name) {
            self.owned.push(name.into());
        }
    }
}
