use super::{Color, Puzzle};

pub const TRAYS: usize = 3;
pub const SLOTS: usize = 3;

/// The pins waiting in one tray, in order of arrival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tray {
    slots: [u8; SLOTS],
    len: u8,
}

impl Tray {
    pub fn pins(&self) -> impl Iterator<Item = usize> {
        self.slots.into_iter().take(self.len()).map(usize::from)
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn is_full(&self) -> bool {
        self.len() == SLOTS
    }

    /// The colour of the first pin to arrive.
    pub fn started_on(&self, puzzle: &Puzzle) -> Option<Color> {
        self.pins().next().map(|pin| puzzle.color(pin))
    }

    pub fn is_mixed(&self, puzzle: &Puzzle) -> bool {
        self.pins().any(|pin| Some(puzzle.color(pin)) != self.started_on(puzzle))
    }
}

/// Three alike clear a tray; a mixed tray never clears.
pub struct TrayMatcher;

impl TrayMatcher {
    /// The tray once `pin` has joined it: empty if that made a match. It must have a free slot.
    pub fn place(puzzle: &Puzzle, mut tray: Tray, pin: usize) -> Tray {
        tray.slots[tray.len()] = pin as u8;
        tray.len += 1;
        if tray.is_full() && !tray.is_mixed(puzzle) { Tray::default() } else { tray }
    }
}
