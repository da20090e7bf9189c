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
            Some(passed) if !names.starts_with(passed) => names.iter().position(|name| !passed.contains(name)),
            _ => Some(place.step),
        };
        first_new.unwrap_or(usize::MAX).min(self.steps.len() - 1)
    }

    /// Returns whether there was one.
    pub(super) fn take_up_place(&mut self, vault: &mut Vault) -> bool {
        let Some(place) = vault.read(&key(PLACES, &self.study)) else { return false };
        self.place = self.step_of(&place);
        (self.extras, self.wants_extra) = (place.extras, place.wants_extra && self.step() == Step::End);
        true
    }

    /// Whether another tab has gone further.
    pub(super) fn is_overtaken(&self, vault: &mut Vault) -> bool {
        let stored: Option<Place> = vault.read(&key(PLACES, &self.study));
        stored.is_some_and(|place| (self.step_of(&place), place.extras) > (self.place, self.extras))
    }
}

impl Kit {
    pub(super) fn save_place(&mut self) {
        let Some(run) = &self.run else { return };
        let passed = Some(run.steps[..run.place].iter().map(|&step| run.name_of(step)).collect());
        let place = Place { step: run.place, extras: run.extras, wants_extra: run.wants_extra, passed };
        self.vault.write(&key(PLACES, &run.study), &place);
        if run.step() == Step::End {
            self.vault.remove::<UnfinishedStudy>(UnfinishedStudy::KEY);
        } else {
            self.vault.write(UnfinishedStudy::KEY, &UnfinishedStudy(run.route.clone()));
        }
    }
}
