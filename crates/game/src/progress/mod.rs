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
    /// Seeds that two devices both spent before their progress was joined, and that are not owed.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub forgiven: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Saved for Progress {
    /// Only adds. How a thing is used comes along with it, and never changes for one that is here already.
    fn merge(mut self, other: Self) -> Self {
        let has_palette =
            |progress: &Self| shop::Item::named(&other.palette).is_some_and(|item| item.is_owned(progress));
        if self.palette.is_empty() && !has_palette(&self) {
            self.palette.clone_from(&other.palette);
        }
        for name in other.put_away {
            if !self.owns(&name) {
                self.put_away.push(name);
            }
        }
        other.solves.into_iter().for_each(|solve| self.record(solve));
        other.owned.iter().for_each(|name| self.grant(name));
        self.forgiven = self.forgiven.max(other.forgiven);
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

    fn earned(&self) -> u32 {
        self.solves.iter().fold(self.forgiven, |sum, solve| sum.saturating_add(solve.seeds))
    }

    fn spent(&self) -> u32 {
        shop::ITEMS.iter().filter(|item| self.owns(item.name)).filter_map(|item| item.seeds).sum()
    }

    pub fn seeds(&self) -> u32 {
        self.earned().saturating_sub(self.spent())
    }

    /// Writes off any debt, so that the next seed earned reaches the purse.
    fn forgive(&mut self) {
        self.forgiven += self.spent().saturating_sub(self.earned());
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
