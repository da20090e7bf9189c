use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::rules::PinSet;

/// A table of millions stalls the page each time it doubles, so there are several, which double in turn.
const TABLES: usize = 32;

/// Positions known to be lost. With no tray mixed, the pins left determine the trays, so they are the whole state.
#[derive(Clone, Default)]
pub struct Lost {
    tables: [FxHashSet<PinSet>; TABLES],
    count: usize,
}

impl Lost {
    pub fn contains(&self, pins: PinSet) -> bool {
        self.tables[table(pins)].contains(&pins)
    }

    pub fn insert(&mut self, pins: PinSet) {
        self.count += usize::from(self.tables[table(pins)].insert(pins));
    }

    pub fn count(&self) -> usize {
        self.count
    }
}

/// By bits of the hash that a table itself does not use.
fn table(pins: PinSet) -> usize {
    (FxBuildHasher.hash_one(pins) >> 19) as usize % TABLES
}
