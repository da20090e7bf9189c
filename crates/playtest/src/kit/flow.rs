//! From a study's link to its end: loading, consent, and one step after another.

use pinbloom_art::Missing;
use pinbloom_art::names::{self, link_error};
use pinbloom_core::level::{Level, LevelFile, LevelLoader, is_name, link};
use pinbloom_shell::storage::Saved;
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use super::place::{PLACES, key};
use super::proofs::Proofs;
use super::{Control, Interlude, Kit, Run, Step};
use crate::record::event::spaced;
use crate::record::{Event, Kind};
use crate::seam::{HintRule, Order};
use crate::study::link::Target;
use crate::study::question::{self, MAX_WORDS_CHARS, Question};
use crate::study::{self, Forecast, Offer, Study};

pub const TEASER_MILLIS: u64 = 5_000;
/// When the braces have gone and the automaton wakes.
const TEASER_BLOOM_MILLIS: u64 = 2_700;

/// What has been recorded of a round that must be recorded only once.
#[derive(Default, Serialize, Deserialize)]
struct Milestones {
    started: bool,
    completed: bool,
}

impl Saved for Milestones {}

/// Why a study cannot go on yet: `None` while a file is coming, else a sentence for the tester.
type Halt = Option<String>;

fn halt(missing: Missing) -> Halt {
    (missing == Missing::Failed).then(|| say!("playtest.unloaded"))
}

impl Kit {
    pub(super) fn follow(&mut self, route: String, has_played: bool) {
        (self.run, self.interlude, self.joining) = (None, None, Some((route, has_played)));
        self.proofs = Proofs::default();
        self.library.forget_failures();
    }

    /// Does whatever was waiting on a file or on the clock.
    pub(super) fn carry_on(&mut self) {
        self.proofs.allow_slice();
        if let Some((route, played)) = self.joining.clone() {
            match self.load(&route, played) {
                Ok(run) => self.join(run),
                Err(None) if self.proofs.is_waiting() => self.order(Order::Think),
                Err(halt) => self.fail(halt),
            }
        } else if self.run.as_ref().is_some_and(|run| run.wants_extra && run.is_showing) {
            self.enter_step();
        }
        if self.teaser_deadline().is_some_and(|deadline| self.now.ticks >= deadline) {
            match self.run.as_mut().and_then(|run| run.teaser.as_mut()) {
                Some((_, blooming @ false)) => *blooming = true,
                _ => self.pass(1),
            }
        }
    }

    pub(super) fn teaser_deadline(&self) -> Option<u64> {
        let (since, blooming) = self.run.as_ref()?.teaser?;
        Some(since + if blooming { TEASER_MILLIS } else { TEASER_BLOOM_MILLIS })
    }

    /// The game went elsewhere by a link, so no screen of the study may stay over it.
    pub(super) fn step_aside(&mut self) {
        (self.joining, self.proofs) = (None, Proofs::default());
        if self.run.as_ref().is_some_and(|run| !run.has_begun) {
            self.run = None;
        }
        let owes_question = self.owes_question();
        self.interlude.take_if(|interlude| *interlude != Interlude::Consent || !owes_question);
        if let Some(run) = &mut self.run {
            (run.is_showing, run.teaser) = (false, None);
        }
    }

    fn fail(&mut self, halt: Halt) {
        if let Some(cause) = halt {
            self.step_aside();
            self.order(Order::Fail(cause));
        }
    }

    fn level(&mut self, board: &str) -> Result<Level, Halt> {
        if !is_name(board) {
            let faulty = |error| Some(say!("playtest.faultyBoard", cause = link_error(&error)));
            return self.proofs.level(board).ok_or(None)?.map_err(faulty);
        }
        self.lineup.position(board).ok_or_else(|| say!("playtest.unknownBoard", board = board))?;
        let file = self.library.level(board).map_err(halt)?.file().clone();
        // The game gets it as a link, and shows a link's own title.
        let title = names::board(board, &file.title);
        LevelLoader::validate(LevelFile { title, ..file }).map_err(|error| Some(error.to_string()))
    }

    fn load(&mut self, route: &str, played: bool) -> Result<Run, Halt> {
        let study = match study::link::read(route).map_err(Some)? {
            Target::Whole(study) => study,
            Target::File(name) => {
                let bytes = self.library.bytes(&format!("./studies/{name}.json")).map_err(halt)?;
                Study::from_utf8(bytes, &name)
                    .map_err(|cause| say!("playtest.faultyFile", name = name, cause = cause))?
            }
        };
        // Every file is asked for before any is waited on.
        let levels: Vec<_> = study.boards_played().iter().map(|board| self.level(board)).collect();
        let mut art: Vec<&String> = levels.iter().flatten().map(|level| &level.file().automaton).collect();
        art.retain(|name| self.lineup.automata.contains(name));
        let art: Vec<_> = art.into_iter().map(|name| self.library.need_automaton(name)).collect();
        let levels = levels.into_iter().collect::<Result<Vec<_>, _>>()?;
        art.into_iter().collect::<Result<(), _>>().map_err(halt)?;
        if levels.is_empty() {
            return Err(Some(say!("playtest.noBoards")));
        }
        let own = key(PLACES, &study);
        let is_returning = played || self.vault.keys(PLACES).iter().any(|other| *other != own);
        Run::new(study, levels, route.to_owned(), is_returning).map_err(Some)
    }

