//! From joining a study to its end: consent, and one step after another.

use pinbloom_core::level::{Level, link};
use pinbloom_shell::storage::Saved;
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use super::arrival::Halt;
use super::place::key;
use super::{Control, Interlude, Kit, Run, Step};
use crate::record::event::{listed, spaced};
use crate::record::{Event, Kind};
use crate::seam::{HintRule, Loan, Order};
use crate::study::Offer;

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

impl Kit {
    /// Does whatever was waiting on a file or on the clock.
    pub(super) fn carry_on(&mut self) {
        self.proofs.allow_slice();
        if self.joining.is_some() {
            self.arrive();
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

    /// Each round asks afresh, since its first screen also says what the round involves.
    pub(super) fn join(&mut self, mut run: Run) {
        run.has_begun = run.take_up_place(&mut self.vault);
        let must_ask = !run.has_begun || self.consent.is_none() || self.owes_question();
        run.is_showing = true;
        self.run = Some(run);
        if must_ask {
            self.interlude = Some(Interlude::Consent);
        } else {
            self.after_consent();
        }
    }

    pub(super) fn after_consent(&mut self) {
        // Someone who said no has no id, and is dealt an arm by chance.
        let tester = self.tester().map_or_else(|| format!("{:?}", (self.random)()), str::to_owned);
        let Some(run) = &mut self.run else { return self.order(Order::Recap) };
        if !std::mem::replace(&mut run.has_begun, true) && !run.take_up_place(&mut self.vault) {
            run.enrol(run.study.plan_for(&tester));
        }
        let start = Event {
            // Someone who says yes only midway has already seen the game.
            returning: Some(run.is_returning || run.place > 0),
            boards: Some(run.levels.len() as u32),
            marks: Some(run.study.marks.to_string().into()),
            effort: Some(spaced(&run.study.authoring_seconds)).filter(|effort| !effort.is_empty()),
            arms: listed(run.study.arms.iter().map(|arm| arm.name.trim())),
            ..Event::of(Kind::StudyStart)
        };
        let is_showing = run.is_showing;
        self.record_once(start, |milestones| &mut milestones.started);
        if is_showing { self.enter_step() } else { self.order(Order::Recap) }
    }

    pub(super) fn record_in_study(&mut self, event: Event) {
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
        let Some(run) = self.run.as_mut().filter(|_| self.recorder.is_lent) else { return };
        match run.step() {
            _ if run.is_overtaken(&mut self.vault) => _ = run.take_up_place(&mut self.vault),
            Step::Board(_) => run.place += 1,
            Step::End if run.wants_extra => (run.extras, run.wants_extra) = (run.extras.saturating_add(1), false),
            _ => {}
        }
        self.recorder.is_lent = false;
        self.save_place();
    }

    pub(super) fn pass(&mut self, steps: usize) {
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
        (run.teaser, self.typed) = (None, String::new());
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

    /// The next of the campaign's boards that the study left out: after the last that it used, or else of its tier.
    fn extra_level(&mut self) -> Result<Level, Halt> {
        let Some(run) = &self.run else { return Err(None) };
        let used: Vec<usize> = run.levels.iter().filter_map(|level| self.lineup.position(&level.file().id)).collect();
        let count = self.lineup.boards.len();
        let mut order: Vec<usize> = (0..count).collect();
        let tier = run.levels.last().map(|level| level.file().tier);
        let alike = self.lineup.boards.iter().position(|board| Some(board.tier) == tier);
        order.rotate_left(used.iter().max().map(|last| last + 1).or(alike).unwrap_or(0));
        order.sort_by_key(|board| used.contains(board));
        let board = order.get(run.extras % count.max(1)).ok_or_else(|| say!("playtest.noMoreBoards"))?;
        self.level(&self.lineup.boards[*board].id.clone())
    }

    fn play(&mut self, level: &Level) {
        let tester = self.consent.as_ref().and_then(|consent| consent.tester());
        let Some(run) = &mut self.run else { return };
        run.is_showing = false;
        let hint = match (run.plan.hint, run.offer(tester)) {
            (false, _) => HintRule::Off,
            (true, Some(Offer::Ads)) => HintRule::Gated,
            (true, _) => HintRule::Free,
        };
        // Links are read only up to a `?`, so this still leads to the study, yet names a save of its own.
        let route = format!("{}?{}.{}", run.route, run.study.round, &level.fingerprint()[..6]);
        let is_bundled = run.step() == Step::End || run.plan.boards.contains(&level.file().id);
        let loan =
            Loan { link: link::write("", level, &[]), is_bundled, hint, release: run.plan.release, ..Loan::default() };
        self.order(Order::Play(route, loan));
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
            // It was meant for a step that another tab has passed.
            _ if run.is_overtaken(&mut self.vault) => {
                self.interlude = None;
                self.enter_step();
            }
            (Control::Finish, _) => self.interlude = Some(Interlude::ConfirmFinish),
            (Control::ConfirmFinish, _) => {
                self.interlude = None;
                (run.place, run.wants_extra) = (run.place.max(run.afterwards), false);
                self.enter_step();
            }
            _ if !run.is_showing => {}
            (Control::Watch, Step::Teaser) => run.teaser = Some((self.now.ticks, false)),
            // The two questions that follow are about what was not watched.
            (Control::Onward, Step::Teaser) => self.pass(3),
            (Control::Onward, Step::Ask(_) | Step::Own(_) | Step::Ad | Step::Predict(_) | Step::Offer) => self.pass(1),
            (Control::Submit, step) => self.submit(step),
            (Control::Choose(choice), step) => self.choose(step, &choice),
            (Control::OneMore, Step::End) if !run.wants_extra => {
                (run.wants_extra, run.was_asked_more) = (true, true);
                self.record_in_study(Event::of(Kind::OneMore));
            }
            (Control::NoMore, Step::End) => {
                run.was_asked_more = true;
                self.save_place();
            }
            _ => {}
        }
    }
}
