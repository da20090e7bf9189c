//! What one tester did in one round.

use pinbloom_playtest::record::{Context, Event, Kind};
use pinbloom_playtest::study::{FIRST_SESSION_BOARDS, Offer, Question};

use super::log::Record;

/// A position that stands this long, in active time, has stalled its player.
pub const STALL_MS: u32 = 10_000;

/// One tester on one version of a board, from opening it until it is solved, across restarts and reloads.
pub struct Attempt<'a> {
    pub context: &'a Context,
    pub events: Vec<&'a Event>,
    /// Whether the tester had solved this version earlier in the round.
    pub repeat: bool,
    /// Its place among the tester's attempts.
    pub place: usize,
}

impl Attempt<'_> {
    pub fn count(&self, kind: Kind) -> u32 {
        self.events.iter().filter(|event| event.event == kind).count() as u32
    }

    pub fn is_solved(&self) -> bool {
        self.events.last().is_some_and(|event| event.event == Kind::LevelComplete)
    }

    /// Won as a simulated player must win: with no step back and no hint.
    pub fn is_flawless(&self) -> bool {
        let is_help = |event: &&Event| matches!(event.event, Kind::Undo | Kind::Rewind | Kind::Restart | Kind::Hint);
        self.is_solved() && !self.events.iter().any(is_help)
    }

    /// Active time, without what was spent hidden or paused. `None` if its last event came without the time.
    pub fn seconds(&self) -> Option<f64> {
        let last = self.events.last()?.ms?;
        Some(f64::from(self.events.iter().filter_map(|event| event.ms).fold(last, u32::max)) / 1000.0)
    }

    /// How long each position stood, with the place of the event that ended it or, if none did, of the last.
    /// Where events are missing there are none, since two pauses would read as one.
    pub fn pauses(&self) -> Vec<(usize, u32)> {
        let (mut pauses, mut since) = (Vec::new(), None);
        if self.lacks_events() {
            return pauses;
        }
        for (place, event) in self.events.iter().enumerate() {
            let is_move = matches!(event.event, Kind::PinRelease | Kind::Undo | Kind::Rewind | Kind::Restart);
            if is_move || place + 1 == self.events.len() && !self.is_solved() {
                pauses.extend(event.ms.zip(since).map(|(ms, since)| (place, u32::saturating_sub(ms, since))));
            }
            if is_move || place == 0 {
                since = event.ms;
            }
        }
        pauses
    }

    pub fn stalls(&self) -> u32 {
        self.pauses().iter().filter(|(_, ms)| *ms >= STALL_MS).count() as u32
    }

    /// Whether its solve counts more moves or undos than there are events for.
    pub fn lacks_events(&self) -> bool {
        let falls_short = |kind, total: Option<u32>| total.is_some_and(|total| self.count(kind) < total);
        let last = self.events.last();
        last.is_some_and(|last| falls_short(Kind::PinRelease, last.moves) || falls_short(Kind::Undo, last.undos))
    }
}

pub struct Tester<'a> {
    pub id: &'a str,
    /// Their place among the round's testers.
    pub place: usize,
    pub offer: Option<Offer>,
    /// Empty in a study with no arms.
    pub arm: &'a str,
    /// The last that they read. Empty if no event says.
    pub language: &'a str,
    pub attempts: Vec<Attempt<'a>>,
    /// The events that belong to no attempt.
    others: Vec<&'a Event>,
    /// Whether the study is over for them, so that any board is an extra one.
    is_past_end: bool,
}

impl<'a> Tester<'a> {
    pub(super) fn new(id: &'a str, place: usize) -> Self {
        Self {
            id,
            place,
            offer: None,
            arm: "",
            language: "",
            attempts: Vec::new(),
            others: Vec::new(),
            is_past_end: false,
        }
    }

