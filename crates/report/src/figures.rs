//! The measures of a group of testers. The page and the CSV both print these, so they cannot disagree.

use pinbloom_playtest::record::{Event, Kind};
use pinbloom_playtest::study::question::Question;
use pinbloom_playtest::study::{FIRST_SESSION_BOARDS, Forecast, SHARED_TRAY_PROBE, question};

use super::stats::counted;
use super::{Estimate, Round, Tester, Unit};

/// The design's target for the first five boards.
pub const FIRST_SESSION_MINUTES: f64 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Its name in the CSV.
    pub key: String,
    pub label: String,
    pub estimate: Estimate,
}

pub fn figure(key: impl Into<String>, label: impl Into<String>, estimate: Estimate) -> Figure {
    Figure { key: key.into(), label: label.into(), estimate }
}

type Group<'a> = [&'a Tester<'a>];

/// The rate among the testers for whom `outcome` has an answer.
pub fn among(testers: &Group, outcome: impl Fn(&Tester) -> Option<bool>) -> Estimate {
    Estimate::rate(testers.iter().filter_map(|tester| outcome(tester)))
}

fn of_all(testers: &Group, outcome: impl Fn(&Tester) -> bool) -> Estimate {
    among(testers, |tester| Some(outcome(tester)))
}

/// Of those who were shown the button.
pub fn one_more(testers: &Group) -> Estimate {
    let was_offered =
        |tester: &Tester| tester.events(Kind::StudyComplete).any(|event| event.question.as_deref() == Some("one_more"));
    among(testers, |tester| was_offered(tester).then(|| tester.did(Kind::OneMore)))
}

pub fn funnel(round: &Round, testers: &Group) -> Vec<Figure> {
    let mut steps = vec![figure("started", "Opened a board", of_all(testers, |tester| !tester.attempts.is_empty()))];
    steps.extend((1..=round.board_count.unwrap_or(FIRST_SESSION_BOARDS)).map(|count| {
        let label = format!("Solved {}", counted(count, "board"));
        figure(format!("solved_{count}"), label, of_all(testers, |tester| tester.boards_solved() >= count))
    }));
    let mut later = vec![(Kind::StudyComplete, "Reached the end"), (Kind::OneMore, "Took one more board")];
    later.retain(|_| !round.study.is_empty());
    if testers.iter().any(|tester| tester.did(Kind::ChapterPaywallView)) {
        later.push((Kind::ChapterPaywallView, "Saw the unlock"));
        later.extend([(Kind::UnlockStart, "Began to unlock"), (Kind::UnlockComplete, "Unlocked")]);
    }
    steps.extend(
        later.into_iter().map(|(kind, label)| figure(kind.name(), label, of_all(testers, |one| one.did(kind)))),
    );
    steps
}

pub fn first_session(testers: &Group) -> Vec<Figure> {
    let minutes = || testers.iter().filter_map(|tester| tester.first_session_minutes());
    let in_time = minutes().map(|minutes| minutes < FIRST_SESSION_MINUTES);
    vec![
        figure(
            "five_in_ten_minutes",
            "Five boards in under ten minutes, of those who solved five",
            Estimate::rate(in_time),
        ),
        figure("five_boards_time", "Median time for five boards", Estimate::median(minutes(), Unit::Minutes)),
    ]
}

/// A sort of prediction: those with one right answer, or those on the shared-tray rule.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Truth(Forecast),
    SharedTray,
}

impl Topic {
    fn all() -> impl Iterator<Item = Self> {
        [Self::SharedTray].into_iter().chain(Forecast::ALL.map(Self::Truth))
    }

    fn of(event: &Event) -> Option<Self> {
        let is_on_sharing = event.probe.as_deref().is_some_and(|probe| probe.eq_ignore_ascii_case(SHARED_TRAY_PROBE));
        if is_on_sharing {
            Some(Self::SharedTray)
        } else {
            event.question.as_deref().and_then(Forecast::named).map(Self::Truth)
        }
    }

