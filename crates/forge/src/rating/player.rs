use std::cmp::Reverse;

use pinbloom_core::rules::{BoardState, Color, MoveValidator, PinSet, Puzzle, TRAYS};

use super::{Dice, Lookahead};

/// A simulated player. Each makes only clean moves, and loses when none is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Continues a started tray, or else starts the colour with the most clean moves.
    Careful,
    /// Careful, among the moves that can lead to a match.
    Plan1,
    /// Careful, among the moves that can lead to two matches.
    Plan2,
    /// Takes pins that have a tray to themselves, and digs where a brace is nearly free.
    Tidy,
    /// Tidy's habit, but digs where the fewest releases uncover the most.
    Digger,
}

impl Player {
    pub const ALL: [Player; 5] = [Self::Careful, Self::Plan1, Self::Plan2, Self::Tidy, Self::Digger];

    pub fn name(self) -> &'static str {
        ["Careful", "Plan-1", "Plan-2", "Tidy", "Digger"][self as usize]
    }

    /// The player's next move; `None` when no clean move is left.
    pub fn pick(self, puzzle: &Puzzle, state: &BoardState, ahead: &mut Lookahead, dice: &mut Dice) -> Option<usize> {
        let clean = || MoveValidator::clean(puzzle, state);
        let mut plan = |depth: usize| {
            let mut aim_at = |matches| careful_among(puzzle, state, dice, |pin| ahead.begins(state, pin, matches));
            (0..=depth).rev().find_map(&mut aim_at)
        };
        match self {
            Self::Careful => careful_among(puzzle, state, dice, |_| true),
            Self::Plan1 => plan(1),
            Self::Plan2 => plan(2),
            Self::Tidy => dice.member(by_habit(puzzle, state, clean(), |under, held| (under > 0, Reverse(held)))),
            Self::Digger => dice.member(by_habit(puzzle, state, clean(), |under, held| (under << 16) / held)),
        }
    }
}

/// Careful's pick among the clean moves that pass a test. Drawing until one does picks as filtering first would,
/// with far fewer tests.
pub(super) fn careful_among(
    puzzle: &Puzzle,
    state: &BoardState,
    dice: &mut Dice,
    mut passes: impl FnMut(usize) -> bool,
) -> Option<usize> {
    let clean = MoveValidator::clean(puzzle, state);
    let mut untried = clean;
    loop {
        let pin = dice.member(careful(puzzle, state, clean, untried))?;
        if passes(pin) {
            return Some(pin);
        }
        untried = untried.without(pin);
    }
}

fn union(sets: impl Iterator<Item = PinSet>) -> PinSet {
    sets.fold(PinSet::EMPTY, |all, set| all | set)
}

/// The union of the non-empty sets with the highest rank.
fn best<Rank: Ord>(ranked: impl Iterator<Item = (Rank, PinSet)>) -> PinSet {
    let mut top = (None, PinSet::EMPTY);
    for (rank, set) in ranked.filter(|(_, set)| !set.is_empty()) {
        let rank = Some(rank);
        if rank > top.0 {
            top = (rank, set);
        } else if rank == top.0 {
            top.1 = top.1 | set;
        }
    }
    top.1
}

/// Careful's candidates among `kept`, counting each colour's moves over all of `clean`.
fn careful(puzzle: &Puzzle, state: &BoardState, clean: PinSet, kept: PinSet) -> PinSet {
    let started = union((0..TRAYS).filter(|&tray| !state.trays()[tray].is_empty()).map(|tray| puzzle.of_tray(tray)));
    if kept.meets(started) {
        return kept & started;
    }
    best(Color::ALL.into_iter().map(|color| puzzle.of_color(color)).map(|pins| ((pins & clean).len(), pins & kept)))
}

/// The candidates of a player who ranks braces by the remaining pins that they cover and hold.
fn by_habit<Rank: Ord>(puzzle: &Puzzle, state: &BoardState, clean: PinSet, rank: fn(usize, usize) -> Rank) -> PinSet {
    let alone = union((0..TRAYS).filter(|&tray| puzzle.families()[tray].len() == 1).map(|tray| puzzle.of_tray(tray)));
    let candidates = if clean.meets(alone) { clean & alone } else { careful(puzzle, state, clean, clean) };
    best((0..puzzle.brace_count()).filter(|&brace| puzzle.holding(brace).meets(candidates)).map(|brace| {
        let held = puzzle.holding(brace) & state.pins();
        (rank((puzzle.beneath(brace) & state.pins()).len(), held.len()), held & candidates)
    }))
}
