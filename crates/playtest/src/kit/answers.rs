//! Recording what a tester answers and predicts.

use super::{Kit, Run, Step};
use crate::record::event::{listed, spaced};
use crate::record::{Event, Kind};
use crate::study::question::{self, MAX_WORDS_CHARS, Question};
use crate::study::{Forecast, OwnQuestion, SHARED_TRAY_PROBE, Wording};

fn to_fixed(question: &Question) -> Event {
    Event { question: Some(question.name.into()), ..Event::of(Kind::Answer) }
}

/// The report sees no study's file, so the answer brings its question along.
fn to_own(question: &OwnQuestion) -> Event {
    Event {
        question: Some(question.id.trim().into()),
        prompt: Some(question.text.source().into()),
        choices: listed(question.choices.iter().map(Wording::source)),
        ..Event::of(Kind::Answer)
    }
}

impl Kit {
    /// The event for an answer at this step, and the choices that it takes.
    fn asked(&self, step: Step) -> Option<(Event, Vec<&str>)> {
        Some(match step {
            Step::Ask(question) => (to_fixed(question), question.choices.into()),
            Step::Offer => (to_fixed(&question::OFFER), question::OFFER.choices.into()),
            Step::Own(place) => {
                let question = self.run.as_ref()?.own_question(place)?;
                (to_own(question), question.choices.iter().map(Wording::source).collect())
            }
            _ => return None,
        })
    }

    pub(super) fn submit(&mut self, step: Step) {
        if let Some((event, _)) = self.asked(step).filter(|(_, choices)| choices.is_empty()) {
            let words: String = self.typed.trim().chars().take(MAX_WORDS_CHARS).collect();
            self.answer(event, &words);
        }
    }

    pub(super) fn choose(&mut self, step: Step, choice: &str) {
        if let Step::Predict(place) = step {
            self.predict(place, choice);
        } else if let Some((event, _)) = self.asked(step).filter(|(_, choices)| choices.contains(&choice)) {
            self.answer(event, choice);
        }
    }

    fn answer(&mut self, event: Event, answer: &str) {
        if !answer.is_empty() {
            self.record_in_study(Event { answer: Some(answer.into()), ..event });
        }
        self.pass(1);
    }

    fn predict(&mut self, place: usize, choice: &str) {
        let Some((run, forecast)) = self.run.as_ref().zip(Forecast::named(choice)) else { return };
        let Some((position, level)) = run.prediction(place) else { return };
        let truths = position.on(level).map(|(state, pin)| Forecast::truths(level, &state, pin)).unwrap_or_default();
        let event = Event {
            pin: Some(position.pin),
            path: Some(spaced(&position.moves)).filter(|path| !path.is_empty()),
            question: truths.first().map(|truth| truth.name().into()),
            answer: Some(forecast.name().into()),
            correct: Some(truths.contains(&forecast)),
            probe: position.tests_sharing(level).then(|| SHARED_TRAY_PROBE.into()),
            ..Event::of(Kind::Prediction)
        };
        self.record(&Run::on_board(run.context(self.tester()), level), event);
        self.pass(1);
    }
}
