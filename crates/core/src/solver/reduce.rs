//! Ways to search less that never lose a win. Each takes a position with no mixed tray.
//!
//! Tempting but unsound: always continuing a started tray, finishing a match or taking a free
//! triple. Each can spend a pin that a later triple needed to get started or finished.

use crate::rules::{BoardState, Color, IndexSet, PinRule, PinSet, Puzzle, SLOTS, TRAYS};

/// Clean pins that can all be taken at once, because no other colour will wait longer for it.
pub fn safe(puzzle: &Puzzle, state: &BoardState, clean: PinSet) -> PinSet {
    for color in Color::ALL {
        let left = puzzle.of_color(color) & state.pins();
        let free = left & clean;
        let has_tray_to_itself = left == puzzle.of_tray(puzzle.tray_of(color)) & state.pins();
        if !free.is_empty() && (free == left || has_tray_to_itself || left.len() < SLOTS) {
            return free;
        }
    }
    PinSet::EMPTY
}

/// Whether the board is lost even if a tray, once its present triple is finished, took any pins.
pub fn deadlocked(puzzle: &Puzzle, state: &BoardState) -> bool {
    let mut left = state.pins();
    while !left.is_empty() {
        let mut free = puzzle.exposed(left);
        for (index, tray) in state.trays().iter().enumerate() {
            if let Some(own) = tray.started_on(puzzle).map(|color| puzzle.of_color(color))
                && tray.len() + ((state.pins() - left) & own).len() < SLOTS
            {
                free = free - (puzzle.of_tray(index) - own);
            }
        }
        if free.is_empty() {
            return true;
        }
        left = left - free;
    }
    false
}

/// The moves worth trying, each a set of pins of one colour.
///
/// A pin is *spare* when its brace covers nothing. Taking one uncovers nothing, so it can always wait
/// until spares alone finish a started tray, and another free pin of its colour is at least as good.
/// Of those others, pins of one colour on one brace are interchangeable.
pub fn choices(puzzle: &Puzzle, state: BoardState, clean: PinSet) -> impl Iterator<Item = PinSet> {
    let (mut spare, mut digs) = (clean, Vec::new());
    for brace in (0..puzzle.brace_count()).filter(|&brace| puzzle.beneath(brace).meets(state.pins())) {
        let mut own = clean & puzzle.holding(brace);
        spare = spare - own;
        while let Some(pin) = own.first() {
            digs.push(pin);
            own = own - puzzle.of_color(puzzle.color(pin));
        }
    }
    // Freeing a tray, then working down from the top, finds a win soonest.
    let digs = digs.into_iter().rev().map(|pin| PinSet::EMPTY.with(pin));
    let finishes = (*state.trays()).into_iter().filter_map(move |tray| {
        let needed = SLOTS - tray.len();
        let wanted = clean & puzzle.of_color(tray.started_on(puzzle)?);
        ((wanted - spare).is_empty() && wanted.len() >= needed).then(|| wanted.iter().take(needed).collect())
    });
    finishes.chain(digs)
}

/// When several trays are shared, an easier puzzle for each, in which every other tray's pins are
/// all one colour. Whatever wins the real puzzle wins these too.
pub fn relaxations(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let shared = IndexSet::below(TRAYS).filter(|tray| puzzle.families()[tray].len() > 1);
    shared.iter().filter(move |_| shared.len() > 1).map(|kept| {
        let relax = |&pin: &PinRule| match puzzle.tray_of(pin.color) {
            tray if tray == kept => pin,
            tray => PinRule { color: puzzle.families()[tray][0], ..pin },
        };
        Puzzle::new(puzzle.pins().iter().map(relax).collect(), puzzle.families().clone())
    })
}