    /// Each round asks afresh, since its first screen also says what the round involves.
    fn join(&mut self, mut run: Run) {
        run.has_begun = run.take_up_place(&mut self.vault);
        let must_ask = !run.has_begun || self.consent.is_none() || self.owes_question();
        run.is_showing = true;
        (self.joining, self.run) = (None, Some(run));
        if must_ask {
            self.interlude = Some(Interlude::Consent);
        } else {
            self.after_consent();
        }
    }

    pub(super) fn after_consent(&mut self) {
        let Some(run) = &mut self.run else { return self.order(Order::Recap) };
        run.has_begun = true;
        let start = Event {
            // Someone who says yes only midway has already seen the game.
            returning: Some(run.is_returning || run.place > 0),
            boards: Some(run.levels.len() as u32),
            marks: Some(run.study.marks.to_string().into()),
            effort: Some(spaced(&run.study.authoring_seconds)).filter(|effort| !effort.is_empty()),
            ..Event::of(Kind::StudyStart)
        };
        let is_showing = run.is_showing;
        self.record_once(start, |milestones| &mut milestones.started);
        if is_showing { self.enter_step() } else { self.order(Order::Recap) }
    }

    fn record_in_study(&mut self, event: Event) {
        if let Some(context) = self.run.as_ref().map(|run| run.context(self.tester())) {
            self.record(&context, event);
        }
    }

    fn record_once(&mut self, event: Event, milestone: fn(&mut Milestones) -> &mut bool) {
        let Some(run) = self.run.as_ref().filter(|_| self.tester().is_some()) else { return };
        let mut was_reached = false;
        let reach = |milestones: &mut Milestones| was_reached = std::mem::replace(milestone(milestones), true);
        self.vault.update(&key("pinbloom:playtest:round:", &run.study), reach);
        if !was_reached {
            self.record_in_study(event);
        }
    }

    /// Counts a solve at once, so that a reload on the Result screen goes on to the next step.
    pub(super) fn pass_board(&mut self) {
        let Some(run) = self.run.as_mut().filter(|_| self.recorder.is_in_study) else { return };
        match run.step() {
            _ if run.is_overtaken(&mut self.vault) => _ = run.take_up_place(&mut self.vault),
            Step::Board(_) => run.place += 1,
            Step::End if run.wants_extra => (run.extras, run.wants_extra) = (run.extras.saturating_add(1), false),
            _ => {}
        }
        self.recorder.is_in_study = false;
        self.save_place();
    }

    fn pass(&mut self, steps: usize) {
        if let Some(run) = &mut self.run {
            run.place = (run.place + steps).min(run.steps.len() - 1);
        }
        self.enter_step();
    }

    /// Puts the present step on screen, or the next that is for this tester.
    pub(super) fn enter_step(&mut self) {
        let tester = self.tester().map(str::to_owned);
        let Some(run) = &mut self.run else { return self.order(Order::Home) };
        if run.is_overtaken(&mut self.vault) {
            run.take_up_place(&mut self.vault);
        }
        while !run.includes(run.step(), tester.as_deref()) {
            run.place += 1;
        }
        let was_showing = std::mem::replace(&mut run.is_showing, true);
        (run.teaser, run.typed) = (None, String::new());
        let (step, route, wants_extra, offers_more) =
            (run.step(), run.route.clone(), run.wants_extra, run.study.probes.one_more);
        let level = if let Step::Board(board) = step { run.levels.get(board).cloned() } else { None };
        self.save_place();
        if let Some(level) = level {
            return self.play(&level);
        }
        if !was_showing {
            self.order(Order::Hold(route));
        }
        match step {
            Step::Ad => self.record_in_study(Event { question: Some("board".into()), ..Event::of(Kind::AdView) }),
            Step::End if wants_extra => match self.extra_level() {
                Ok(level) => self.play(&level),
                Err(halt) => self.fail(halt),
            },
            Step::End => {
                let end = Event { question: offers_more.then(|| "one_more".into()), ..Event::of(Kind::StudyComplete) };
                self.record_once(end, |milestones| &mut milestones.completed);
                self.courier.hurry(self.now.ticks);
            }
            _ => {}
        }
    }

