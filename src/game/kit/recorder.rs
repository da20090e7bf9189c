//! Turns the game's cues into events, and keeps each board's active time.

use serde::{Deserialize, Serialize};

use super::{Kit, Run};
use crate::level::link::{self, Shared};
use crate::profile::Saved;
use crate::study::event::spaced;
use crate::study::{Context, Event, Kind, Queue};

const CLOCK: &str = "pinbloom:playtest:clock";
const TIMED_SCREENS: [&str; 4] = ["ready", "inspecting", "animating", "jammed"];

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
    /// Whether the board in hand is a study's, recorded or not.
    pub is_in_study: bool,
}

impl Recorder {
    pub fn close(&mut self) {
        self.attempt = None;
    }
}

impl Kit {
    /// The only way into the queue, and it is shut without a yes.
    pub(super) fn record(&mut self, context: &Context, event: Event) {
        if self.tester().is_some() {
            Queue::new(&mut self.vault).push(context, Event { at: self.now.unix, ..event });
            self.courier.schedule(self.now.ticks);
        }
    }

    pub(super) fn open_board(&mut self, cue: &str) {
        self.stop_clock();
        self.recorder.close();
        self.recorder.is_in_study = cue.starts_with('1');
        let [_, is_tutorial, certificate, link] = cue.split(' ').collect::<Vec<_>>()[..] else { return };
        let Some(Shared { level, moves }) = self.tester().and_then(|_| link::read(link).ok()) else { return };
        let run = self.run.as_ref().filter(|_| self.recorder.is_in_study);
        let context = Run::on_board(run.map(|run| run.context(self.tester())).unwrap_or_default(), &level);
        // A board that came by link has no certificate with it.
        let known = run.and_then(|run| run.certificate_of(&context.version)).unwrap_or(certificate);
        let certificate =
            if known.is_empty() { level.certify().ok().map(|new| new.hash) } else { Some(known.to_owned()) };

        let pages = Queue::new(&mut self.vault).pages();
        let earlier: Vec<&Event> =
            pages.iter().filter(|page| page.context == context).flat_map(|page| &page.events).collect();
        let since_solved = earlier.rsplit(|event| event.event == Kind::LevelComplete).next().unwrap_or_default();
        let is_resumed = since_solved.iter().any(|event| event.ms.is_some());
        let stopped = self.vault.read::<StoppedClock>(CLOCK).filter(|clock| is_resumed && clock.context == context);
        let ms =
            since_solved.iter().filter_map(|event| event.ms).chain(stopped.map(|clock| clock.ms)).max().unwrap_or(0);
        let certificate: Option<Box<str>> = certificate.map(Into::into);
        let is_tutorial = is_tutorial == "1";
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

    pub(super) fn record_cue(&mut self, kind: Kind, argument: &str) {
        if matches!(kind, Kind::ChapterPaywallView | Kind::UnlockStart | Kind::UnlockComplete) {
            let context = self.run.as_ref().map(|run| run.context(self.tester())).unwrap_or_default();
            return self.record(&context, Event::of(kind));
        }
        let Some(attempt) = self.recorder.attempt.as_mut().filter(|_| kind != Kind::Unknown) else { return };
        attempt.count(kind);
        let mut event = Event { ms: Some(attempt.active_ms(self.now.ticks)), ..Event::of(kind) };
        let (context, is_tutorial) = (attempt.context.clone(), attempt.is_tutorial);
        match kind {
            Kind::PinPreview | Kind::PinRelease => event.pin = argument.parse().ok(),
            Kind::Rewind => event.steps = argument.parse().ok(),
            Kind::LevelComplete => {
                (event.moves, event.undos, event.jams) = (Some(attempt.moves), Some(attempt.undos), Some(attempt.jams));
                event.certificate = attempt.certificate.take();
                self.recorder.close();
                self.vault.remove::<StoppedClock>(CLOCK);
            }
            _ => {}
        }
        self.record(&context, event);
        if kind == Kind::LevelComplete && is_tutorial {
            self.record(&context, Event::of(Kind::TutorialComplete));
        }
    }

    /// The clock runs only while the board is in sight and taking input.
    pub(super) fn keep_time(&mut self) {
        if self.recorder.is_hidden || !TIMED_SCREENS.contains(&self.screen.as_str()) {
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
