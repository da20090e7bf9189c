//! Where a tester is in a round, as it is kept between visits and shared between tabs.

use pinbloom_shell::storage::{Saved, Vault};
use serde::{Deserialize, Serialize};

use super::{Kit, Run, Step};
use crate::seam::UnfinishedStudy;
use crate::study::Study;

pub const PLACES: &str = "pinbloom:study:";

/// It is a save, with no id in it, so it is kept after a no as well.
#[derive(Serialize, Deserialize)]
struct Place {
    step: usize,
    extras: usize,
    wants_extra: bool,
    /// The name of each step before this one, so that the place can be found again in an edited study.
    #[serde(default)]
    passed: Option<Vec<String>>,
    /// Kept, so that neither a new id nor an edit of the study moves a tester to another.
    #[serde(default)]
    arm: String,
    #[serde(default)]
    was_asked_more: bool,
}

impl Saved for Place {}

pub fn key(prefix: &str, study: &Study) -> String {
    format!("{prefix}{}:{}", study.name, study.round)
}

impl Run {
    /// What tells a step from every other, wherever an edit of the study moves it.
    fn name_of(&self, step: Step) -> String {
        match step {
            Step::Teaser => "teaser".into(),
            Step::Ask(question) => question.name.into(),
            Step::Own(place) => format!("own-{}", self.study.questions[place].id),
            Step::Board(board) => self.levels[board].fingerprint(),
            Step::Ad => "ad".into(),
            Step::Predict(place) => format!("predict-{place}"),
            Step::Offer => "offer".into(),
            Step::End => "end".into(),
        }
    }

    /// The first of this study's steps that the stored place has not passed.
    fn step_of(&self, place: &Place) -> usize {
        let names: Vec<String> = self.steps.iter().map(|&step| self.name_of(step)).collect();
        let first_new = match &place.passed {
            Some(passed) if !names.starts_with(passed) => {
                let is_passed = |step: usize| passed.contains(&names[step]);
                let furthest = (0..names.len()).rfind(|&step| is_passed(step) && self.steps[step] != Step::Ad);
                // A new board is worth going back for, and a new probe is not.
                let is_due = |step: usize| matches!(self.steps[step], Step::Board(_)) || Some(step) > furthest;
                (0..names.len()).find(|&step| !is_passed(step) && is_due(step))
            }
            Some(_) => Some(place.step),
            None => Some(place.step + usize::from(self.sharing_step().is_some_and(|step| step < place.step))),
        };
        first_new.unwrap_or(usize::MAX).min(self.steps.len() - 1)
    }

    /// The picked prediction on the shared-tray rule. A place that only counts its steps is older than that one.
    fn sharing_step(&self) -> Option<usize> {
        let last = self.positions.len().checked_sub(1).filter(|_| self.study.positions.is_empty())?;
        self.prediction(last).filter(|(position, level)| position.tests_sharing(level)).map(|_| self.afterwards + last)
    }

    /// Returns whether there was one.
    pub(super) fn take_up_place(&mut self, vault: &mut Vault) -> bool {
        let Some(place) = vault.read::<Place>(&key(PLACES, &self.study)) else { return false };
        if let Some(plan) = self.study.plans().into_iter().find(|plan| plan.arm == place.arm) {
            self.enrol(plan);
        }
        self.place = self.step_of(&place);
        (self.extras, self.wants_extra) = (place.extras, place.wants_extra && self.step() == Step::End);
        self.was_asked_more = place.was_asked_more || place.wants_extra || place.extras > 0;
        true
    }

    /// Whether another tab has gone further.
    pub(super) fn is_overtaken(&self, vault: &mut Vault) -> bool {
        let stored: Option<Place> = vault.read(&key(PLACES, &self.study));
        let own = (self.place, self.was_asked_more, self.extras);
        stored.is_some_and(|place| (self.step_of(&place), place.was_asked_more, place.extras) > own)
    }
}

impl Kit {
    pub(super) fn save_place(&mut self) {
        let Some(run) = &self.run else { return };
        let passed = Some(run.steps[..run.place].iter().map(|&step| run.name_of(step)).collect());
        let (extras, wants_extra, was_asked_more) = (run.extras, run.wants_extra, run.was_asked_more);
        let place = Place { step: run.place, extras, wants_extra, passed, arm: run.plan.arm.clone(), was_asked_more };
        self.vault.write(&key(PLACES, &run.study), &place);
        if run.is_over(self.tester()) {
            self.vault.remove::<UnfinishedStudy>(UnfinishedStudy::KEY);
        } else {
            self.vault.write(UnfinishedStudy::KEY, &UnfinishedStudy(run.route.clone()));
        }
    }
}
