//! Keeping the game in hand and its saved record the same, whichever tab changed one last.

use pinbloom_core::rules::Status;

use super::{Origin, Session, Tally};
use crate::{Effect, GameController, Notice, Output, Screen};

impl Session {
    fn is_saved(&self) -> bool {
        !matches!(self.origin, Origin::Draft(_))
    }
}

impl GameController {
    pub(super) fn save(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_saved()) else { return };
        session.saved_at = self.now.unix;
        if session.status() != Status::Solved && session.tally != Tally::default() {
            self.saves.save_game(&session.to_saved());
        // If the solve could not be written, the last good save is all that a reload would have.
        } else if session.status() != Status::Solved || self.saves.trouble().is_none() {
            self.saves.forget_game(&session.board);
        }
        session.record = self.saves.stored_game(&session.board);
    }

    /// Takes up what another tab has made of this board, so that no move here can erase it. Returns whether there
    /// was anything. A frozen tab hears nothing of storage, so this is asked before every event.
    pub(crate) fn follow_other_tab(&mut self) -> bool {
        let Some(session) = self.session.as_mut().filter(|session| session.is_saved() && session.reward.is_none())
        else {
            return false;
        };
        let record = self.saves.stored_game(&session.board);
        if record == session.record {
            return false;
        }
        session.record = record;
        let before = session.game.clone();
        if session.record.is_none() {
            // It was solved, restarted or reset there.
            session.start_over(Tally::default());
        } else if !self.saves.game(&session.board).is_some_and(|saved| session.restore(&saved)) {
            return false;
        }
        if session.game == before {
            return false;
        }
        session.settle();
        if self.screen == Screen::Resume && session.game.history().is_empty() {
            self.resume();
        }
        self.notice = Some(Notice::Followed);
        self.kit.owe_recap();
        self.effects.push(Effect::Own(Output::Land));
        true
    }
}
