//! Turns the game's cues into events, and keeps each board's active time.

use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, within_field};
use pinbloom_core::level::link;
use pinbloom_core::level::link::Shared;
use pinbloom_shell::storage::Saved;
use serde::{Deserialize, Serialize};

use super::{Kit, Run};
use crate::record::event::spaced;
use crate::record::{Consent, Context, Event, Kind, Queue};
use crate::seam::{Board, Cue, ScreenName};

const CLOCK: &str = "pinbloom:playtest:clock";
/// A tap this far outside the field may still have been meant for a pin. One further out was not.
const MISS_REACH: i32 = 24;
const TIMED_SCREENS: [ScreenName; 4] =
    [ScreenName::Ready, ScreenName::Inspecting, ScreenName::Animating, ScreenName::Jammed];

/// The active time when the clock last stopped, so that thought before a reload still counts.
#[derive(Serialize, Deserialize)]
struct StoppedClock {
    context: Context,
    ms: u32,
}

impl Saved for StoppedClock {}

/// The attempt in hand. Its counts run on across restarts and reloads.
#[derive(Default)]
struct Attempt {
    context: Context,
    is_tutorial: bool,
    certificate: Option<Box<str>>,
    ms: u32,
    running_since: Option<u64>,
    moves: u32,
    undos: u32,
    jams: u32,
}

impl Attempt {
    fn count(&mut self, kind: Kind) {
        self.moves += u32::from(kind == Kind::PinRelease);
        self.undos += u32::from(kind == Kind::Undo);
        self.jams += u32::from(kind == Kind::Jam);
    }

    fn active_ms(&self, ticks: u64) -> u32 {
        let running = self.running_since.map_or(0, |since| ticks.saturating_sub(since));
        self.ms.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }
}

#[derive(Default)]
pub struct Recorder {
    attempt: Option<Attempt>,
    pub is_hidden: bool,
    /// Whether the board in hand is a study's or a set's, recorded or not.
    pub is_lent: bool,
}

impl Recorder {
    pub fn close(&mut self) {
        self.attempt = None;
    }
}

/// The event that a cue is recorded as, with what the cue itself says of it.
fn event_of(cue: &Cue) -> Option<Event> {
    Some(match *cue {
        Cue::Inspected(pin) => Event { pin: Some(pin), ..Event::of(Kind::PinPreview) },
        Cue::Refused(pin, ref reason) => {
            Event { pin: Some(pin), reason: Some(reason.as_str().into()), ..Event::of(Kind::Refusal) }
        }
        Cue::Released(pin) => Event { pin: Some(pin), ..Event::of(Kind::PinRelease) },
        Cue::Finished(pin) => Event { pin: Some(pin), finish: Some(true), ..Event::of(Kind::PinRelease) },
        Cue::Rewound(steps) => Event { steps: Some(steps), ..Event::of(Kind::Rewind) },
        Cue::Undone => Event::of(Kind::Undo),
        Cue::Hinted => Event::of(Kind::Hint),
        Cue::DeadEnd => Event::of(Kind::DeadEnd),
        Cue::Jammed => Event::of(Kind::Jam),
        Cue::Restarted => Event::of(Kind::Restart),
        Cue::Solved => Event::of(Kind::LevelComplete),
        Cue::PaywallViewed => Event::of(Kind::ChapterPaywallView),
        Cue::UnlockStarted => Event::of(Kind::UnlockStart),
        Cue::UnlockCompleted => Event::of(Kind::UnlockComplete),
        Cue::Route { .. } | Cue::Link | Cue::Back | Cue::Screen(_) | Cue::Opened(_) | Cue::Next | Cue::HintWanted => {
            return None;
        }
    })
}

impl Kit {
    fn allows_details(&self) -> bool {
        self.consent.as_ref().is_some_and(Consent::allows_details)
    }

    /// The only way into the queue, and it is shut without a yes.
    pub(super) fn record(&mut self, context: &Context, event: Event) {
        if self.tester().is_some() {
            let is_read = matches!(event.event, Kind::StudyStart | Kind::LevelStart | Kind::Answer);
            let language = (is_read && self.allows_details()).then(|| pinbloom_words::language().into());
            Queue::new(&mut self.vault).push(context, Event { at: self.now.unix, language, ..event });
            self.courier.schedule(self.now.ticks);
        }
    }

