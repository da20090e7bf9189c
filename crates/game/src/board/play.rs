//! Making and taking back moves.

use pinbloom_core::rules::Status;
use pinbloom_shell::ReleaseMode;

use super::thought::Question;
use super::{Origin, Reward, Session, Tally};
use crate::{GameController, Happening, Mover, Screen};

/// How long input is locked after a release.
pub const LOCK_MILLIS: u64 = 200;

impl GameController {
    /// The session, if the board is taking input.
    pub(super) fn playing(&mut self) -> Option<&mut Session> {
        let open = self.is_on_board();
        self.session.as_mut().filter(|session| open && session.status() != Status::Solved)
    }

    pub(crate) fn pass_board_time(&mut self) {
        self.play_on_finishing();
        let now = self.now.ticks;
        if self.session().and_then(|session| session.locked_until).is_some_and(|end| now >= end) {
            self.unlock();
        }
        self.pass_hold_time();
    }

    /// Ends a release's lock, on time or early. That also stops Finish.
    pub(crate) fn unlock(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_locked()) else { return };
        (session.locked_until, session.finish_pace) = (None, None);
        match (session.status(), session.queued.take()) {
            (Status::Solved, _) => {
                self.screen = Screen::Bloom;
                self.start_bloom();
            }
            (_, Some(pin)) => self.inspect(pin),
            _ => {}
        }
    }

    /// A move from the JavaScript API, on whatever screen the board is behind.
    pub(crate) fn apply(&mut self, id: u16) {
        if let Some(pin) = self.session().and_then(|session| session.releasable(id).ok()) {
            self.resume();
            self.release(pin, Mover::Api);
        }
    }

    pub(crate) fn step_replay(&mut self) {
        let next = self.playing().and_then(|session| session.level.pin_index(session.next_in_replay()?).ok());
        if let Some(pin) = next {
            self.release(pin, Mover::Player);
        }
    }

    pub(super) fn release(&mut self, pin: usize, by: Mover) {
        let (now, warns) = (self.now.ticks, self.settings.early_warning);
        let locks = self.release_mode() != ReleaseMode::OneTap;
        let Some(session) = &mut self.session else { return };
        let was_open = session.dead_end().is_none();
        let Ok(outcome) = session.game.release(session.level.puzzle(), pin) else { return };
        session.settle();
        session.tally.moves = session.tally.moves.saturating_add(1);
        let (status, at_dead_end) = (session.status(), session.dead_end().is_some());
        // The last lock is the breath before the bloom.
        session.locked_until = (locks || status == Status::Solved).then_some(now + LOCK_MILLIS);
        session.tally.assisted |= warns;
        self.warn_early();
        self.tell(Happening::Released { outcome, by });
        if was_open && at_dead_end {
            self.tell(Happening::DeadEnd);
        }
        match status {
            Status::Solved => self.bank(),
            Status::Jammed => self.tell(Happening::Jammed),
            Status::Playing => {}
        }
        self.save();
        self.note_sharing_explained();
        if by == Mover::Api {
            self.unlock();
        }
    }

    /// With the early warning on, says when an open-looking position is already lost.
    pub(crate) fn warn_early(&mut self) {
        let warns = self.settings.early_warning;
        let is_quiet = |session: &Session| session.advice.is_none() && session.thought.is_none();
        if warns && self.session().is_some_and(|session| is_quiet(session) && session.dead_end().is_none()) {
            self.ask(Question::Warning);
        }
    }

    pub(crate) fn undo(&mut self) {
        let Some(session) = self.playing() else { return };
        let Some(keep) = session.game.history().len().checked_sub(1) else { return };
        let recovering = session.offers_rewind();
        let undone = session.take_back(keep);
        if recovering {
            self.ask(Question::StepsBack);
        }
        self.warn_early();
        self.save();
        self.happenings.extend(undone.map(Happening::Undone));
    }

    /// The JavaScript API's undo, which also reopens a solved board.
    pub(crate) fn undo_from_anywhere(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| !session.game.history().is_empty()) else { return };
        if session.status() == Status::Solved {
            session.take_back(session.game.history().len() - 1);
            self.resume();
            self.save();
        } else {
            self.resume();
            self.undo();
        }
    }

    pub(crate) fn rewind(&mut self) {
        if self.playing().is_some_and(|session| session.offers_rewind()) {
            self.ask(Question::Rewind);
        }
    }

    pub(crate) fn hint(&mut self) {
        // Asking again must not start a long search over.
        if let Some(session) = self.playing().filter(|session| session.question() != Some(Question::Hint)) {
            session.settle();
            self.ask(Question::Hint);
        }
    }

    pub(crate) fn restart(&mut self) {
        let Some(session) = &mut self.session else { return };
        let medal_at_stake = matches!(session.origin, Origin::Daily(_)) && self.progress.best(&session.board).is_none();
        session.start_over(if medal_at_stake { session.tally } else { Tally::default() });
        self.save();
        self.resume();
        self.tell(Happening::Restarted);
    }

    /// Returns to the board from whatever is over it.
    pub(crate) fn resume(&mut self) {
        if self.screen == Screen::Resume {
            self.tell(Happening::Started);
        }
        (self.screen, self.dialog, self.bloom_ends) = (Screen::Play, None, None);
        self.warn_early();
    }

    /// Records a solve at the moment of the last release, so that no reload can lose or repeat it.
    fn bank(&mut self) {
        self.progress = self.saves.progress();
        let Some(session) = &self.session else { return };
        let solve = session.solve();
        let counted = match session.origin {
            Origin::Campaign(index) => self.campaign().is_open(index),
            Origin::Daily(date) => self.has_dawned(date),
            Origin::Link(_) | Origin::Draft(_) => false,
        };
        let first = counted && self.progress.best(&solve.board).is_none();
        let restores = matches!(session.origin, Origin::Campaign(index) if self.would_restore(index));
        if counted {
            self.progress = self.saves.change_progress(|progress| progress.record(solve.clone()));
        }
        let offers_one_tap = self.take_one_tap_offer();
        if let Some(session) = &mut self.session {
            session.reward = Some(Reward { solve, counted, first, restores, offers_one_tap });
        }
        self.tell(Happening::Solved);
        self.prefetch(self.after_solve());
    }
}
