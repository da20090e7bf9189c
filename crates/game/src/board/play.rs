//! Everything a player does on a board.

use pinbloom_core::rules::{Playthrough, Status};

use super::{Advice, Origin, Reward, Session, Tally};
use crate::progress::Solve;
use crate::{GameController, Happening, Screen};

/// How long input is locked after a release.
pub const LOCK_MILLIS: u64 = 200;
/// How long the warning on a mixing move must show before a tap confirms it.
pub const MIX_GUARD_MILLIS: u64 = 400;
/// How long a hold takes; longer than the guard, so that a hold always satisfies it.
pub const HOLD_MILLIS: u64 = 550;
const FOLD_MILLIS: u64 = 1000;

impl GameController {
    /// The session, if the board is taking input.
    fn playing(&mut self) -> Option<&mut Session> {
        let open = self.is_on_board();
        self.session.as_mut().filter(|session| open && session.status() != Status::Solved)
    }

    pub(crate) fn pass_board_time(&mut self) {
        let now = self.now.ticks;
        let Some(session) = &mut self.session else { return };
        session.folding.take_if(|fold| now >= fold.1);
        if session.locked_until.is_some_and(|end| now >= end) {
            self.unlock();
        } else if session.held_since.take_if(|since| now >= *since + HOLD_MILLIS).is_some() {
            self.confirm_selection();
        }
    }

