//! Ways to search less that never lose a win. Each takes a position with no mixed tray.
//!
//! Tempting but unsound: always continuing a started tray, finishing a match or taking a free
//! triple. Each can spend a pin that a later triple needed to get started or finished.

use crate::rules::{BoardState, Color, PinSet, Puzzle, SLOTS};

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
/// until spares alone finish a started tray. Of the other pins, those of one colour on one brace are
/// interchangeable.
pub fn choices(puzzle: &Puzzle, state: BoardState, clean: PinSet) -> impl Iterator<Item = PinSet> {
    let spare = clean.filter(|pin| !puzzle.beneath(puzzle.pins()[pin].brace).meets(state.pins()));
    let digs = (clean - spare).iter().filter_map(move |pin| {
        let rule = puzzle.pins()[pin];
        let twins = clean & puzzle.holding(rule.brace) & puzzle.of_color(rule.color);
        (twins.first() == Some(pin)).then(|| PinSet::EMPTY.with(pin))
    });
    let finishes = (*state.trays()).into_iter().filter_map(move |tray| {
        let needed = SLOTS - tray.len();
        let pins: PinSet = (spare & puzzle.of_color(tray.started_on(puzzle)?)).iter().take(needed).collect();
        (pins.len() == needed).then_some(pins)
    });
    digs.chain(finishes)
}
