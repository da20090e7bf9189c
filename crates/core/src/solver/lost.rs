use rustc_hash::FxHashSet;

use crate::rules::PinSet;

/// A table of millions stalls the page each time it doubles, so there are several, which double in turn.
const TABLES: usize = 16;

/// Positions known to be lost. With no tray mixed, the pins left determine the trays, so they are the whole state.
#[derive(Clone, Default)]
pub struct Lost {
    tables: [FxHashSet<PinSet>; TABLES],
    count: usize,
}

impl Lost {
    pub fn contains(&self, pins: PinSet) -> bool {
        self.tables[pins.len() % TABLES].contains(&pins)
    }

    pub fn insert(&mut self, pins: PinSet) {
        self.count += usize::from(self.tables[pins.len() % TABLES].insert(pins));
    }

    pub fn count(&self) -> usize {
        self.count
    }
}