    pub(super) fn open_board(&mut self, board: Option<Board>) {
        self.stop_clock();
        self.recorder.close();
        self.recorder.is_lent = board.as_ref().is_some_and(|board| board.is_lent);
        let Some(Board { link, certificate, is_tutorial, .. }) = board else { return };
        let Some(Shared { level, moves }) = self.tester().and_then(|_| link::read(&link).ok()) else { return };
        let run = self.run.as_ref().filter(|_| self.recorder.is_lent);
        let context = Run::on_board(run.map(|run| run.context(self.tester())).unwrap_or_default(), &level);
        // A study's board reaches the game by link, without its certificate.
        let known = run.and_then(|run| run.certificate_of(&context.version)).map(str::to_owned);
        let certificate = known.or(certificate);

        let pages = Queue::new(&mut self.vault).pages();
        let earlier: Vec<&Event> =
            pages.iter().filter(|page| page.context == context).flat_map(|page| &page.events).collect();
        let since_solved = earlier.rsplit(|event| event.event == Kind::LevelComplete).next().unwrap_or_default();
        let is_resumed = since_solved.iter().any(|event| event.ms.is_some());
        let stopped = self.vault.read::<StoppedClock>(CLOCK).filter(|clock| is_resumed && clock.context == context);
        let ms =
            since_solved.iter().filter_map(|event| event.ms).chain(stopped.map(|clock| clock.ms)).max().unwrap_or(0);
        let certificate: Option<Box<str>> = certificate.map(Into::into);
        let mut attempt = Attempt { context, is_tutorial, certificate: certificate.clone(), ms, ..Attempt::default() };
        since_solved.iter().for_each(|event| attempt.count(event.event));

        let code = || link::write("", &level, &[]).rsplit('/').next().map(Into::into);
        let event = Event {
            ms: Some(ms),
            path: (!moves.is_empty()).then(|| spaced(&moves)),
            certificate: certificate.filter(|_| !is_resumed),
            code: if earlier.iter().any(|event| event.code.is_some()) { None } else { code() },
            ..Event::of(if is_resumed { Kind::LevelResume } else { Kind::LevelStart })
        };
        if is_tutorial && !is_resumed {
            self.record(&attempt.context, Event::of(Kind::TutorialStart));
        }
        self.record(&attempt.context, event);
        self.recorder.attempt = Some(attempt);
    }

    pub(super) fn record_cue(&mut self, cue: &Cue) {
        if let Some(event) = event_of(cue) {
            self.record_play(event);
        }
    }

    pub(super) fn record_miss(&mut self, at: Point) {
        if within_field(at, -MISS_REACH) && self.screen.is_some_and(|screen| TIMED_SCREENS.contains(&screen)) {
            let (x, y) = (at.x.clamp(0, FIELD_WIDTH) as u16, at.y.clamp(0, FIELD_HEIGHT) as u16);
            self.record_play(Event { x: Some(x), y: Some(y), ..Event::of(Kind::Miss) });
        }
    }

    fn record_play(&mut self, mut event: Event) {
        let kind = event.event;
        if matches!(kind, Kind::Miss | Kind::Refusal) && !self.allows_details() {
            return;
        }
        if matches!(kind, Kind::ChapterPaywallView | Kind::UnlockStart | Kind::UnlockComplete) {
            let context = self.run.as_ref().map(|run| run.context(self.tester())).unwrap_or_default();
            return self.record(&context, event);
        }
        let Some(attempt) = self.recorder.attempt.as_mut() else { return };
        attempt.count(kind);
        event.ms = Some(attempt.active_ms(self.now.ticks));
        let (context, is_tutorial) = (attempt.context.clone(), attempt.is_tutorial);
        if kind == Kind::LevelComplete {
            (event.moves, event.undos, event.jams) = (Some(attempt.moves), Some(attempt.undos), Some(attempt.jams));
            event.certificate = attempt.certificate.take();
            self.recorder.close();
            self.vault.remove::<StoppedClock>(CLOCK);
        }
        self.record(&context, event);
        if kind == Kind::LevelComplete && is_tutorial {
            self.record(&context, Event::of(Kind::TutorialComplete));
        }
    }

    /// The clock runs only while the board is in sight and taking input.
    pub(super) fn keep_time(&mut self) {
        if self.recorder.is_hidden || !self.screen.is_some_and(|screen| TIMED_SCREENS.contains(&screen)) {
            self.stop_clock();
        } else if let Some(attempt) = &mut self.recorder.attempt {
            attempt.running_since.get_or_insert(self.now.ticks);
        }
    }

    fn stop_clock(&mut self) {
        if let Some(attempt) = self.recorder.attempt.as_mut().filter(|attempt| attempt.running_since.is_some()) {
            (attempt.ms, attempt.running_since) = (attempt.active_ms(self.now.ticks), None);
            self.vault.write(CLOCK, &StoppedClock { context: attempt.context.clone(), ms: attempt.ms });
        }
    }
}
