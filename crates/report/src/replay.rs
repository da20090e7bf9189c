//! Attempts played again through the rules: each position on the way, and the pins that lost games.

use pinbloom_core::level::Level;
use pinbloom_core::rules::{BoardState, Playthrough};
use pinbloom_core::solver::Solver;
use pinbloom_playtest::record::event::unspaced;
use pinbloom_playtest::record::{Event, Kind};
use rustc_hash::FxHashMap;

use super::{Attempt, BoardResults};

/// Enough for any forged board many times over, and a bound on what a hostile one can cost.
const SOLVER_BUDGET: usize = 20_000;

/// One step of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub kind: Kind,
    /// A place in [`Replays::positions`].
    pub position: usize,
    /// The pin released, by index.
    pub pin: Option<usize>,
    /// Whether this release turned a winnable game into a lost one.
    pub loses: bool,
    pub ms: u32,
}

/// A position that stood for a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub position: usize,
    pub ms: u32,
    /// The pin whose release ended it, by index.
    pub then: Option<usize>,
}

#[derive(Default)]
pub struct Replay {
    pub frames: Vec<Frame>,
    pub pauses: Vec<Pause>,
    /// Some moves could not be played, so events are missing.
    pub has_gaps: bool,
}

pub struct Replays {
    /// Every position reached, once. The first is the start.
    pub positions: Vec<BoardState>,
    /// In the order of the board's attempts.
    pub attempts: Vec<Replay>,
    /// How many games each pin lost, by index.
    pub losses: Vec<u32>,
}

struct Projector<'a> {
    level: &'a Level,
    solver: Solver<'a>,
    /// Each position's place, and whether it can be won, if the solver could tell.
    known: FxHashMap<BoardState, (usize, Option<bool>)>,
    replays: Replays,
}

impl Replays {
    pub fn of(board: &BoardResults) -> Option<Self> {
        let level = board.level?;
        let replays = Self { positions: Vec::new(), attempts: Vec::new(), losses: vec![0; level.places().len()] };
        let solver = Solver::with_budget(level.puzzle(), SOLVER_BUDGET);
        let mut projector = Projector { level, solver, known: FxHashMap::default(), replays };
        projector.visit(BoardState::start(level.puzzle()));
        board.attempts.iter().for_each(|(_, attempt)| projector.play(attempt));
        Some(projector.replays)
    }
}

impl Projector<'_> {
    fn visit(&mut self, state: BoardState) -> (usize, Option<bool>) {
        *self.known.entry(state).or_insert_with(|| {
            self.replays.positions.push(state);
            (self.replays.positions.len() - 1, self.solver.winnable(&state).ok())
        })
    }

    /// The game after an event. `None` while the position is unknown, since guessing would blame the wrong pin.
    fn after(&self, game: Option<Playthrough>, event: &Event) -> Option<Playthrough> {
        let take_back = |mut game: Playthrough, steps| (0..steps).all(|_| game.undo().is_some()).then_some(game);
        match event.event {
            Kind::LevelStart | Kind::LevelResume => self.level.replay(&unspaced(event.path.as_deref())).ok(),
            Kind::Restart => Some(Playthrough::new(self.level.puzzle())),
            Kind::Undo => take_back(game?, 1),
            Kind::Rewind => take_back(game?, event.steps?),
            Kind::PinRelease => {
                let mut game = game?;
                game.release(self.level.puzzle(), self.level.pin_index(event.pin?).ok()?).ok().map(|_| game)
            }
            _ => game,
        }
    }

    fn play(&mut self, attempt: &Attempt) {
        let (mut replay, mut game, mut was_winnable) = (Replay::default(), None, None);
        let mut pauses = attempt.pauses().into_iter().peekable();
        for (place, event) in attempt.events.iter().enumerate() {
            let stood = replay.frames.last().filter(|_| game.is_some());
            if let Some(((_, ms), frame)) = pauses.next_if(|pause| pause.0 == place).zip(stood) {
                let then =
                    event.pin.filter(|_| event.event == Kind::PinRelease).and_then(|id| self.level.pin_index(id).ok());
                replay.pauses.push(Pause { position: frame.position, ms, then });
            }
            if matches!(event.event, Kind::PinPreview | Kind::Miss | Kind::Refusal) {
                continue;
            }
            game = self.after(game, event);
            let Some(game) = &game else {
                replay.has_gaps = true;
                continue;
            };
            let (position, winnable) = self.visit(*game.state());
            let pin = game.history().last().filter(|_| event.event == Kind::PinRelease).map(|step| step.pin);
            let loser = pin.filter(|_| (was_winnable, winnable) == (Some(true), Some(false)));
            if let Some(pin) = loser {
                self.replays.losses[pin] += 1;
            }
            was_winnable = winnable;
            let ms = event.ms.unwrap_or(0);
            replay.frames.push(Frame { kind: event.event, position, pin, loses: loser.is_some(), ms });
        }
        self.replays.attempts.push(replay);
    }
}
