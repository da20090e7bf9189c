//! Finish: playing out the moves that are left once none of them can lose.

use pinbloom_core::rules::{Finish, Status};

use super::Session;
use crate::{GameController, Mover};

/// The flourish takes about this long however many pins are left, but never dawdles over a few.
const FLOURISH_MILLIS: u64 = 1500;
const SLOWEST_PACE_MILLIS: u64 = 130;
/// The campaign's first boards are played by hand, since they teach what a move is.
const BOARDS_WITHOUT: usize = 2;

impl GameController {
    pub(crate) fn offers_finish(&self, session: &Session) -> bool {
        Finish::is_offered(session.puzzle(), session.state())
            && session.finish_pace.is_none()
            && self.campaign_place(session).is_none_or(|place| place >= BOARDS_WITHOUT)
    }

    pub(super) fn finish(&mut self) {
        let (now, is_offered) = (self.now.ticks, self.session().is_some_and(|session| self.offers_finish(session)));
        let Some(session) = self.playing().filter(|_| is_offered) else { return };
        let pace = SLOWEST_PACE_MILLIS.min(FLOURISH_MILLIS / session.state().pins().len() as u64);
        (session.finish_pace, session.locked_until) = (Some(pace), Some(now));
        self.play_on_finishing();
    }

    /// Makes each move that is due.
    pub(super) fn play_on_finishing(&mut self) {
        while let Some(session) = self.session()
            && let Some((pace, due)) = session.finish_pace.zip(session.locked_until)
            && due <= self.now.ticks
            && let Some(pin) = Finish::next(session.puzzle(), session.state())
        {
            self.release(pin, Mover::Finish);
            if let Some(session) = self.session.as_mut().filter(|session| session.status() != Status::Solved) {
                (session.finish_pace, session.locked_until) = (Some(pace), Some(due + pace));
            }
        }
    }
}
