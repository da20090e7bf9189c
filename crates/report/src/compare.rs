//! Groups of a round's testers side by side, each against the first.

use pinbloom_playtest::record::Kind;

use super::figures::{self, Figure, among, figure};
use super::own_question::OwnQuestion;
use super::{Attempt, Estimate, Round, Tester, Unit};

pub struct Group<'a> {
    pub name: String,
    pub testers: Vec<&'a Tester<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    TooLittleData,
    /// The interval holds zero.
    Unclear,
    Higher,
    Lower,
}

impl Telling {
    pub fn name(self) -> &'static str {
        ["too little data", "no clear difference", "higher", "lower"][self as usize]
    }
}

/// One group's figure, less the first group's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub unit: Unit,
    pub value: Option<f64>,
    pub interval: Option<(f64, f64)>,
    pub telling: Telling,
}

impl Difference {
    /// Joins the two figures' own intervals, as Newcombe does for rates and Zou and Donner for any measure.
    pub fn between(first: &Estimate, other: &Estimate) -> Self {
        let reach = |estimate: &Estimate| {
            estimate.value.zip(estimate.interval).map(|(value, (low, high))| (value - low, high - value))
        };
        let value = other.value.zip(first.value).map(|(other, first)| other - first);
        let interval =
            value.zip(reach(first).zip(reach(other))).map(|(value, ((first_down, first_up), (down, up)))| {
                (value - libm::hypot(down, first_up), value + libm::hypot(up, first_down))
            });
        let telling = match interval.filter(|_| !first.is_thin() && !other.is_thin()) {
            None => Telling::TooLittleData,
            Some((low, _)) if low > 0.0 => Telling::Higher,
            Some((_, high)) if high < 0.0 => Telling::Lower,
            Some(_) => Telling::Unclear,
        };
        Self { unit: first.unit, value, interval, telling }
    }

    pub fn headline(&self) -> String {
        self.value.map_or_else(|| "–".to_owned(), |value| self.unit.show_change(value))
    }

    /// `−12 to +40`, or nothing.
    pub fn range(&self) -> String {
        let ends = |(low, high)| format!("{} to {}", self.unit.signed(low), self.unit.signed(high));
        self.interval.map(ends).unwrap_or_default()
    }
}

/// One measure: each group's figure, and each later group's difference.
pub struct Row {
    pub figures: Vec<Figure>,
    pub differences: Vec<Difference>,
}

/// Each tester gives one value to a measure, so that its interval can be trusted.
fn measures(round: &Round, testers: &[&Tester], questions: &[OwnQuestion]) -> Vec<Figure> {
    let ever = |kind| among(testers, |tester| Some(tester.first_attempts().any(|attempt| attempt.count(kind) > 0)));
    let a_board = |unit, measure: &dyn Fn(&Attempt) -> Option<f64>| {
        let mean = |tester: &&Tester| {
            let values: Vec<f64> = tester.first_attempts().filter_map(measure).collect();
            (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
        };
        Estimate::median(testers.iter().filter_map(mean), unit)
    };
    let times = |kind| a_board(Unit::Times, &|attempt| Some(attempt.count(kind).into()));
    let mut figures = figures::summary(round, testers);
    figures.retain(|figure| figure.key != "prediction_accuracy");
    figures.extend([
        figure("can_predict", "Can predict a move", among(testers, |tester| tester.can_predict())),
        figure(
            "board_time",
            "Median time to solve a board",
            a_board(Unit::Seconds, &|attempt| attempt.seconds().filter(|_| attempt.is_solved())),
        ),
        figure("any_undo", "Used Undo", ever(Kind::Undo)),
        figure("any_hint", "Used Hint", ever(Kind::Hint)),
        figure("misses_a_board", "Median missed taps a board", times(Kind::Miss)),
        figure("refusals_a_board", "Median refused taps a board", times(Kind::Refusal)),
        figure(
            "stalls_a_board",
            "Median stalls a board",
            a_board(Unit::Times, &|attempt| Some(attempt.stalls().into())),
        ),
    ]);
    // Of two choices, the second says nothing new.
    figures.extend(questions.iter().flat_map(|question| {
        question.shares(testers).into_iter().take(if question.choices.len() == 2 { 1 } else { usize::MAX })
    }));
    figures
}

/// The measures that any group has data for.
pub fn rows(round: &Round, groups: &[Group]) -> Vec<Row> {
    let questions = OwnQuestion::all_in(round);
    let columns: Vec<Vec<Figure>> = groups.iter().map(|group| measures(round, &group.testers, &questions)).collect();
    let row = |place: usize| {
        let figures: Vec<Figure> = columns.iter().map(|column| column[place].clone()).collect();
        let differences = figures[1..].iter().map(|other| Difference::between(&figures[0].estimate, &other.estimate));
        Row { differences: differences.collect(), figures }
    };
    let rows = (0..columns.first().map_or(0, Vec::len)).map(row);
    rows.filter(|row| row.figures.iter().any(|figure| figure.estimate.n > 0)).collect()
}
