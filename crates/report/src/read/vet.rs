//! What an event must hold to count, whatever kind of file brought it.

use pinbloom_playtest::record::{Event, Kind};
use pinbloom_playtest::study::{Marks, question};

use super::{cell, quoted};

/// Puts a choice in its recorded form. Returns what keeps the event from counting, if anything does.
pub fn event(event: &mut Event) -> Option<String> {
    match event.event {
        Kind::Answer => answer(event),
        Kind::Prediction if event.correct.is_none() => {
            Some("a prediction does not say whether it was correct, so it is not counted".to_owned())
        }
        Kind::Miss if event.x.is_none() || event.y.is_none() => {
            Some("a miss lacks its place, so it is not drawn".to_owned())
        }
        Kind::StudyStart => {
            let marks = event.marks.as_deref().filter(|marks| Marks::parse(marks).is_none());
            marks.map(|marks| format!("marks cannot be {}, so they are not used", quoted(marks)))
        }
        _ => None,
    }
}

fn answer(event: &mut Event) -> Option<String> {
    let (Some(name), Some(answer)) = (&event.question, &event.answer) else {
        return Some("an answer lacks its question or its words, so it is not counted".to_owned());
    };
    // A designer's own question is whatever its answers say it is.
    let is_asked = |question: &&question::Question| question.name.eq_ignore_ascii_case(name.trim());
    let question = question::ALL.into_iter().find(is_asked).filter(|_| event.prompt.is_none())?;
    event.question = Some(question.name.into());
    if question.choices.is_empty() {
        return None;
    }
    // Tools that guess a column's type turn yes and no into true and false.
    let word = cell::truth(answer).map_or(answer.trim(), |truth| if truth { "yes" } else { "no" });
    let Some(&choice) = question.choices.iter().find(|choice| choice.eq_ignore_ascii_case(word)) else {
        let choices = question.choices.join(", ");
        return Some(format!("{} {} is none of {choices}, so it is not counted", question.name, quoted(answer)));
    };
    event.answer = Some(choice.into());
    None
}