    fn key(self) -> String {
        format!("prediction_{}", if let Self::Truth(truth) = self { truth.name() } else { "shared_tray" })
    }

    /// How often these predictions had some outcome.
    fn share(topic: Option<Self>, testers: &Group, outcome: impl Fn(&Event) -> Option<bool>) -> Estimate {
        let is_on_it = |event: &&Event| topic.is_none() || Self::of(event) == topic;
        let asked = testers.iter().map(|tester| tester.events(Kind::Prediction).filter(is_on_it));
        Estimate::pooled(asked.map(|events| events.filter_map(&outcome).collect()))
    }

    fn accuracy(self, testers: &Group) -> Figure {
        let label = match self {
            Self::Truth(truth) => format!("When the answer was “{}”", truth.label()),
            Self::SharedTray => "The shared-tray rule: a third pin of another colour spoils the tray".to_owned(),
        };
        figure(self.key(), label, Self::share(Some(self), testers, |event| event.correct))
    }

    /// Each wrong answer that anyone gave, the commonest first.
    fn wrong_answers(self, testers: &Group) -> Vec<Figure> {
        let said = |wrong: Forecast| {
            let is_it = |event: &Event| {
                Some(!event.correct? && event.answer.as_deref().and_then(Forecast::named) == Some(wrong))
            };
            let label = format!("Wrongly said “{}”", wrong.label());
            figure(format!("{}_said_{}", self.key(), wrong.name()), label, Self::share(Some(self), testers, is_it))
        };
        let mut figures: Vec<Figure> =
            Forecast::ALL.map(said).into_iter().filter(|figure| figure.estimate.yes > Some(0)).collect();
        figures.sort_by_key(|figure| std::cmp::Reverse(figure.estimate.yes));
        figures
    }
}

fn prediction_accuracy(testers: &Group) -> Figure {
    figure("prediction_accuracy", "Predictions that were right", Topic::share(None, testers, |event| event.correct))
}

/// Overall, and then each topic that was asked with its wrong answers.
pub fn predictions(testers: &Group) -> Vec<Figure> {
    let topics = Topic::all().flat_map(|topic| [vec![topic.accuracy(testers)], topic.wrong_answers(testers)].concat());
    [prediction_accuracy(testers)].into_iter().chain(topics.filter(|figure| figure.estimate.n > 0)).collect()
}

/// How often each choice was made; for a yes-or-no question, only the yes.
pub fn answers(testers: &Group, question: &Question) -> Vec<Figure> {
    let is_yes_or_no = question.choices.len() == 2;
    let choices = question.choices.iter().filter(|&&choice| !is_yes_or_no || choice == "yes");
    let share = |name: &&str| {
        let estimate = among(testers, |tester| tester.said(question, name));
        figure(format!("{}_{name}", question.name), format!("{} {}", question.text(), question::label(name)), estimate)
    };
    choices.map(share).filter(|figure| figure.estimate.n > 0).collect()
}

/// What offers and rounds are compared on.
pub fn summary(round: &Round, testers: &Group) -> Vec<Figure> {
    let yes = |question| among(testers, |tester| tester.said(question, "yes"));
    let solved_all =
        among(testers, |tester| Some(tester.boards_solved() >= tester.board_count().or(round.board_count)?));
    let mut figures = vec![
        figure("returning", "Returning testers", of_all(testers, |tester| tester.is_returning())),
        figure("solved_all", "Solved every board", solved_all),
        figure("any_dead_end", "Met a dead end", of_all(testers, |tester| tester.met_dead_end())),
    ];
    figures.extend(first_session(testers));
    figures.push(prediction_accuracy(testers));
    figures.extend([
        figure("felt_fair", "Felt fair", yes(&question::FAIR)),
        figure("felt_slow", "Felt slow", yes(&question::SLOW)),
        figure("accepted_offer", "Would play on, on these terms", yes(&question::OFFER)),
        figure("took_one_more", "Took one more board", one_more(testers)),
    ]);
    figures
}