    pub(super) fn add(&mut self, record: &'a Record, context: &'a Context) {
        use Kind::*;
        let event = &record.event;
        self.offer = self.offer.or(context.offer);
        self.arm = if self.arm.is_empty() { &context.arm } else { self.arm };
        self.language = event.language.as_deref().unwrap_or(self.language);
        let is_tap = matches!(event.event, PinPreview | PinRelease | Miss | Refusal);
        let is_play = is_tap || matches!(event.event, Undo | Hint | Rewind | DeadEnd | Jam | Restart);
        let is_in_attempt = is_play || matches!(event.event, LevelStart | LevelResume | LevelComplete);
        self.is_past_end |= matches!(event.event, StudyComplete | OneMore);
        // Taking an extra board is evidence, but playing it is none: the study did not choose that board.
        if self.is_past_end && (is_in_attempt || matches!(event.event, TutorialStart | TutorialComplete)) {
            return;
        }
        if !is_in_attempt {
            return self.others.push(event);
        }
        let on_board = |attempt: &&mut Attempt| {
            attempt.context.version == context.version && attempt.context.board == context.board
        };
        match self.attempts.iter_mut().rfind(on_board) {
            Some(attempt) if !attempt.is_solved() => attempt.events.push(event),
            earlier => {
                let repeat = earlier.is_some();
                self.attempts.push(Attempt { context, events: vec![event], repeat, place: self.attempts.len() });
            }
        }
    }

    pub fn events(&self, kind: Kind) -> impl Iterator<Item = &'a Event> {
        self.others.iter().copied().filter(move |event| event.event == kind)
    }

    /// In order of time.
    pub fn events_off_boards(&self) -> &[&'a Event] {
        &self.others
    }

    /// Enough of their id to tell them apart, and to find their file.
    pub fn name(&self) -> String {
        self.id.chars().take(8).collect()
    }

    pub fn did(&self, kind: Kind) -> bool {
        self.events(kind).next().is_some()
    }

    pub fn is_returning(&self) -> bool {
        self.events(Kind::StudyStart).any(|event| event.returning == Some(true))
    }

    /// How many boards their own link had. A study can change within a round.
    pub fn board_count(&self) -> Option<usize> {
        self.events(Kind::StudyStart).find_map(|event| event.boards).map(|boards| boards as usize)
    }

    pub fn answer(&self, question: &Question) -> Option<&'a str> {
        self.reply(question.name, false)
    }

    /// A designer's own question may have the name of a fixed one.
    pub(super) fn reply(&self, name: &str, is_own: bool) -> Option<&'a str> {
        let is_named = |event: &Event| event.question.as_deref().is_some_and(|own| own.eq_ignore_ascii_case(name));
        self.events(Kind::Answer).find(|event| is_named(event) && event.prompt.is_some() == is_own)?.answer.as_deref()
    }

    /// Whether the tester gave this answer; `None` if they gave none of the question's choices.
    pub fn said(&self, question: &Question, choice: &str) -> Option<bool> {
        self.answer(question).filter(|answer| question.choices.contains(answer)).map(|answer| answer == choice)
    }

    /// Each tester counts once a board, so that a rate's n is a number of people.
    pub fn first_attempts(&self) -> impl Iterator<Item = &Attempt<'a>> {
        self.attempts.iter().filter(|attempt| !attempt.repeat)
    }

    pub fn met_dead_end(&self) -> bool {
        self.first_attempts().any(|attempt| attempt.count(Kind::DeadEnd) > 0)
    }

    pub fn boards_solved(&self) -> usize {
        self.first_attempts().filter(|attempt| attempt.is_solved()).count()
    }

    /// The active time of the first five boards solved; `None` with fewer, or without their times.
    pub fn first_session_minutes(&self) -> Option<f64> {
        let solved = self.first_attempts().filter(|attempt| attempt.is_solved()).take(FIRST_SESSION_BOARDS);
        let seconds: f64 = solved.map(Attempt::seconds).sum::<Option<_>>()?;
        (self.boards_solved() >= FIRST_SESSION_BOARDS).then_some(seconds / 60.0)
    }

    /// Whether at least three quarters of their predictions were right; `None` if they made none.
    pub fn can_predict(&self) -> Option<bool> {
        let super::Rate { yes, n } = self.events(Kind::Prediction).filter_map(|event| event.correct).collect();
        (n > 0).then_some(4 * yes >= 3 * n)
    }
}
