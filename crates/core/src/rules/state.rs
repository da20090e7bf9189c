use super::{BraceSet, MoveValidator, PinSet, Puzzle, Refusal, SLOTS, TRAYS, Tray, TrayMatcher};

/// A position. It holds nothing that undo would leave changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardState {
    pins: PinSet,
    trays: [Tray; TRAYS],
}

/// Everything that one release does, for previews, animation and announcements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub pin: usize,
    pub tray: usize,
    pub slot: usize,
    pub matched: bool,
    pub mixes: bool,
    pub freed: Option<usize>,
    pub uncovered: PinSet,
    pub before: BoardState,
    pub after: BoardState,
}

impl BoardState {
    pub fn start(puzzle: &Puzzle) -> Self {
        Self { pins: PinSet::below(puzzle.pins().len()), trays: Default::default() }
    }

    /// The pins still on the board.
    pub fn pins(&self) -> PinSet {
        self.pins
    }

    pub fn braces(&self, puzzle: &Puzzle) -> BraceSet {
        puzzle.braces_held_by(self.pins)
    }

    /// The remaining braces that cover a pin.
    pub fn covering(&self, puzzle: &Puzzle, pin: usize) -> BraceSet {
        puzzle.pins()[pin].under & self.braces(puzzle)
    }

    pub fn trays(&self) -> &[Tray; TRAYS] {
        &self.trays
    }

    /// Matches made so far.
    pub fn seeds(&self, puzzle: &Puzzle) -> usize {
        let waiting: usize = self.trays.iter().map(Tray::len).sum();
        (puzzle.pins().len() - self.pins.len() - waiting) / SLOTS
    }

    /// The position after releasing a pin already known to be legal.
    #[must_use]
    pub fn after(mut self, puzzle: &Puzzle, pin: usize) -> Self {
        let tray = puzzle.tray_of(puzzle.color(pin));
        self.pins = self.pins.without(pin);
        self.trays[tray] = TrayMatcher::place(puzzle, self.trays[tray], pin);
        self
    }

    /// What releasing a pin does, or why it cannot move.
    pub fn release(&self, puzzle: &Puzzle, pin: usize) -> Result<Outcome, Refusal> {
        MoveValidator::check(puzzle, self, pin)?;
        let after = self.after(puzzle, pin);
        let tray = puzzle.tray_of(puzzle.color(pin));
        Ok(Outcome {
            pin,
            tray,
            slot: self.trays[tray].len(),
            matched: after.trays[tray].is_empty(),
            mixes: after.trays[tray].is_mixed(puzzle),
            freed: (self.braces(puzzle) - after.braces(puzzle)).first(),
            uncovered: puzzle.exposed(after.pins) - puzzle.exposed(self.pins),
            before: *self,
            after,
        })
    }
}
