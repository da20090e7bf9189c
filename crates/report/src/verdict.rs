//! Acceptance tests 7 and 8 and the design's kill-or-revise risks, each against its pass mark.

use pinbloom_playtest::record::Kind;
use pinbloom_playtest::study::question::{FAIR, GENRE, HELPED, PAYOFF, PINS, SLOW, THEME};

use super::authoring::Authoring;
use super::figures::{Figure, among, figure, one_more};
use super::stats::counted;
use super::{Rate, Round, Tester, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The whole interval is on the right side of the mark.
    Pass,
    Fail,
    /// The interval holds the mark.
    Undecided,
    TooLittleData,
}

/// From the mildest to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Decision {
    Keep,
    Undecided,
    Revise,
    Kill,
}

pub struct Check {
    pub title: &'static str,
    /// What a failure calls for.
    pub stake: Decision,
    pub evidence: Figure,
    pub mark: u8,
    /// What a reader must know of the evidence.
    pub remarks: Vec<String>,
    /// Whether the testers whom the evidence leaves out could have kept it from failing.
    pub(super) could_be_saved: bool,
    /// For a median, how many of its values are within the mark.
    pub(super) within: Rate,
}

impl Finding {
    pub fn name(self) -> &'static str {
        ["pass", "fail", "undecided", "too little data"][self as usize]
    }
}

impl Decision {
    pub fn name(self) -> &'static str {
        ["keep", "undecided", "revise", "kill"][self as usize]
    }

    pub fn from_checks(checks: &[Check]) -> Self {
        let calls_for = |check: &Check| match check.finding() {
            Finding::Pass => Self::Keep,
            Finding::Fail => check.stake,
            Finding::Undecided | Finding::TooLittleData => Self::Undecided,
        };
        checks.iter().map(calls_for).max().unwrap_or(Self::Undecided)
    }
}

impl Check {
    /// A rate's mark is a floor; that of authoring time is a ceiling.
    pub fn is_ceiling(&self) -> bool {
        self.evidence.estimate.unit == Unit::Minutes
    }

    pub fn finding(&self) -> Finding {
        let (estimate, mark) = (self.evidence.estimate, f64::from(self.mark));
        let Some((low, high)) = estimate.interval.filter(|_| !estimate.is_thin()) else {
            return Finding::TooLittleData;
        };
        let (passes, fails) = if self.is_ceiling() { (high <= mark, low > mark) } else { (low >= mark, high < mark) };
        match (passes, fails) {
            (true, _) => Finding::Pass,
            (_, true) if !self.could_be_saved => Finding::Fail,
            _ => Finding::Undecided,
        }
    }
}

/// A newcomer who finished but did not say whether they had help is evidence for neither side.
fn finished_tutorial_alone(tester: &Tester) -> Option<bool> {
    if tester.is_returning() || !tester.did(Kind::TutorialStart) {
        return None;
    }
    if tester.did(Kind::TutorialComplete) { tester.said(&HELPED, "no") } else { Some(false) }
}

/// Everyone who gave up is counted, but only those finishers who stayed to answer. That alone must not fail it.
fn tutorial(testers: &[&Tester], mark: u8) -> Check {
    let is_silent_finisher = |tester: &Tester| {
        let has_finished = tester.did(Kind::TutorialStart) && tester.did(Kind::TutorialComplete);
        has_finished && !tester.is_returning() && tester.said(&HELPED, "no").is_none()
    };
    let counted_ones = among(testers, finished_tutorial_alone);
    let at_best =
        among(testers, |tester| finished_tutorial_alone(tester).or(is_silent_finisher(tester).then_some(true)));
    let silent = at_best.n - counted_ones.n;
    let remark = format!("This leaves out {} who did not say whether they had help.", counted(silent, "finisher"));
    Check {
        title: "Test 7: a newcomer finishes the tutorial unaided",
        stake: Decision::Revise,
        evidence: figure("tutorial", "First-time testers who finished it and say nobody helped", counted_ones),
        mark,
        remarks: Vec::from_iter((silent > 0).then_some(remark)),
        within: Rate::default(),
        could_be_saved: at_best.interval.is_some_and(|(_, high)| high >= f64::from(mark)),
    }
}

/// `authoring_seconds` stands in when the study itself carried fewer.
pub fn checks(round: &Round, authoring_seconds: &[u32]) -> Vec<Check> {
    let (testers, marks) = (round.everyone(), round.marks);
    let rate = |key, label, outcome: &dyn Fn(&Tester) -> Option<bool>| figure(key, label, among(&testers, outcome));
    let check = |title, stake, mark, evidence| Check {
        title,
        stake,
        evidence,
        mark,
        remarks: Vec::new(),
        could_be_saved: false,
        within: Rate::default(),
    };
    let Authoring { minutes, each, remarks } = Authoring::new(&round.authoring_seconds, authoring_seconds);
    let authoring = figure("authoring_minutes", "Median active minutes a board in the Workbench", minutes);
    vec![
        tutorial(&testers, marks.tutorial),
        check(
            "Test 8: a player can predict the next move",
            Decision::Revise,
            marks.prediction,
            rate("prediction", "Testers with at least three quarters of their predictions right", &|tester| {
                tester.can_predict()
            }),
        ),
        check(
            "The payoff is clear after five seconds",
            Decision::Kill,
            marks.payoff,
            rate("payoff", "First-time viewers who chose “Something comes to life”", &|tester| {
                tester.said(&PAYOFF, "restore").filter(|_| !tester.is_returning())
            }),
        ),
        check(
            "The fastener is as clear as the theme is liked",
            Decision::Revise,
            marks.fastener,
            rate("fastener", "Of those who liked the theme, those who saw screws", &|tester| {
                tester.said(&PINS, "screws").filter(|_| tester.said(&THEME, "yes") == Some(true))
            }),
        ),
        check(
            "It is not a slower clone",
            Decision::Kill,
            marks.pace,
            rate("pace", "Testers who did not find it slow", &|tester| tester.said(&SLOW, "no")),
        ),
        check(
            "Tray pressure feels fair",
            Decision::Revise,
            marks.fairness,
            rate("fairness", "Testers who found the boards fair", &|tester| tester.said(&FAIR, "yes")),
        ),
        check(
            "Players want another board",
            Decision::Revise,
            marks.one_more,
            figure("one_more", "Of those offered one more board, those who took it", one_more(&testers)),
        ),
        Check {
            remarks,
            within: each.iter().map(|&minutes| minutes <= marks.authoring_minutes.into()).collect(),
            ..check("A small team can make the boards", Decision::Kill, marks.authoring_minutes, authoring)
        },
    ]
}

/// What to read beside the checks: whether those who know the genre, or who got stuck, felt otherwise.
pub fn context(round: &Round) -> Vec<Figure> {
    let testers = round.everyone();
    let knows_genre = |tester: &Tester| tester.said(&GENRE, "yes") == Some(true);
    vec![
        figure(
            "pace_among_genre_players",
            "Not slow, among those who have played screw puzzles",
            among(&testers, |tester| tester.said(&SLOW, "no").filter(|_| knows_genre(tester))),
        ),
        figure(
            "fairness_after_dead_end",
            "Fair, among those who met a dead end",
            among(&testers, |tester| tester.said(&FAIR, "yes").filter(|_| tester.met_dead_end())),
        ),
    ]
}
