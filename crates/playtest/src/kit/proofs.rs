//! Solving a study's own boards before it begins, a slice at a time so that the page stays free.

use std::collections::BTreeMap;

use pinbloom_core::level::Level;
use pinbloom_core::level::link::{self, LinkError};
use pinbloom_core::solver::Deliberation;

#[derive(Default)]
pub struct Proofs {
    /// By the board's link.
    verdicts: BTreeMap<String, Result<Level, LinkError>>,
    /// The search for the first board that has none.
    deliberation: Deliberation,
    /// The present event has had its slice, and that was not enough.
    is_waiting: bool,
}

impl Proofs {
    pub fn allow_slice(&mut self) {
        self.is_waiting = false;
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// A linked board with its certificate; `None` while the search goes on. Ask for boards in one order.
    pub fn level(&mut self, board: &str) -> Option<Result<Level, LinkError>> {
        if !self.is_waiting && !self.verdicts.contains_key(board) {
            let verdict = link::read(board).map(|shared| shared.level).and_then(|mut level| {
                let proof = level.prove(&mut self.deliberation);
                self.is_waiting = proof.is_none();
                proof.transpose().map(|_| level).map_err(LinkError::Unproven)
            });
            if !self.is_waiting {
                self.deliberation = Deliberation::default();
                self.verdicts.insert(board.into(), verdict);
            }
        }
        self.verdicts.get(board).cloned()
    }
}