    /// Ends a release's lock, on time or early.
    pub(crate) fn unlock(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_locked()) else { return };
        session.locked_until = None;
        match (session.status(), session.queued.take()) {
            (Status::Solved, _) => {
                self.screen = Screen::Bloom;
                self.start_bloom();
            }
            (Status::Playing, Some(pin)) => self.inspect(pin),
            _ => {}
        }
    }

    fn inspect(&mut self, pin: usize) {
        let now = self.now.ticks;
        if let Some(session) = self.playing() {
            (session.selection, session.held_since) = (Some((pin, now)), None);
            self.tell(Happening::Inspected(pin));
        }
    }

    /// The first tap on a pin inspects it and the second releases it.
    pub(crate) fn tap(&mut self, id: u16) {
        let Some(session) = self.playing().filter(|session| session.status() == Status::Playing) else { return };
        let Some(pin) = session.level.pin_index(id).ok().filter(|&pin| session.state().pins().contains(pin)) else {
            return;
        };
        if session.is_locked() {
            session.queued = Some(pin);
        } else if session.inspected() == Some(pin) {
            self.confirm_selection();
        } else {
            self.inspect(pin);
        }
    }

    pub(crate) fn press(&mut self, id: u16) {
        let now = self.now.ticks;
        let is_inspected =
            |session: &&mut Session| session.inspected().is_some_and(|pin| session.level.pin_id(pin) == id);
        if self.playing().filter(is_inspected).is_none() {
            self.tap(id);
        }
        if let Some(session) = self.playing().filter(is_inspected) {
            session.held_since = Some(now);
        }
    }

    pub(crate) fn lift(&mut self) {
        if let Some(session) = &mut self.session {
            session.held_since = None;
        }
    }

    pub(crate) fn deselect(&mut self) {
        if let Some(session) = &mut self.session {
            (session.selection, session.held_since, session.queued) = (None, None, None);
        }
    }

    fn confirm_selection(&mut self) {
        let now = self.now.ticks;
        let Some(session) = self.playing() else { return };
        let Some((pin, since)) = session.selection else { return };
        match session.state().release(session.puzzle(), pin) {
            Err(_) => self.tell(Happening::Refused(pin)),
            Ok(outcome) if outcome.mixes && now < since + MIX_GUARD_MILLIS => {}
            Ok(_) => self.release(pin, true),
        }
    }

    /// A move from the JavaScript API, on whatever screen the board is behind.
    pub(crate) fn apply(&mut self, id: u16) {
        if let Some(pin) = self.session().and_then(|session| session.releasable(id).ok()) {
            self.resume();
            self.release(pin, false);
        }
    }

    pub(crate) fn step_replay(&mut self) {
        let next = self.playing().and_then(|session| session.level.pin_index(session.next_in_replay()?).ok());
        if let Some(pin) = next {
            self.release(pin, true);
        }
    }

    fn release(&mut self, pin: usize, animated: bool) {
        let (now, warns) = (self.now.ticks, self.settings.early_warning);
        let Some(session) = &mut self.session else { return };
        let was_open = session.dead_end().is_none();
        let Ok(outcome) = session.game.release(session.level.puzzle(), pin) else { return };
        session.settle();
        session.tally.moves = session.tally.moves.saturating_add(1);
        session.locked_until = Some(now + LOCK_MILLIS);
        if outcome.matched && animated {
            session.folding = Some((outcome, now + FOLD_MILLIS));
        }
        let (status, at_dead_end) = (session.status(), session.dead_end().is_some());
        session.tally.assisted |= warns;
        self.warn_early();
        self.tell(Happening::Released { outcome, animated });
        if was_open && at_dead_end {
            self.tell(Happening::DeadEnd);
        }
        match status {
            Status::Solved => self.bank(),
            Status::Jammed => self.tell(Happening::Jammed),
            Status::Playing => {}
        }
        self.save();
        if !animated {
            self.unlock();
        }
    }

    /// With the early warning on, says when an open-looking position is already lost.
    pub(crate) fn warn_early(&mut self) {
        let warns = self.settings.early_warning;
        let Some(session) = self.session.as_mut().filter(|session| warns && session.advice.is_none()) else { return };
        if session.dead_end().is_none() && session.mistake().is_ok() {
            (session.advice, session.tally.assisted) = (Some(Advice::Lost), true);
        }
    }

    pub(crate) fn undo(&mut self) {
        let Some(session) = self.playing() else { return };
        let Some(keep) = session.game.history().len().checked_sub(1) else { return };
        let recovering = session.offers_rewind();
        let undone = session.take_back(keep);
        if recovering {
            session.advice = Some(
                session.mistake().map_or_else(|advice| advice, |mistake| Advice::StepsBack(keep - mistake.after_moves)),
            );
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
        let Some(session) = self.playing().filter(|session| session.offers_rewind()) else { return };
        let played = session.game.history().len();
        let mistake = session.mistake();
        // A board with no solution has no winnable position, but a jam must still have a way out.
        let keep =
            mistake.map_or(if session.status() == Status::Jammed { 0 } else { played }, |mistake| mistake.after_moves);
        session.take_back(keep);
        session.advice = Some(mistake.map_or_else(|advice| advice, Advice::Rewound));
        self.save();
        self.tell(Happening::Rewound(played - keep));
    }

    pub(crate) fn hint(&mut self) {
        let Some(session) = self.playing() else { return };
        session.settle();
        (session.advice, session.tally.assisted) = (Some(session.hint()), true);
        self.save();
        self.tell(Happening::Hinted);
    }

    pub(crate) fn restart(&mut self) {
        let Some(session) = &mut self.session else { return };
        let medal_at_stake =
            matches!(session.origin, Origin::Daily(_)) && self.progress.best(&session.board()).is_none();
        if !medal_at_stake {
            session.tally = Tally::default();
        }
        (session.game, session.folding) = (Playthrough::new(session.puzzle()), None);
        session.settle();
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

    fn save(&mut self) {
        let Some(session) = self.session.as_mut().filter(|session| !matches!(session.origin, Origin::Draft(_))) else {
            return;
        };
        session.saved_at = self.now.unix;
        if session.status() != Status::Solved && session.tally != Tally::default() {
            self.saves.save_game(&session.to_saved());
        // If the solve could not be written, the last good save is all that a reload would have.
        } else if session.status() != Status::Solved || self.saves.trouble().is_none() {
            self.saves.forget_game(&session.board());
        }
    }

    /// Records a solve at the moment of the last release, so that no reload can lose or repeat it.
    fn bank(&mut self) {
        self.progress = self.saves.progress();
        let Some(session) = &self.session else { return };
        let Tally { moves, assisted, .. } = session.tally;
        let solve = Solve { board: session.board(), moves, seeds: session.puzzle().par().seeds, assisted };
        let counted = match session.origin {
            Origin::Campaign(index) => self.campaign().is_open(index),
            Origin::Daily(date) => date <= self.today(),
            Origin::Link(_) | Origin::Draft(_) => false,
        };
        let first = counted && self.progress.best(&solve.board).is_none();
        if counted {
            self.progress = self.saves.change_progress(|progress| progress.record(solve.clone()));
        }
        if let Some(session) = &mut self.session {
            session.reward = Some(Reward { solve, counted, first });
        }
        self.tell(Happening::Solved);
        self.prefetch(self.after_solve());
    }
}
