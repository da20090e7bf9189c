//! What solving a board does for its automaton.

use pinbloom_core::level::Listing;

use super::Session;
use crate::GameController;

/// How many of an automaton's stages are awake and in colour, before a solve and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waking {
    pub before: usize,
    pub after: usize,
    /// Whether only the new stage wakes. The last solve, like any that earns no stage, wakes all from sleep.
    pub is_one_stage: bool,
}

impl GameController {
    /// Whether solving the campaign's board at this place would restore a stage.
    pub(super) fn would_restore(&self, index: usize) -> bool {
        self.campaign().is_open(index) && !self.campaign().is_solved(&self.lineup.boards[index])
    }

    /// A board outside the campaign wakes its automaton whole.
    pub(crate) fn waking(&self, session: &Session) -> Waking {
        let name = &session.level.file().automaton;
        let among = |boards: &[Listing]| boards.iter().filter(|board| board.automaton == *name).count();
        let (solved, boards) = self.campaign().restoration(name);
        let (before, after) = match (self.campaign_place(session), &session.reward) {
            // A study shows each stage as a first session would.
            (Some(place), _) if session.is_lent() => {
                let earlier = among(&self.lineup.boards[..place]);
                (earlier, earlier + 1)
            }
            (_, Some(reward)) if reward.restores => (solved.saturating_sub(1), solved),
            (Some(place), _) if self.campaign().is_open(place) => {
                (solved, solved + usize::from(self.would_restore(place)))
            }
            _ => (0, boards.max(1)),
        };
        let [before, after] = [before, after].map(|solved| self.automaton_of(session).restored(solved, boards.max(1)));
        Waking { before, after, is_one_stage: after == before + 1 && after < self.automaton_of(session).stages.len() }
    }
}