    /// The next of the campaign's boards that the study left out, after the last that it used.
    fn extra_level(&mut self) -> Result<Level, Halt> {
        let Some(run) = &self.run else { return Err(None) };
        let used: Vec<usize> = run.levels.iter().filter_map(|level| self.lineup.position(&level.file().id)).collect();
        let count = self.lineup.boards.len();
        let mut order: Vec<usize> = (0..count).collect();
        order.rotate_left(used.iter().max().map_or(0, |last| last + 1));
        order.sort_by_key(|board| used.contains(board));
        let board = order.get(run.extras % count.max(1)).ok_or_else(|| say!("playtest.noMoreBoards"))?;
        self.level(&self.lineup.boards[*board].id.clone())
    }

    fn play(&mut self, level: &Level) {
        let tester = self.consent.as_ref().and_then(|consent| consent.tester());
        let Some(run) = &mut self.run else { return };
        run.is_showing = false;
        let hint = match (run.study.hint, run.offer(tester)) {
            (false, _) => HintRule::Off,
            (true, Some(Offer::Ads)) => HintRule::Gated,
            (true, _) => HintRule::Free,
        };
        // Links are read only up to a `?`, so this still leads to the study, yet names a save of its own.
        let route = format!("{}?{}.{}", run.route, run.study.round, &level.fingerprint()[..6]);
        self.order(Order::Play { route, hint, link: link::write("", level, &[]) });
    }

    pub(super) fn gate_hint(&mut self) {
        if self.tester().is_none() {
            return self.order(Order::Hint);
        }
        self.interlude = Some(Interlude::AdBeforeHint);
        self.record_in_study(Event { question: Some("hint".into()), ..Event::of(Kind::AdView) });
    }

    pub(super) fn steer(&mut self, control: Control) {
        let Some(run) = self.run.as_mut().filter(|run| run.has_begun) else { return };
        match (control, run.step()) {
            (Control::Type(words), _) => run.typed = words,
            // It was meant for a step that another tab has passed.
            _ if run.is_overtaken(&mut self.vault) => {
                self.interlude = None;
                self.enter_step();
            }
            (Control::Finish, _) => self.interlude = Some(Interlude::ConfirmFinish),
            (Control::ConfirmFinish, _) => {
                self.interlude = None;
                let last_board = run.steps.iter().rposition(|step| matches!(step, Step::Board(_))).unwrap_or(0);
                (run.place, run.wants_extra) = (run.place.max(last_board + 1), false);
                self.enter_step();
            }
            _ if !run.is_showing => {}
            (Control::Home, _) => {
                self.step_aside();
                self.order(Order::Home);
            }
            (Control::Watch, Step::Teaser) => run.teaser = Some((self.now.ticks, false)),
            // The two questions that follow are about what was not watched.
            (Control::Onward, Step::Teaser) => self.pass(3),
            (Control::Onward, Step::Ask(_) | Step::Ad | Step::Predict(_) | Step::Offer) => self.pass(1),
            (Control::Submit, Step::Ask(question)) if question.choices.is_empty() => {
                let words: String = run.typed.trim().chars().take(MAX_WORDS_CHARS).collect();
                self.answer(question, &words);
            }
            (Control::Choose(choice), Step::Ask(question)) if question.choices.contains(&&*choice) => {
                self.answer(question, &choice);
            }
            (Control::Choose(choice), Step::Offer) if question::OFFER.choices.contains(&&*choice) => {
                self.answer(&question::OFFER, &choice);
            }
            (Control::Choose(choice), Step::Predict(place)) => self.predict(place, &choice),
            (Control::OneMore, Step::End) if !run.wants_extra => {
                run.wants_extra = true;
                self.record_in_study(Event::of(Kind::OneMore));
            }
            _ => {}
        }
    }

    fn answer(&mut self, question: &Question, answer: &str) {
        if !answer.is_empty() {
            let (question, answer) = (Some(question.name.into()), Some(answer.into()));
            self.record_in_study(Event { question, answer, ..Event::of(Kind::Answer) });
        }
        self.pass(1);
    }

    fn predict(&mut self, place: usize, choice: &str) {
        let Some((run, forecast)) = self.run.as_ref().zip(Forecast::named(choice)) else { return };
        let Some((position, level)) = run.prediction(place) else { return };
        let truths = position.on(level).map(|(state, pin)| Forecast::truths(level, &state, pin)).unwrap_or_default();
        let event = Event {
            pin: Some(position.pin),
            path: Some(spaced(&position.moves)).filter(|path| !path.is_empty()),
            question: truths.first().map(|truth| truth.name().into()),
            answer: Some(forecast.name().into()),
            correct: Some(truths.contains(&forecast)),
            ..Event::of(Kind::Prediction)
        };
        self.record(&Run::on_board(run.context(self.tester()), level), event);
        self.pass(1);
    }
}
