//! What a reader with one minute needs: the deciding check, the boards to mend, and the evidence still wanted.

use pinbloom_playtest::record::Kind;

use super::board::TARGET_SECONDS;
use super::stats::{ENOUGH, counted, wilson};
use super::verdict::{Check, Decision, Finding};
use super::{Attempt, BoardResults, Rate};

/// Past this, a check is as good as on its mark.
const MOST_WANTED: usize = 1000;
/// The fewest values that give a median an interval.
const ENOUGH_FOR_A_MEDIAN: usize = 6;
const NEEDIEST_BOARDS: usize = 3;
/// One or two stray taps are anyone's.
const FUMBLING_TAPS: u32 = 3;

impl Check {
    /// How far the evidence stands on the right side of the mark, as a share of the mark.
    fn margin(&self) -> f64 {
        let mark = f64::from(self.mark.max(1));
        let over = self.evidence.estimate.value.map(|value| (value - mark) / mark);
        over.map_or(f64::INFINITY, |over| if self.is_ceiling() { -over } else { over })
    }
}

/// The failure that made the decision, or else the open check nearest to failing, or else the narrowest pass.
pub fn deciding(checks: &[Check]) -> Option<&Check> {
    let decision = Decision::from_checks(checks);
    let made_it = checks.iter().filter(|check| Decision::from_checks(std::slice::from_ref(check)) == decision);
    made_it.min_by(|one, other| one.margin().total_cmp(&other.margin()))
}

/// What would settle an open check, if the evidence goes on as it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    Testers(usize),
    /// With no evidence yet: as many as it takes if everyone passes.
    AtLeast(usize),
    Boards(usize),
    TooClose,
    /// More testers would not help while finishers skip a question.
    Answers,
}

/// The smallest sample past `n` whose interval clears the mark, on either side.
fn settling(share: f64, n: usize, least: usize, mark: f64) -> Option<usize> {
    let settles = |&size: &usize| Some(wilson(share, size)).is_some_and(|(low, high)| low >= mark || high < mark);
    ((n + 1).max(least)..=n + MOST_WANTED).find(settles)
}

/// Rounded up, since a large forecast is not exact.
fn roughly(count: usize) -> usize {
    count.next_multiple_of(match count {
        0..=20 => 1,
        21..=100 => 5,
        _ => 50,
    })
}

impl Shortfall {
    /// `testers` is the round's number, of whom only some count for each check.
    pub fn of(check: &Check, testers: usize) -> Option<Self> {
        if matches!(check.finding(), Finding::Pass | Finding::Fail) {
            return None;
        }
        let (estimate, mark) = (check.evidence.estimate, f64::from(check.mark));
        let share = |Rate { yes, n }| if n == 0 { 1.0 } else { yes as f64 / n as f64 };
        let rate = Rate { yes: estimate.yes.unwrap_or(0), n: estimate.n };
        let shortfall = if check.is_ceiling() {
            // A median is within the mark when over half of its values are.
            settling(share(check.within), rate.n, ENOUGH_FOR_A_MEDIAN, 50.0).map(|size| Self::Boards(size - rate.n))
        } else if check.could_be_saved && !estimate.is_thin() && estimate.interval.is_some_and(|(_, high)| high < mark)
        {
            Some(Self::Answers)
        } else {
            settling(share(rate), rate.n, ENOUGH, mark).map(|size| match rate.n {
                0 => Self::AtLeast(size),
                n => Self::Testers(roughly(((size - n) * testers.max(n)).div_ceil(n))),
            })
        };
        Some(shortfall.unwrap_or(Self::TooClose))
    }

    pub fn count(self) -> Option<usize> {
        if let Self::Testers(count) | Self::AtLeast(count) | Self::Boards(count) = self { Some(count) } else { None }
    }

    pub fn text(self) -> String {
        match self {
            Self::Testers(count) => format!("about {}", counted(count, "more tester")),
            Self::AtLeast(count) => format!("no evidence yet; at least {}", counted(count, "tester")),
            Self::Boards(count) => format!("about {}", counted(count, "more timed board")),
            Self::TooClose => "too near its mark for a thousand more to settle".to_owned(),
            Self::Answers => "finishers who say whether they had help".to_owned(),
        }
    }
}

/// A board that needs work, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    /// Its place among the round's boards.
    pub board: usize,
    pub reasons: Vec<String>,
    score: f64,
}

/// What goes wrong in an attempt, and its weight.
type Sign = (&'static str, u32, fn(&Attempt) -> bool);

const SIGNS: [Sign; 6] = [
    ("left it unsolved", 4, |attempt| !attempt.is_solved()),
    ("restarted or needed a hint", 2, |attempt| attempt.count(Kind::Restart) + attempt.count(Kind::Hint) > 0),
    ("took over three minutes", 2, |attempt| attempt.seconds().is_some_and(|seconds| seconds > *TARGET_SECONDS.end())),
    ("met a dead end", 1, |attempt| attempt.count(Kind::DeadEnd) > 0),
    ("kept missing or being refused", 1, |attempt| {
        attempt.count(Kind::Miss) + attempt.count(Kind::Refusal) >= FUMBLING_TAPS
    }),
    ("stalled", 1, |attempt| attempt.stalls() > 0),
];

impl Trouble {
    /// Up to three, the neediest first.
    pub fn worst_of(boards: &[BoardResults]) -> Vec<Self> {
        let trouble = |(place, board): (usize, &BoardResults)| {
            let n = board.firsts().count();
            let mut signs = SIGNS.map(|(words, weight, shows)| {
                (words, weight, board.firsts().filter(|attempt| shows(attempt)).count() as u32)
            });
            signs.sort_by_key(|&(_, weight, count)| std::cmp::Reverse(weight * count));
            let shown = signs.iter().filter(|sign| sign.2 > 0).take(2);
            // The extra one keeps a lone unlucky tester from outranking a crowd.
            let score = f64::from(signs.iter().map(|(_, weight, count)| weight * count).sum::<u32>()) / (n + 1) as f64;
            Self {
                board: place,
                reasons: shown.map(|(words, _, count)| format!("{count} of {n} {words}")).collect(),
                score,
            }
        };
        let mut troubles: Vec<Self> =
            boards.iter().enumerate().map(trouble).filter(|trouble| trouble.score > 0.0).collect();
        troubles.sort_by(|one, other| other.score.total_cmp(&one.score));
        troubles.truncate(NEEDIEST_BOARDS);
        troubles
    }
}
