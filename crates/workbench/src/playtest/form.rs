//! The Study tab's form as it is typed and stored.

use pinbloom_core::level::{Lineup, link};
use pinbloom_playtest::study::{FIRST_SESSION_BOARDS, Marks, OfferPlan, Study};
use pinbloom_shell::storage::Saved;
use serde::{Deserialize, Serialize};

use super::Finished;
use crate::Desk;
use crate::drafts::DraftId;

const KEY: &str = "pinbloom:workbench:study";

/// One of a study's boards. It travels as text, which is all that an option can hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Entry {
    /// Whatever the draft is when the study is sent.
    Draft(DraftId),
    /// A bundled board's id or a board's link, as a study's file has it.
    Fixed(String),
}

impl From<Entry> for String {
    fn from(entry: Entry) -> Self {
        match entry {
            Entry::Draft(id) => format!("#{id}"),
            Entry::Fixed(board) => board,
        }
    }
}

impl From<String> for Entry {
    fn from(text: String) -> Self {
        text.strip_prefix('#').and_then(|id| id.parse().ok()).map_or(Self::Fixed(text), Self::Draft)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Name(String),
    /// As typed, so it may not be a number.
    Round(String),
    Add(Entry),
    Remove(Entry),
    Raise(Entry),
    Hint(bool),
    FiveSecond(bool),
    Prediction(bool),
    Questions(bool),
    OneMore(bool),
    Offer(OfferPlan),
    /// A place in [`Marks::NAMES`], and what is typed there.
    Mark(usize, String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// All but the boards, the round and the marks.
    pub study: Study,
    pub boards: Vec<Entry>,
    /// Numbers are kept as typed, so that a field can be empty on the way to one.
    pub round: String,
    pub marks: [String; Marks::NAMES.len()],
}

impl Saved for Form {}

impl Form {
    pub fn fresh(lineup: &Lineup) -> Self {
        let boards = lineup.boards.iter().take(FIRST_SESSION_BOARDS).map(|board| board.id.clone()).collect();
        Self::of(Study { name: "first-look".into(), boards, ..Study::default() }, &[])
    }

    /// A board that is the very image of a draft is taken to be that draft, and so follows its edits.
    pub(super) fn of(study: Study, drafts: &[Finished]) -> Self {
        let links: Vec<_> = drafts.iter().map(|draft| (link::write("", &draft.level, &[]), draft.id)).collect();
        let entry = |board: String| match links.iter().find(|(link, _)| *link == board) {
            Some(&(_, id)) => Entry::Draft(id),
            None => Entry::Fixed(board),
        };
        Self {
            boards: study.boards_played().into_iter().map(entry).collect(),
            round: study.round.to_string(),
            marks: study.marks.values().map(|mark| mark.to_string()),
            study: Study { boards: Vec::new(), ..study },
        }
    }

    /// Afresh, so that it has another window's changes.
    pub(super) fn read(desk: &mut Desk) -> Option<Self> {
        desk.drafts.vault().read(KEY)
    }

    pub(super) fn write(&self, desk: &mut Desk) {
        desk.drafts.vault().write(KEY, self);
    }

    pub fn change(&mut self, change: Change) {
        let (study, before) = (&mut self.study, self.boards.clone());
        match change {
            Change::Name(name) => study.name = name.to_ascii_lowercase().replace([' ', '_'], "-"),
            Change::Round(text) => self.round = text,
            Change::Mark(place, text) => _ = self.marks.get_mut(place).map(|mark| *mark = text),
            Change::Add(entry) => self.boards.extend(Some(entry).filter(|entry| !before.contains(entry))),
            Change::Remove(entry) => self.boards.retain(|other| *other != entry),
            Change::Raise(entry) => {
                if let Some(place @ 1..) = before.iter().position(|other| *other == entry) {
                    self.boards.swap(place - 1, place);
                }
            }
            Change::Hint(on) => study.hint = on,
            Change::FiveSecond(on) => study.probes.five_second = on,
            Change::Prediction(on) => study.probes.prediction = on,
            Change::Questions(on) => study.probes.questions = on,
            Change::OneMore(on) => study.probes.one_more = on,
            Change::Offer(plan) => study.offer = plan,
        }
        // A set position names its board by place, so it moves with the board, or goes with it.
        study.positions.retain_mut(|position| {
            let board = position.board.checked_sub(1).and_then(|place| before.get(place));
            let place = self.boards.iter().position(|entry| Some(entry) == board);
            place.inspect(|place| position.board = place + 1).is_some()
        });
    }

    /// The study with these boards, if its numbers are numbers.
    pub fn study_of(&self, boards: Vec<String>) -> Result<Study, String> {
        let round = self.round.trim().parse().map_err(|_| "the round must be a whole number from 1 to 255")?;
        let mut marks = [0; Marks::NAMES.len()];
        for (mark, typed) in marks.iter_mut().zip(&self.marks) {
            *mark = typed.trim().parse().map_err(|_| "each pass mark must be a whole number up to 255")?;
        }
        Ok(Study { round, marks: marks.into(), boards, ..self.study.clone() })
    }
}
