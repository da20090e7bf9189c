//! The Study tab: a playtest's definition, edited as a form.

use maud::Markup;
use pinbloom_core::level::link as board_link;
use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{Marks, OfferPlan, Study, link};
use pinbloom_shell::{Handover, Parcel};
use serde::{Deserialize, Serialize};

use super::{Finished, authoring_seconds, finished_drafts};
use crate::{Desk, File, Tab, widgets};

pub(super) const LINK_FIELD: &str = "study-link";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Name(String),
    /// As typed, so it may not be a number.
    Round(String),
    Add(Pick),
    Remove(usize),
    Raise(usize),
    Hint(bool),
    FiveSecond(bool),
    Prediction(bool),
    Questions(bool),
    OneMore(bool),
    Offer(OfferPlan),
    /// A place in [`Marks::NAMES`], and what is typed there.
    Mark(usize, String),
    Copy,
    Share,
    Download,
}

/// An entry in the list of boards to add. It travels as text, which is all that an option can hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Pick {
    Nothing,
    /// A place among the finished drafts.
    Draft(usize),
    Bundled(String),
}

impl From<Pick> for String {
    fn from(pick: Pick) -> Self {
        match pick {
            Pick::Nothing => Self::new(),
            Pick::Draft(place) => format!("#{place}"),
            Pick::Bundled(id) => id,
        }
    }
}

impl From<String> for Pick {
    fn from(text: String) -> Self {
        match text.strip_prefix('#').and_then(|place| place.parse().ok()) {
            Some(place) => Self::Draft(place),
            None if text.is_empty() => Self::Nothing,
            None => Self::Bundled(text),
        }
    }
}

#[derive(Default)]
pub(crate) struct StudyTab {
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

    pub fn act(&mut self, action: Action, desk: &mut Desk) {
        self.notice = None;
        let study = &mut self.study;
        match action {
            Action::Name(name) => study.name = name.to_ascii_lowercase().replace([' ', '_'], "-"),
            Action::Round(text) => self.type_number(0, text),
            Action::Mark(place, text) => self.type_number(place.saturating_add(1), text),
            Action::Add(pick) => {
                let board = match pick {
                    Pick::Nothing => None,
                    Pick::Draft(place) => self.drafts.get(place).map(|draft| board_link::write("", &draft.level, &[])),
                    Pick::Bundled(id) => Some(id),
                };
                study.boards.extend(board.filter(|board| !study.boards.contains(board)));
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
            Action::Hint(on) => study.hint = on,
            Action::FiveSecond(on) => study.probes.five_second = on,
            Action::Prediction(on) => study.probes.prediction = on,
            Action::Questions(on) => study.probes.questions = on,
            Action::OneMore(on) => study.probes.one_more = on,
            Action::Offer(plan) => study.offer = plan,
            Action::Copy => self.hand_link(Parcel::Copy, desk),
            Action::Share => self.hand_link(Parcel::Share, desk),
            Action::Download => {
                if let Ok(study) = self.finished(desk) {
                    let (name, text) = (format!("{}.json", study.name), study.to_json());
                    desk.hand(Parcel::Download { name, media_type: "application/json", text });
                }
            }
        }
    }

    fn hand_link(&self, parcel: fn(String) -> Parcel, desk: &mut Desk) {
        if let Ok(study) = self.finished(desk) {
            desk.hand(parcel(Self::link(&study, desk).0));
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
    fn shown(&mut self, desk: &mut Desk) {
        self.drafts = finished_drafts(desk);
        if self.typed.is_empty() {
            self.open(Study { name: "first-look".into(), ..Study::default() }, desk);
        }
    }

    fn pasted(&mut self, text: &str, desk: &mut Desk) {
        let study = link::read(text).and_then(|target| match target {
            Target::Whole(study) => Ok(study),
            Target::File(name) => Err(format!("that link only names a file; open {name}.json itself")),
        });
        self.reopen(study, desk);
    }

    fn given(&mut self, files: Vec<File>, desk: &mut Desk) {
        for file in files {
            let study = Study::read(&file.bytes.unwrap_or_default(), file.name.trim_end_matches(".json"));
            self.reopen(study.map_err(|cause| format!("cannot open {}: {cause}", file.name)), desk);
        }
    }

    fn handed(&mut self, handover: Handover, desk: &mut Desk) {
        match handover {
            Handover::Copied => self.notice = Some("Copied.".into()),
            Handover::Failed => desk.focus(LINK_FIELD),
            Handover::Shared | Handover::Downloaded | Handover::Cancelled => {}
        }
    }

    fn view(&self, desk: &Desk) -> Markup {
        super::study_view::form(self, desk)
    }
}
