//! A designer's own questions, as their answers describe them.

use pinbloom_playtest::record::Kind;
use pinbloom_playtest::record::event::unlisted;
use pinbloom_playtest::study::own_question::{MAX_CHOICES, MAX_QUESTIONS};

use super::figures::{Figure, among, figure};
use super::{Round, Tester, read};

pub struct OwnQuestion<'a> {
    pub id: &'a str,
    pub text: &'a str,
    /// None means the tester's own words.
    pub choices: Vec<String>,
}

impl<'a> OwnQuestion<'a> {
    /// In the order of the first tester to answer each.
    pub fn all_in(round: &Round<'a>) -> Vec<Self> {
        let mut questions: Vec<Self> = Vec::new();
        for event in round.testers.iter().flat_map(|tester| tester.events(Kind::Answer)) {
            let Some((id, text)) = event.question.as_deref().zip(event.prompt.as_deref()) else { continue };
            // An edited study may have had more than one can, but no file may make the report quadratic.
            if questions.len() < 4 * MAX_QUESTIONS && !questions.iter().any(|known| known.id.eq_ignore_ascii_case(id)) {
                let choices = unlisted(event.choices.as_deref()).into_iter().take(MAX_CHOICES).collect();
                questions.push(Self { id, text, choices });
            }
        }
        questions
    }

    /// Its name in the CSV, which no fixed question has.
    pub fn key(&self) -> String {
        format!("own_{}", self.id)
    }

    /// The place of the choice that a tester made. A spreadsheet may have turned Yes into TRUE.
    fn choice_of(&self, tester: &Tester) -> Option<usize> {
        let answer = tester.reply(self.id, true)?.trim();
        let exact = self.choices.iter().position(|choice| choice.eq_ignore_ascii_case(answer));
        exact.or_else(|| {
            self.choices
                .iter()
                .position(|choice| read::truth(answer).is_some_and(|truth| read::truth(choice) == Some(truth)))
        })
    }

    pub fn shares(&self, testers: &[&Tester]) -> Vec<Figure> {
        let share = |(place, choice): (usize, &String)| {
            let estimate = among(testers, |tester| self.choice_of(tester).map(|chosen| chosen == place));
            figure(format!("{}_{}", self.key(), place + 1), format!("{} {choice}", self.text), estimate)
        };
        self.choices.iter().enumerate().map(share).collect()
    }

    /// Free text, and any answer that is none of the choices because the study was edited.
    pub fn words<'r>(&self, round: &'r Round<'a>) -> Vec<(&'r Tester<'a>, &'a str)> {
        let writers = round.testers.iter().filter(|tester| self.choice_of(tester).is_none());
        writers.filter_map(|tester| Some((tester, tester.reply(self.id, true)?))).collect()
    }
}
