//! One tester's way through one round of a study.

use pinbloom_core::level::Level;
use pinbloom_words::say;

use crate::record::Context;
use crate::study::question::Question;
use crate::study::{Offer, OwnQuestion, Plan, Position, Study, pick_positions, question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The five-second test.
    Teaser,
    Ask(&'static Question),
    /// A place among the study's own questions.
    Own(usize),
    /// A place in [`Run::levels`].
    Board(usize),
    /// The placeholder ad between two boards.
    Ad,
    /// A place in [`Run::positions`].
    Predict(usize),
    Offer,
    End,
}

#[derive(Default)]
pub struct Run {
    pub(super) study: Study,
    pub(super) plan: Plan,
    /// The boards of every arm, on which predictions are made, so that all arms get the same ones.
    pub(super) cast: Vec<Level>,
    /// The boards of the tester's own.
    pub(super) levels: Vec<Level>,
    pub(super) positions: Vec<Position>,
    /// The same for every tester of an arm, who passes over those that are not for them. The last is the end.
    pub(super) steps: Vec<Step>,
    pub(super) place: usize,
    /// The first step after the boards and their questions.
    pub(super) afterwards: usize,
    /// Whether the present step's own screen is up, rather than the game.
    pub(super) is_showing: bool,
    /// When the five seconds began, and whether they have reached the bloom.
    pub(super) teaser: Option<(u64, bool)>,
    pub(super) route: String,
    /// Boards asked for and solved after the end.
    pub(super) extras: usize,
    pub(super) wants_extra: bool,
    pub(super) was_asked_more: bool,
    pub(super) is_returning: bool,
    /// Whether the tester has answered the consent screen for this round.
    pub(super) has_begun: bool,
}

impl Run {
    /// `cast` has a level for each of [`Study::every_board`]. It starts in the first arm.
    pub(super) fn new(study: Study, cast: Vec<Level>, route: String, is_returning: bool) -> Result<Self, String> {
        let positions = match &study.positions[..] {
            _ if !study.probes.prediction => Vec::new(),
            [] => pick_positions(&cast),
            chosen => chosen.to_vec(),
        };
        let is_real = |at: &Position| cast.get(at.board - 1).and_then(|level| at.on(level)).is_some();
        if let Some(place) = positions.iter().position(|position| !is_real(position)) {
            return Err(say!("playtest.badPosition", number = place + 1));
        }
        let mut run = Self { study, cast, positions, route, is_returning, ..Self::default() };
        run.enrol(run.study.plans().swap_remove(0));
        Ok(run)
    }

    /// Lays out the steps of one arm.
    pub(super) fn enrol(&mut self, plan: Plan) {
        let (study, entries) = (&self.study, self.study.every_board());
        let level = |board| self.cast.get(entries.iter().position(|entry| entry == board)?).cloned();
        self.levels = plan.boards.iter().filter_map(level).collect();
        let own = |is_due: &dyn Fn(&OwnQuestion) -> bool| {
            let due = study.questions.iter().enumerate().filter(|(_, question)| is_due(question));
            due.map(|(place, _)| Step::Own(place)).collect::<Vec<_>>()
        };
        let mut steps = Vec::new();
        if study.probes.five_second {
            steps.extend([Step::Teaser, Step::Ask(&question::ABOUT), Step::Ask(&question::PAYOFF)]);
        }
        for (place, board) in plan.boards.iter().enumerate() {
            steps.extend((place > 0).then_some(Step::Ad));
            steps.push(Step::Board(place));
            // Two versions of a board may share its id, and a question is asked once.
            steps.extend(own(&|question| {
                question.follows(board) && !plan.boards[..place].iter().any(|earlier| question.follows(earlier))
            }));
        }
        self.afterwards = steps.len();
        steps.extend((0..self.positions.len()).map(Step::Predict));
        // A designer's questions must not prompt the fixed ones, and "anything else" comes last.
        let fixed = question::AFTERWARDS.map(Step::Ask).into_iter().filter(|_| study.probes.questions);
        let (comment, closed): (Vec<_>, Vec<_>) = fixed.partition(|step| *step == Step::Ask(&question::COMMENT));
        steps.extend([closed, own(&|question| question.after.is_none()), comment].concat());
        steps.extend([Step::Offer, Step::End]);
        (self.steps, self.plan) = (steps, plan);
    }

    /// Empty in a study with no arms.
    pub fn arm(&self) -> &str {
        &self.plan.arm
    }

    pub fn own_question(&self, place: usize) -> Option<&OwnQuestion> {
        self.study.questions.get(place)
    }

    /// Whether the end must first ask about one more board, so that the results sent hold the answer.
    pub(super) fn asks_more(&self, tester: Option<&str>) -> bool {
        self.study.probes.one_more && tester.is_some() && !self.was_asked_more
    }

    /// Whether nothing is left but to send the results.
    pub(super) fn is_over(&self, tester: Option<&str>) -> bool {
        self.step() == Step::End && !self.wants_extra && !self.asks_more(tester)
    }

    pub fn step(&self) -> Step {
        self.steps.get(self.place).copied().unwrap_or(Step::End)
    }

    /// The position that a prediction asks about, and its board.
    pub fn prediction(&self, place: usize) -> Option<(&Position, &Level)> {
        let position = self.positions.get(place)?;
        Some((position, self.cast.get(position.board - 1)?))
    }

    /// Someone who said no meets neither offer.
    pub(super) fn offer(&self, tester: Option<&str>) -> Option<Offer> {
        self.study.offer_for(self.plan.offer, tester?)
    }

    /// Whether a step is for this tester. Without a yes there is nothing to ask, so only boards are.
    pub(super) fn includes(&self, step: Step, tester: Option<&str>) -> bool {
        match step {
            Step::Board(_) | Step::End => true,
            Step::Ad => self.offer(tester) == Some(Offer::Ads),
            Step::Offer => self.offer(tester).is_some(),
            Step::Teaser | Step::Ask(_) | Step::Own(_) | Step::Predict(_) => tester.is_some(),
        }
    }

    pub(super) fn context(&self, tester: Option<&str>) -> Context {
        let (study, round) = (self.study.name.clone(), Some(self.study.round));
        Context { study, round, offer: self.offer(tester), arm: self.plan.arm.clone(), ..Context::default() }
    }

    pub(super) fn on_board(context: Context, level: &Level) -> Context {
        Context { board: level.file().id.clone(), version: level.fingerprint(), ..context }
    }

    pub(super) fn certificate_of(&self, version: &str) -> Option<&str> {
        let level = self.levels.iter().find(|level| level.fingerprint() == version)?;
        level.file().certificate.as_ref().map(|certificate| certificate.hash.as_str())
    }
}
