//! The Study tab: a playtest's definition, edited as a form.

use maud::Markup;
use pinbloom_core::level::link as board_link;
use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{Marks, OfferPlan, Study, link};
use serde::{Deserialize, Serialize};

use super::{Finished, authoring_seconds, finished_drafts};
use crate::{Desk, Effect, Event, Handover, Tab, widgets};

pub(super) const LINK_FIELD: &str = "study-link";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Name,
    Round,
    /// The value is a bundled board's id, or `#` and a place among the finished drafts.
    Add,
    Remove(usize),
    Raise(usize),
    Hint,
    FiveSecond,
    Prediction,
    Questions,
    OneMore,
    Offer,
    /// A place in [`Marks::NAMES`].
    Mark(usize),
    Copy,
    Share,
    Download,
}

#[derive(Default)]
pub struct StudyTab {
    pub(super) study: Study,
    pub(super) drafts: Vec<Finished>,
    /// The round and then each mark as typed, so that a field can be empty on the way to a number.
    pub(super) typed: Vec<String>,
    pub(super) notice: Option<String>,
}

impl StudyTab {
    fn open(&mut self, mut study: Study, desk: &Desk) {
        study.boards = study.boards_in(&desk.site.lineup);
        let marks = study.marks.values().map(|mark| mark.to_string());
        self.typed = [study.round.to_string()].into_iter().chain(marks).collect();
        self.study = study;
    }

    /// The study as the form stands, or what is wrong with it.
    pub(super) fn finished(&self, desk: &Desk) -> Result<Study, String> {
        let numbers: Option<Vec<u8>> = self.typed.iter().map(|text| text.trim().parse().ok()).collect();
        let numbers: Option<[u8; 9]> = numbers.and_then(|numbers| numbers.try_into().ok());
        let [round, marks @ ..] = numbers.ok_or("the round and each mark must be a whole number up to 255")?;
        let mut study = Study { round: round.into(), marks: Marks::from(marks), ..self.study.clone() };
        if study.boards.is_empty() {
            return Err("add at least one board".to_owned());
        }
        // The default needs no room in the link.
        if study.boards == Study::default().boards_in(&desk.site.lineup) {
            study.boards.clear();
        }
        if study.authoring_seconds.is_empty() {
            study.authoring_seconds = authoring_seconds(&self.drafts);
        }
        study.check().map(|()| study)
    }

    /// The link, and whether it needs the study's file on the site.
    pub(super) fn link(study: &Study, desk: &Desk) -> (String, bool) {
        let whole = link::whole(&desk.site.address, study);
        whole.map_or_else(|| (link::to_file(&desk.site.address, study), true), |link| (link, false))
    }

    fn act(&mut self, action: Action, value: String, desk: &mut Desk) {
        let (study, on) = (&mut self.study, value == "true");
        match action {
            Action::Name => study.name = value.to_ascii_lowercase().replace([' ', '_'], "-"),
            Action::Round => self.type_number(0, value),
            Action::Mark(place) => self.type_number(place.saturating_add(1), value),
            Action::Add => {
                let draft = value.strip_prefix('#').and_then(|place| self.drafts.get(place.parse::<usize>().ok()?));
                let board = draft.map_or(value, |draft| board_link::write("", &draft.level, &[]));
                if !board.is_empty() && !study.boards.contains(&board) {
                    study.boards.push(board);
                }
            }
            // Set positions name boards by place, so they do not survive a change of order.
            Action::Remove(place) if place < study.boards.len() => {
                study.boards.remove(place);
                study.positions.clear();
            }
            Action::Raise(place) if (1..study.boards.len()).contains(&place) => {
                study.boards.swap(place - 1, place);
                study.positions.clear();
            }
            Action::Remove(_) | Action::Raise(_) => {}
            Action::Hint => study.hint = on,
            Action::FiveSecond => study.probes.five_second = on,
            Action::Prediction => study.probes.prediction = on,
            Action::Questions => study.probes.questions = on,
            Action::OneMore => study.probes.one_more = on,
            Action::Offer => {
                study.offer =
                    value.parse().ok().and_then(|at: usize| OfferPlan::ALL.get(at).copied()).unwrap_or_default();
            }
            Action::Copy | Action::Share | Action::Download => {
                let Ok(study) = self.finished(desk) else { return };
                let (link, _) = Self::link(&study, desk);
                let (name, text) = (format!("{}.json", study.name), study.to_json());
                desk.effects.push(match action {
                    Action::Copy => Effect::Copy(link),
                    Action::Share => Effect::Share(link),
                    _ => Effect::Download { name, media_type: "application/json", text },
                });
            }
        }
    }

    fn type_number(&mut self, place: usize, text: String) {
        if let Some(typed) = self.typed.get_mut(place) {
            *typed = text;
        }
    }

    fn reopen(&mut self, study: Result<Study, String>, desk: &Desk) {
        match study {
            Ok(study) => self.open(study, desk),
            Err(cause) => self.notice = Some(widgets::sentence(&cause)),
        }
    }
}

impl Tab for StudyTab {
    fn name(&self) -> &'static str {
        "Study"
    }

    fn update(&mut self, event: Event, desk: &mut Desk) {
        match event {
            Event::Shown => {
                self.drafts = finished_drafts(desk);
                if self.typed.is_empty() {
                    self.open(Study { name: "first-look".into(), ..Study::default() }, desk);
                }
            }
            Event::Act { action, value } => {
                self.notice = None;
                widgets::action(&action).into_iter().for_each(|action| self.act(action, value.clone(), desk));
            }
            Event::Pasted(text) => {
                let study = link::read(&text).and_then(|target| match target {
                    Target::Whole(study) => Ok(study),
                    Target::File(name) => Err(format!("that link only names a file; open {name}.json itself")),
                });
                self.reopen(study, desk);
            }
            Event::Files(files) => {
                for file in files {
                    let study = Study::read(&file.bytes.unwrap_or_default(), file.name.trim_end_matches(".json"));
                    self.reopen(study.map_err(|cause| format!("cannot open {}: {cause}", file.name)), desk);
                }
            }
            Event::Handed(Handover::Copied) => self.notice = Some("Copied.".into()),
            Event::Handed(Handover::Failed) => desk.effects.push(Effect::Focus(LINK_FIELD)),
            _ => {}
        }
    }

    fn view(&self, desk: &Desk) -> Markup {
        super::study_view::form(self, desk)
    }
}
