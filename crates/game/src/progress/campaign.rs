use pinbloom_core::level::{Lineup, Listing};

use super::Progress;
use crate::unlock::Product;

/// Unsolved boards that each open chapter offers at once, so that one hard board stops nobody.
const OPEN_AHEAD: usize = 3;

/// Why a chapter is closed. At least one reason holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub solves_short: usize,
    pub needs_unlock: bool,
}

/// The campaign as one player stands in it.
#[derive(Clone, Copy)]
pub struct Campaign<'a> {
    pub lineup: &'a Lineup,
    pub progress: &'a Progress,
}

impl<'a> Campaign<'a> {
    /// A solve of a retired board counts for the one in its place.
    pub fn is_solved(&self, board: &Listing) -> bool {
        self.progress.solves.iter().any(|solve| board.stands_for(&solve.board))
    }

    /// How many of the boards that pass a test are solved, and how many there are.
    pub fn tally(&self, test: impl Fn(&Listing) -> bool) -> (usize, usize) {
        let boards = self.lineup.boards.iter().filter(|board| test(board));
        boards.fold((0, 0), |(solved, all), board| (solved + usize::from(self.is_solved(board)), all + 1))
    }

    pub fn restoration(&self, automaton: &str) -> (usize, usize) {
        self.tally(|board| board.automaton == automaton)
    }

    /// A chapter opens once as many boards are solved as make three quarters of those before it.
    pub fn lock(&self, chapter: usize) -> Option<Lock> {
        let needed = self.tally(|board| board.chapter < chapter).1 * 3 / 4;
        let solves_short = needed.saturating_sub(self.tally(|_| true).0);
        let needs_unlock = chapter > 0 && !self.progress.owns(Product::FullGame.name());
        (solves_short > 0 || needs_unlock).then_some(Lock { solves_short, needs_unlock })
    }

    pub fn is_open(&self, index: usize) -> bool {
        let boards = &self.lineup.boards;
        let Some(board) = boards.get(index) else { return false };
        let waiting =
            boards[..index].iter().filter(|earlier| earlier.chapter == board.chapter && !self.is_solved(earlier));
        (self.is_solved(board) || waiting.count() < OPEN_AHEAD) && self.lock(board.chapter).is_none()
    }

    pub fn first_unsolved(&self) -> Option<usize> {
        let mut boards = self.lineup.boards.iter().enumerate();
        boards.position(|(index, board)| !self.is_solved(board) && self.is_open(index))
    }

    /// Whether only the unlock stands between the player and a board.
    pub fn is_paywalled(&self, index: usize) -> bool {
        let lock = self.lineup.boards.get(index).and_then(|board| self.lock(board.chapter));
        lock == Some(Lock { solves_short: 0, needs_unlock: true })
    }

    /// The automaton that greets the player: the last one fully restored, or else the first.
    pub fn mascot(&self) -> &'a str {
        let boards = &self.lineup.boards;
        let alive = boards.iter().rfind(|board| {
            self.is_solved(board) && matches!(self.restoration(&board.automaton), (solved, all) if solved == all)
        });
        alive.or(boards.first()).map_or("", |board| &board.automaton)
    }
}
