//! A designer's own questions, as they are typed and shown.

use maud::{Markup, html};
use pinbloom_playtest::study::own_question::{MAX_QUESTION_CHARS, MAX_QUESTIONS};
use pinbloom_playtest::study::{MAX_NAME_CHARS, OwnQuestion, Wording};
use serde::{Deserialize, Serialize};

use super::board_list::Entry;
use super::study::{Change, StudyTab};
use crate::widgets::{button, choice, icon_button, input, text_field};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionForm {
    /// All but the board that it follows.
    pub question: OwnQuestion,
    /// Kept as typed, so that a space or a line can be on its way to a word.
    text: String,
    choices: String,
    pub after: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum QuestionChange {
    Id(String),
    Text(String),
    /// One a line.
    Choices(String),
    /// An [`Entry`], or nothing for the end.
    After(String),
}

impl QuestionForm {
    pub fn of(question: OwnQuestion, after: Option<Entry>) -> Self {
        let choices = question.choices.iter().map(Wording::source).collect::<Vec<_>>().join("\n");
        Self { text: question.text.source().into(), choices, after, question: OwnQuestion { after: None, ..question } }
    }

    /// One with an id that the others lack.
    pub fn after(others: &[Self]) -> Self {
        let id =
            (1..).map(|number| format!("q{number}")).find(|id| others.iter().all(|other| other.question.id != *id));
        Self::of(OwnQuestion { id: id.unwrap_or_default(), ..OwnQuestion::default() }, None)
    }

    pub fn change(&mut self, change: QuestionChange) {
        match change {
            QuestionChange::Id(id) => self.question.id = id,
            QuestionChange::Text(text) => {
                self.question.text.reword(text.trim().into());
                self.text = text;
            }
            QuestionChange::Choices(lines) => {
                // A choice that stays keeps its translations.
                let known = |line: &str| self.question.choices.iter().find(|choice| choice.source() == line).cloned();
                let choices = lines.lines().map(str::trim).filter(|line| !line.is_empty());
                self.question.choices = choices.map(|line| known(line).unwrap_or_else(|| line.into())).collect();
                self.choices = lines;
            }
            QuestionChange::After(entry) => self.after = (!entry.is_empty()).then(|| entry.into()),
        }
    }
}

/// When a question can be asked.
fn moments(tab: &StudyTab, chosen: &str) -> Vec<(String, String)> {
    let mut moments = vec![(String::new(), "At the end".to_owned())];
    let boards = tab
        .lists
        .iter()
        .flat_map(|list| &list.rows)
        .map(|row| (row.entry.clone().into(), format!("After {}", row.name)));
    let as_written = format!("After {}", if chosen.contains('#') { "a board that was removed" } else { chosen });
    for (entry, label) in boards.chain([(chosen.to_owned(), as_written)]) {
        if moments.iter().all(|known| known.0 != entry) {
            moments.push((entry, label));
        }
    }
    moments
}

pub(super) fn card(tab: &StudyTab) -> Markup {
    html! {
        section.card.stack {
            h2 { "Your own questions" }
            @for (place, form) in tab.form.questions.iter().enumerate() {
                @let change = |change| Change::Question(place, change);
                @let after = form.after.clone().map(String::from).unwrap_or_default();
                div.stack.item role="group" aria-label={ "Question " (place + 1) } {
                    div.row.adding {
                        (text_field("Question", &form.text, MAX_QUESTION_CHARS, |text| change(QuestionChange::Text(text))))
                        (icon_button("bin", &format!("Remove question {}", place + 1), Change::RemoveQuestion(place), true))
                    }
                    label.field {
                        span { "Choices, one a line; none for free text" }
                        textarea dir="auto" rows="3" data-input=(input(String::new(), |lines| change(QuestionChange::Choices(lines)))) { "\n" (form.choices) }
                    }
                    div.row {
                        (choice("Asked", &moments(tab, &after), after.clone(), |entry| change(QuestionChange::After(entry))))
                        (text_field("Id", &form.question.id, MAX_NAME_CHARS, |id| change(QuestionChange::Id(id))))
                    }
                }
            }
            @if tab.form.questions.len() < MAX_QUESTIONS { (button("", "plus", "Add a question", Change::AddQuestion)) }
        }
    }
}
