use std::hash::Hasher;

use fnv::FnvHasher;
use pinbloom_core::level::daily::Date;
use pinbloom_core::level::{Level, Snapshot};
use pinbloom_core::rules::{BoardState, DeadEnd, JamDetector, Outcome, Playthrough, Puzzle, Refusal, Status};
use pinbloom_core::solver::Mistake;
use serde::{Deserialize, Serialize};

use super::thought::{Question, Thought};
use crate::progress::{SavedGame, Solve};

/// Where a board came from, which decides what solving it earns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign(usize),
    Daily(Date),
    /// The link's route.
    Link(String),
    /// A designer's trial of a board: it may be unsolvable, and is never saved.
    Draft(String),
}

/// The counts that undo does not take back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub moves: u32,
    pub undos: u32,
    /// Whether Hint or the early warning has helped.
    pub assisted: bool,
}

/// What the solver last had to say; it stands until the position changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Hint(usize),
    /// The game cannot be won from here, and Rewind would help.
    Lost,
    /// While undoing out of a dead end: how many more steps back are needed.
    StepsBack(usize),
    Rewound(Mistake),
    NoSolution,
    Undecided,
}

/// What a solve earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reward {
    pub solve: Solve,
    /// False for a linked, locked or future board, which changes no progress.
    pub counted: bool,
    pub first: bool,
    /// Whether it restored a stage. A first solve does not where a retired board already has.
    pub restores: bool,
    /// Whether its result suggests one-tap release.
    pub offers_one_tap: bool,
}

/// One board in play: the rules state, and apart from it what is selected and moving.
#[derive(Clone, Debug)]
pub struct Session {
    pub level: Level,
    pub origin: Origin,
    /// The name that its saves and solves go by.
    pub board: String,
    pub game: Playthrough,
    pub tally: Tally,
    pub advice: Option<Advice>,
    pub reward: Option<Reward>,
    pub saved_at: u64,
    /// Tells this board from a later edit of it.
    rules: String,
    /// What storage held for this board when this tab last read or wrote it.
    pub(crate) record: Option<String>,
    /// A winning line that came with the link, to step through.
    pub replay: Vec<u16>,
    /// Tells this opening of a board from the last, so that the view starts afresh.
    pub serial: u64,
    /// Whether this is the first board on which the player meets a shared tray.
    pub explains_sharing: bool,
    /// The inspected pin, and since when.
    pub(super) selection: Option<(usize, u64)>,
    pub(super) locked_until: Option<u64>,
    /// A pin tapped during the lock, to inspect when it ends.
    pub(super) queued: Option<usize>,
    pub(super) hold: Option<Hold>,
    /// While Finish plays, the milliseconds between its moves.
    pub(super) finish_pace: Option<u64>,
    pub(super) thought: Option<Thought>,
}

/// A finger that is down on a pin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    pub pin: usize,
    /// When it will have been held long enough to count.
    pub until: u64,
    /// Whether it then releases the pin, or only previews it.
    pub releases: bool,
}

impl Origin {
    pub fn daily_board(date: Date) -> String {
        format!("daily/{date}")
    }
}

