//! Which boards the game would open. A worker finds out, one board after another, and each answer is kept.

use std::collections::{BTreeMap, VecDeque};

use pinbloom_core::level::{Level, LevelFile};

use crate::job::{Job, Reply};
use crate::{Effect, Output};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    Awaited,
    Solvable,
    /// Or too tangled to prove, which the game refuses too.
    Unsolvable,
    /// The worker broke.
    Missing,
}

/// Boards are known by their canonical form, which a new title leaves alone.
#[derive(Default)]
pub struct Proofs {
    known: BTreeMap<String, Proof>,
    /// The first is with the worker.
    queue: VecDeque<(String, LevelFile)>,
}

impl Proofs {
    /// What is known of a board. One that is new is sent to the worker.
    pub fn of(&mut self, level: &Level, effects: &mut Vec<Effect>) -> Proof {
        let form = level.canonical_form();
        if let Some(&proof) = self.known.get(&form) {
            return proof;
        }
        self.known.insert(form.clone(), Proof::Awaited);
        self.queue.push_back((form, level.file().clone()));
        if self.queue.len() == 1 {
            self.start_next(effects);
        }
        Proof::Awaited
    }

    /// Returns whether that was the last answer awaited.
    pub fn hear(&mut self, reply: &Reply, effects: &mut Vec<Effect>) -> bool {
        let Some((form, _)) = self.queue.pop_front() else { return false };
        let proof = match reply {
            Reply::Proved(true) => Proof::Solvable,
            Reply::Proved(false) => Proof::Unsolvable,
            _ => Proof::Missing,
        };
        self.known.insert(form, proof);
        self.start_next(effects);
        self.queue.is_empty()
    }

    fn start_next(&self, effects: &mut Vec<Effect>) {
        effects.extend(self.queue.front().map(|(_, file)| Effect::Own(Output::Run(Job::Prove(file.clone()).into()))));
    }
}
