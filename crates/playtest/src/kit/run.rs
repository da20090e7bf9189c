//! One tester's way through one round of a study.

use pinbloom_core::level::Level;
use pinbloom_words::say;

use crate::record::Context;
use crate::study::question::Question;
use crate::study::{Offer, Position, Study, pick_positions, question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The five-second test.
    Teaser,
    Ask(&'static Question),
    /// A place in [`Run::levels`].
    Board(usize),
    /// The placeholder ad between two boards.
    Ad,
    /// A place in [`Run::positions`].
    Predict(usize),
    Offer,
    End,
}

pub struct Run {
    pub(super) study: Study,
    pub(super) levels: Vec<Level>,
    pub(super) positions: Vec<Position>,
    /// The same for every tester, who passes over those that are not for them. The last is the end.
    pub(super) steps: Vec<Step>,
    pub(super) place: usize,
    /// Whether the present step's own screen is up, rather than the game.
    pub(super) is_showing: bool,
    /// When the five seconds began, and whether they have reached the bloom.
    pub(super) teaser: Option<(u64, bool)>,
    /// What stands in the present question's text field.
    pub(super) typed: String,
    pub(super) route: String,
    /// Boards asked for and solved after the end.
    pub(super) extras: usize,
    pub(super) wants_extra: bool,
    pub(super) is_returning: bool,
    /// Whether the tester has answered the consent screen for this round.
    pub(super) has_begun: bool,
}

impl Run {
    pub(super) fn new(study: Study, levels: Vec<Level>, route: String, is_returning: bool) -> Result<Self, String> {
        let positions = match &study.positions[..] {
            _ if !study.probes.prediction => Vec::new(),
            [] => pick_positions(&levels),
            chosen => chosen.to_vec(),
        };
        let is_real = |at: &Position| levels.get(at.board - 1).and_then(|level| at.on(level)).is_some();
        if let Some(place) = positions.iter().position(|position| !is_real(position)) {
            return Err(say!("playtest.badPosition", number = place + 1));
        }
        let mut steps = Vec::new();
        if study.probes.five_second {
            steps.extend([Step::Teaser, Step::Ask(&question::ABOUT), Step::Ask(&question::PAYOFF)]);
        }
        steps.extend((0..levels.len()).flat_map(|board| [Step::Ad, Step::Board(board)]).skip(1));
        steps.extend((0..positions.len()).map(Step::Predict));
        steps.extend(question::AFTERWARDS.map(Step::Ask).into_iter().filter(|_| study.probes.questions));
        steps.extend([Step::Offer, Step::End]);
        Ok(Self {
            study,
            levels,
            positions,
            steps,
            place: 0,
            is_showing: false,
            teaser: None,
            typed: String::new(),
            route,
            extras: 0,
            wants_extra: false,
            is_returning,
            has_begun: false,
        })
    }

    pub fn step(&self) -> Step {
        self.steps.get(self.place).copied().unwrap_or(Step::End)
    }

    /// The position that a prediction asks about, and its board.
    pub fn prediction(&self, place: usize) -> Option<(&Position, &Level)> {
        let position = self.positions.get(place)?;
        Some((position, self.levels.get(position.board - 1)?))
    }

    /// Someone who said no meets neither offer.
    pub(super) fn offer(&self, tester: Option<&str>) -> Option<Offer> {
        self.study.offer_for(tester?)
    }

    /// Whether a step is for this tester. Without a yes there is nothing to ask, so only boards are.
    pub(super) fn includes(&self, step: Step, tester: Option<&str>) -> bool {
        match step {
            Step::Board(_) | Step::End => true,
            Step::Ad => self.offer(tester) == Some(Offer::Ads),
            Step::Offer => self.offer(tester).is_some(),
            Step::Teaser | Step::Ask(_) | Step::Predict(_) => tester.is_some(),
        }
    }

    pub(super) fn context(&self, tester: Option<&str>) -> Context {
        let (study, round) = (self.study.name.clone(), Some(self.study.round));
        Context { study, round, offer: self.offer(tester), ..Context::default() }
    }

    pub(super) fn on_board(context: Context, level: &Level) -> Context {
        Context { board: level.file().id.clone(), version: level.fingerprint(), ..context }
    }

    pub(super) fn certificate_of(&self, version: &str) -> Option<&str> {
        let level = self.levels.iter().find(|level| level.fingerprint() == version)?;
        level.file().certificate.as_ref().map(|certificate| certificate.hash.as_str())
    }
}