impl Session {
    pub(crate) fn new(level: Level, origin: Origin, serial: u64) -> Self {
        let board = match &origin {
            Origin::Campaign(_) => level.file().id.clone(),
            Origin::Daily(date) => Origin::daily_board(*date),
            Origin::Link(route) | Origin::Draft(route) => format!("link/{}", short_digest(route)),
        };
        Self {
            game: Playthrough::new(level.puzzle()),
            rules: short_digest(&level.canonical_form()),
            board,
            level,
            origin,
            tally: Tally::default(),
            advice: None,
            reward: None,
            saved_at: 0,
            record: None,
            replay: Vec::new(),
            serial,
            explains_sharing: false,
            selection: None,
            locked_until: None,
            queued: None,
            hold: None,
            finish_pace: None,
            thought: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.level.puzzle()
    }

    pub fn state(&self) -> &BoardState {
        self.game.state()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.level.snapshot(self.state())
    }

    pub fn status(&self) -> Status {
        JamDetector::status(self.puzzle(), self.state())
    }

    pub fn dead_end(&self) -> Option<DeadEnd> {
        JamDetector::dead_end(self.puzzle(), self.state())
    }

    /// The index of a pin that may be released now.
    pub fn releasable(&self, id: u16) -> Result<usize, Refusal> {
        let pin = self.level.pin_index(id)?;
        self.state().release(self.puzzle(), pin).map(|_| pin)
    }

    /// Whether the playtest kit handed it over, from a study or a set.
    pub fn is_lent(&self) -> bool {
        matches!(&self.origin, Origin::Link(route) if !route.starts_with("board"))
    }

    pub fn inspected(&self) -> Option<usize> {
        self.selection.map(|(pin, _)| pin)
    }

    pub fn is_locked(&self) -> bool {
        self.locked_until.is_some()
    }

    /// Whether a finger is down on a pin, and has not yet been for long enough to count.
    pub fn is_pressed(&self) -> bool {
        self.hold.is_some()
    }

    pub fn offers_rewind(&self) -> bool {
        self.dead_end().is_some()
            || matches!(self.advice, Some(Advice::Lost | Advice::StepsBack(1..)))
            || self.question() == Some(Question::StepsBack)
    }

    /// What the solver is still thinking about.
    pub(super) fn question(&self) -> Option<Question> {
        self.thought.as_ref().map(|thought| thought.question)
    }

    /// The replay's next pin, for as long as the player has kept to its line.
    pub fn next_in_replay(&self) -> Option<u16> {
        self.replay.strip_prefix(self.level.moves(&self.game).as_slice())?.first().copied()
    }

    pub(crate) fn deadline(&self) -> Option<u64> {
        self.locked_until.into_iter().chain(self.hold.map(|hold| hold.until)).min()
    }

    /// Clears everything that described the previous position.
    pub(super) fn settle(&mut self) {
        (self.advice, self.thought, self.reward, self.finish_pace) = (None, None, None, None);
        (self.selection, self.locked_until, self.queued, self.hold) = (None, None, None, None);
    }

    /// Takes back moves until `keep` stand, and returns the earliest of them.
    pub(super) fn take_back(&mut self, keep: usize) -> Option<Outcome> {
        let mut undone = None;
        while self.game.history().len() > keep {
            undone = self.game.undo();
            self.tally.undos = self.tally.undos.saturating_add(1);
        }
        self.settle();
        undone
    }

    pub(super) fn start_over(&mut self, tally: Tally) {
        (self.game, self.tally) = (Playthrough::new(self.puzzle()), tally);
        self.settle();
    }

    pub(crate) fn solve(&self) -> Solve {
        let Tally { moves, assisted, .. } = self.tally;
        Solve { board: self.board.clone(), moves, seeds: self.puzzle().par().seeds, assisted }
    }

    pub(crate) fn to_saved(&self) -> SavedGame {
        SavedGame {
            board: self.board.clone(),
            rules: self.rules.clone(),
            pins: self.level.moves(&self.game),
            tally: self.tally,
            saved_at: self.saved_at,
        }
    }

    /// Takes up a saved game, unless it is impossible or was played on another version of the board.
    pub(crate) fn restore(&mut self, saved: &SavedGame) -> bool {
        self.take_up(saved, false)
    }

    /// The same for a game that must be solved, or must not be.
    pub(crate) fn take_up(&mut self, saved: &SavedGame, is_solved: bool) -> bool {
        let fits = saved.rules == self.rules && saved.tally.moves as usize >= saved.pins.len();
        let ends_so =
            |game: &Playthrough| (JamDetector::status(self.puzzle(), game.state()) == Status::Solved) == is_solved;
        let Some(game) = self.level.replay(&saved.pins).ok().filter(|game| fits && ends_so(game)) else {
            return false;
        };
        (self.game, self.tally, self.saved_at) = (game, saved.tally, saved.saved_at);
        true
    }
}

/// 64-bit FNV-1a in decimal. Saves hold it, so it cannot change.
fn short_digest(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish().to_string()
}
