use pinbloom_core::rules::{BoardState, MoveValidator, PinSet, Puzzle, SLOTS};
use rustc_hash::FxHashMap;

/// Answers the planners' question: can clean moves make so many more matches?
pub struct Lookahead<'a> {
    puzzle: &'a Puzzle,
    // With no tray mixed, the pins left determine the trays.
    known: FxHashMap<(PinSet, usize), bool>,
}

impl<'a> Lookahead<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, known: FxHashMap::default() }
    }

    /// Whether the clean move `pin` begins a clean sequence that makes `matches` matches or wins.
    pub fn begins(&mut self, state: &BoardState, pin: usize, matches: usize) -> bool {
        let after = state.after(self.puzzle, pin);
        let matched = after.trays()[self.puzzle.tray_of(self.puzzle.color(pin))].is_empty();
        self.reaches(&after, matches.saturating_sub(matched.into()))
    }

    fn reaches(&mut self, state: &BoardState, matches: usize) -> bool {
        if matches == 0 {
            return true;
        }
        let exposed = self.puzzle.exposed(state.pins());
        // With nothing covered, every clean sequence runs on to a win.
        if exposed == state.pins() || self.matches_in_sight(state, exposed) >= matches {
            return true;
        }
        if let Some(&answer) = self.known.get(&(state.pins(), matches)) {
            return answer;
        }
        let clean = MoveValidator::clean(self.puzzle, state);
        // A pin with a tray to itself blocks nothing, so taking it first loses no sequence.
        let answer = match clean.iter().find(|&pin| !self.puzzle.shares_tray(self.puzzle.color(pin))) {
            Some(pin) => self.begins(state, pin, matches),
            None => clean.iter().any(|pin| self.begins(state, pin, matches)),
        };
        self.known.insert((state.pins(), matches), answer);
        answer
    }

    /// The matches that the exposed pins make with no digging.
    fn matches_in_sight(&self, state: &BoardState, exposed: PinSet) -> usize {
        let mut matches = 0;
        for (tray, family) in state.trays().iter().zip(self.puzzle.families()) {
            let started = tray.started_on(self.puzzle);
            let triples = |color| {
                let waiting = if started == Some(color) { tray.len() } else { 0 };
                ((exposed & self.puzzle.of_color(color)).len() + waiting) / SLOTS
            };
            if started.is_none_or(|color| triples(color) > 0) {
                matches += family.iter().copied().map(triples).sum::<usize>();
            }
        }
        matches
    }
}
