//! Everything about a board's look that can change, as plain data.

use pinbloom_core::rules::{BoardState, Color, MoveValidator, Puzzle, SLOTS, TRAYS};

/// Plates, pins and trays by their indices in the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardModel {
    pub plates: Vec<PlateLook>,
    pub pins: Vec<PinLook>,
    pub trays: [TrayLook; TRAYS],
    pub seeds: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlateLook {
    pub is_gone: bool,
    /// The one pin left, of several.
    pub hangs_by: Option<usize>,
    pub mark: Option<PlateMark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlateMark {
    /// It holds the inspected pin.
    Lifted,
    /// It is in the way.
    Hatched,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PinLook {
    pub seating: Seating,
    /// Another colour has its tray.
    pub waits: bool,
    pub mark: Option<PinMark>,
    /// What a screen reader says.
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Covered,
    Free,
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PinMark {
    Inspected,
    /// Inspected, with a finger holding it down.
    Held,
    /// The status line speaks of it.
    Ringed,
    Suggested,
    Blamed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrayLook {
    pub slots: [Option<(Slot, Color)>; SLOTS],
    /// The colour of its first pin.
    pub started: Option<Color>,
    pub is_mixed: bool,
    /// It is the inspected pin's.
    pub is_aimed_at: bool,
    /// The inspected pin would mix it.
    pub is_threatened: bool,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Landed,
    /// Where the inspected pin would land.
    Ghost,
    /// Empty, and only this colour can fill it.
    Wanted,
}

impl BoardModel {
    /// A position, with nothing marked or labelled.
    pub fn of(puzzle: &Puzzle, state: &BoardState) -> Self {
        let (free, waiting) = (puzzle.exposed(state.pins()), MoveValidator::mixing(puzzle, state));
        let plate = |plate| {
            let (all, left) = (puzzle.holding(plate), puzzle.holding(plate) & state.pins());
            let hangs_by = left.first().filter(|_| left.len() == 1 && all.len() > 1);
            PlateLook { is_gone: left.is_empty(), hangs_by, mark: None }
        };
        let pin = |pin| {
            let seating = match (state.pins().contains(pin), free.contains(pin)) {
                (false, _) => Seating::Gone,
                (true, true) => Seating::Free,
                (true, false) => Seating::Covered,
            };
            PinLook { seating, waits: waiting.contains(pin), mark: None, label: String::new() }
        };
        let tray = |index: usize| {
            let tray = state.trays()[index];
            let (started, is_mixed) = (tray.started_on(puzzle), tray.is_mixed(puzzle));
            let wanted = started.filter(|_| !is_mixed).map(|color| (Slot::Wanted, color));
            let slot = |slot| tray.pins().nth(slot).map(|pin| (Slot::Landed, puzzle.color(pin))).or(wanted);
            let (slots, label) = (std::array::from_fn(slot), String::new());
            TrayLook { slots, started, is_mixed, is_aimed_at: false, is_threatened: false, label }
        };
        Self {
            plates: (0..puzzle.brace_count()).map(plate).collect(),
            pins: (0..puzzle.pins().len()).map(pin).collect(),
            trays: std::array::from_fn(tray),
            seeds: state.seeds(puzzle),
        }
    }
}
