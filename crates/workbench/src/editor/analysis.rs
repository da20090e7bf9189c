//! What is known of the design: its faults at once, then the workers' verdict and figures.

use pinbloom_core::level::{Certificate, Fault, Level, LevelError, LevelLoader, Tier, warnings};

use crate::design::Design;
use crate::job::{Figures, Job, Lane, Reply, Verdict};
use crate::{Desk, Effect, Output};

/// A job's result, or how far it has got.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Answer<T> {
    #[default]
    Unasked,
    Working {
        done: u32,
        of: u32,
    },
    Stopped,
    Failed(String),
    Known(T),
}

impl<T> Answer<T> {
    pub const BEGUN: Self = Self::Working { done: 0, of: 1 };

    pub fn is_working(&self) -> bool {
        matches!(self, Self::Working { .. })
    }

    pub fn start(&mut self, job: Job, desk: &mut Desk) {
        *self = Self::BEGUN;
        desk.effects.push(Effect::Own(Output::Run(job.into())));
    }

    /// Cancels the job, if it is still running.
    pub fn stop(&mut self, lane: Lane, desk: &mut Desk) {
        if self.is_working() {
            *self = Self::Stopped;
            desk.effects.push(Effect::Own(Output::Cancel(lane)));
        }
    }

    /// Takes in progress or failure, and hands back any other reply to a job that is awaited.
    pub fn hear(&mut self, reply: Reply) -> Option<Reply> {
        match reply {
            _ if !self.is_working() => {}
            Reply::Progress { done, of } => *self = Self::Working { done, of },
            Reply::Failed(cause) => *self = Self::Failed(cause),
            result => return Some(result),
        }
        None
    }
}

#[derive(Default)]
pub struct Analysis {
    /// The design, while it is valid.
    pub level: Option<Level>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    verdict: Answer<Verdict>,
    pub figures: Answer<Figures>,
    /// What the answers are about. Most edits change nothing that the rules depend on, and keep them.
    asked: Option<(String, Tier)>,
    current: bool,
}

impl Analysis {
    /// Finds faults. Quick enough for every step of a drag.
    pub fn inspect(&mut self, design: &Design) {
        (self.level, self.faults) = match LevelLoader::validate(design.to_file()) {
            Ok(level) => (Some(level), Vec::new()),
            Err(LevelError(faults)) => (None, faults),
        };
        self.warnings = self.level.as_ref().map(warnings).unwrap_or_default();
        self.current = self.level.is_some() && self.subject() == self.asked;
    }

    fn subject(&self) -> Option<(String, Tier)> {
        self.level.as_ref().map(|level| (level.canonical_form(), level.file().tier))
    }

    /// The verdict on the design as it stands.
    pub fn verdict(&self) -> &Answer<Verdict> {
        if self.current { &self.verdict } else { &Answer::Unasked }
    }

    pub fn certificate(&self) -> Option<&Certificate> {
        match self.verdict() {
            Answer::Known(Verdict::Solvable { certificate, .. }) => Some(certificate),
            _ => None,
        }
    }

    /// Asks for a verdict, unless the last one still holds.
    pub fn ask(&mut self, desk: &mut Desk) {
        if !self.current {
            self.ask_again(desk);
        }
    }

    pub fn ask_again(&mut self, desk: &mut Desk) {
        let Some(level) = &self.level else { return };
        self.figures.stop(Lane::Rating, desk);
        self.figures = Answer::Unasked;
        self.verdict.start(Job::Judge(level.file().clone()), desk);
        (self.asked, self.current) = (self.subject(), true);
    }

    pub fn stop(&mut self, desk: &mut Desk) {
        self.verdict.stop(Lane::Verdict, desk);
        self.figures.stop(Lane::Rating, desk);
    }

    pub fn hear(&mut self, lane: Lane, reply: Reply, desk: &mut Desk) {
        match if lane == Lane::Verdict { self.verdict.hear(reply) } else { self.figures.hear(reply) } {
            Some(Reply::Verdict(verdict)) => {
                self.verdict = Answer::Known(verdict);
                match self.level.as_ref().filter(|_| self.current) {
                    Some(level) if self.certificate().is_some() => {
                        self.figures.start(Job::Rate(level.file().clone()), desk)
                    }
                    Some(_) => {}
                    // The design has moved on, so there is no board to rate.
                    None => self.asked = None,
                }
            }
            Some(Reply::Rated(figures)) => self.figures = Answer::Known(figures),
            _ => {}
        }
    }
}
