//! The Study tab's form as it is typed and stored.

use pinbloom_core::level::{Lineup, is_name};
use pinbloom_playtest::study::{Arm, FIRST_SESSION_BOARDS, Marks, OfferPlan, OwnQuestion, Study};
use pinbloom_shell::storage::Saved;
use serde::{Deserialize, Serialize};

use super::Finished;
use super::arms::{ArmChange, ArmForm};
use super::board_list::Entry;
use super::questions::{QuestionChange, QuestionForm};
use crate::Desk;

const KEY: &str = "pinbloom:workbench:study";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Name(String),
    /// As typed, so it may not be a number.
    Round(String),
    Hint(bool),
    FiveSecond(bool),
    Prediction(bool),
    Questions(bool),
    OneMore(bool),
    Offer(OfferPlan),
    /// A tag, or nothing for each tester's own.
    Language(String),
    /// A place in [`Marks::NAMES`], and what is typed there.
    Mark(usize, String),
    AddArm,
    Arm(usize, ArmChange),
    RemoveArm(usize),
    AddQuestion,
    Question(usize, QuestionChange),
    RemoveQuestion(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// All but what follows.
    pub study: Study,
    pub boards: Vec<Entry>,
    /// Numbers are kept as typed, so that a field can be empty on the way to one.
    pub round: String,
    pub marks: [String; Marks::NAMES.len()],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arms: Vec<ArmForm>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<QuestionForm>,
}

impl Saved for Form {}

impl Form {
    pub fn fresh(lineup: &Lineup) -> Self {
        let boards = lineup.boards.iter().take(FIRST_SESSION_BOARDS).map(|board| board.id.clone()).collect();
        Self::of(Study { name: "first-look".into(), boards, ..Study::default() }, &[])
    }

    pub(super) fn of(mut study: Study, drafts: &[Finished]) -> Self {
        let entries = |boards: Vec<String>| boards.into_iter().map(|board| Entry::of(board, drafts)).collect();
        let arm = |mut arm: Arm| ArmForm { boards: arm.boards.take().map(entries), arm };
        let question = |question: OwnQuestion| {
            let after = question.after.clone().map(|board| Entry::of(board, drafts));
            QuestionForm::of(question, after)
        };
        Self {
            boards: entries(study.boards_played()),
            round: study.round.to_string(),
            marks: study.marks.values().map(|mark| mark.to_string()),
            arms: study.arms.drain(..).map(arm).collect(),
            questions: study.questions.drain(..).map(question).collect(),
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
        let study = &mut self.study;
        match change {
            Change::Name(name) => study.name = name.to_ascii_lowercase().replace([' ', '_'], "-"),
            Change::Round(text) => self.round = text,
            Change::Mark(place, text) => _ = self.marks.get_mut(place).map(|mark| *mark = text),
            Change::Hint(on) => study.hint = on,
            Change::FiveSecond(on) => study.probes.five_second = on,
            Change::Prediction(on) => study.probes.prediction = on,
            Change::Questions(on) => study.probes.questions = on,
            Change::OneMore(on) => study.probes.one_more = on,
            Change::Language(tag) => study.language = Some(tag.trim().to_owned()).filter(|tag| !tag.is_empty()),
            Change::Offer(plan) => study.offer = plan,
            // One arm alone compares nothing.
            Change::AddArm => {
                (0..if self.arms.is_empty() { 2 } else { 1 }).for_each(|_| self.arms.push(ArmForm::after(&self.arms)))
            }
            Change::Arm(place, change) => _ = self.arms.get_mut(place).map(|arm| arm.change(change, &self.boards)),
            Change::RemoveArm(place) => _ = (place < self.arms.len()).then(|| self.arms.remove(place)),
            Change::AddQuestion => self.questions.push(QuestionForm::after(&self.questions)),
            Change::Question(place, change) => {
                _ = self.questions.get_mut(place).map(|question| question.change(change))
            }
            Change::RemoveQuestion(place) => _ = (place < self.questions.len()).then(|| self.questions.remove(place)),
        }
    }

    /// The study's list of boards, and then each arm's, which is empty if it has none of its own.
    pub fn lists(&self) -> impl Iterator<Item = &[Entry]> {
        [&self.boards[..]].into_iter().chain(self.arms.iter().map(|arm| arm.boards.as_deref().unwrap_or_default()))
    }

    /// `list` is a place in [`Form::lists`].
    pub fn relist(&mut self, list: usize, edit: impl FnOnce(&mut Vec<Entry>)) {
        let before = self.boards.clone();
        match list.checked_sub(1) {
            Some(arm) => _ = self.arms.get_mut(arm).and_then(|arm| arm.boards.as_mut()).map(edit),
            None => edit(&mut self.boards),
        }
        // A set position names its board by place, so it moves with the board, or goes with it.
        self.study.positions.retain_mut(|position| {
            let board = position.board.checked_sub(1).and_then(|place| before.get(place));
            let place = self.boards.iter().position(|entry| Some(entry) == board);
            place.inspect(|place| position.board = place + 1).is_some()
        });
    }

    /// Whether anyone meets the study's own list of boards.
    pub fn uses_shared_boards(&self) -> bool {
        self.arms.is_empty() || !self.study.positions.is_empty() || self.arms.iter().any(|arm| arm.boards.is_none())
    }

    /// The study, if its numbers are numbers. `lists` has what a link says for each board of [`Form::lists`].
    pub fn study_of(&self, lists: Vec<Vec<String>>) -> Result<Study, String> {
        let round = self.round.trim().parse().map_err(|_| "the round must be a whole number from 1 to 255")?;
        let mut marks = [0; Marks::NAMES.len()];
        for (mark, typed) in marks.iter_mut().zip(&self.marks) {
            *mark = typed.trim().parse().map_err(|_| "each pass mark must be a whole number up to 255")?;
        }
        let named = |entry: &Entry| {
            let mut boards = self.lists().zip(&lists).flat_map(|(entries, boards)| entries.iter().zip(boards));
            match (boards.find(|(known, _)| *known == entry), entry) {
                (Some((_, board)), _) => board.clone(),
                (None, Entry::Fixed(id)) if is_name(id) => id.clone(),
                (None, _) => "a removed board".into(),
            }
        };
        let question =
            |form: &QuestionForm| OwnQuestion { after: form.after.as_ref().map(named), ..form.question.clone() };
        let arm = |(form, boards): (&ArmForm, &Vec<String>)| Arm {
            boards: form.boards.as_ref().map(|_| boards.clone()),
            ..form.arm.clone()
        };
        Ok(Study {
            round,
            marks: marks.into(),
            boards: lists.first().cloned().unwrap_or_default(),
            arms: self.arms.iter().zip(lists.iter().skip(1)).map(arm).collect(),
            questions: self.questions.iter().map(question).collect(),
            ..self.study.clone()
        })
    }
}
