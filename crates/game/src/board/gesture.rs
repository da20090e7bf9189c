//! What a tap, a hold or the keyboard's focus on a pin means, in each way of releasing.

use pinbloom_core::rules::MoveValidator;
use pinbloom_shell::ReleaseMode;

use super::Advice;
use super::session::Hold;
use crate::{GameController, Happening, Mover};

/// How long the warning on a mixing move must show before a tap confirms it.
pub const MIX_GUARD_MILLIS: u64 = 400;
/// How long a hold takes; longer than the guard, so that a hold always satisfies it.
pub const HOLD_MILLIS: u64 = 550;
/// With one-tap release, a press this long previews its pin and does not release it.
pub const LONG_PRESS_MILLIS: u64 = 350;

impl GameController {
    /// The index of a pin that is on a board which is taking input.
    fn pin_in_play(&mut self, id: u16) -> Option<usize> {
        let session = self.playing()?;
        session.level.pin_index(id).ok().filter(|&pin| session.state().pins().contains(pin))
    }

    /// A pin that is inspected already stays so, and its warning keeps its age.
    pub(super) fn inspect(&mut self, pin: usize) {
        let now = self.now.ticks;
        if let Some(session) = self.playing().filter(|session| session.inspected() != Some(pin)) {
            (session.selection, session.hold) = (Some((pin, now)), None);
            self.tell(Happening::Inspected(pin));
        }
    }

    fn note_if_stuck(&mut self, id: u16) {
        if let Some((pin, Err(refusal))) =
            self.pin_in_play(id).zip(self.session().map(|session| session.releasable(id)))
        {
            self.tell(Happening::Balked(pin, refusal.code()));
        }
    }

    /// The first tap on a pin inspects it and the second releases it. One tap may do for a clean move.
    pub(crate) fn tap(&mut self, id: u16) {
        self.note_if_stuck(id);
        let is_one_tap = self.release_mode() == ReleaseMode::OneTap;
        let Some((pin, session)) = self.pin_in_play(id).zip(self.playing()) else { return };
        if session.is_locked() {
            session.queued = Some(pin);
        } else if session.inspected() == Some(pin) {
            self.confirm_selection();
        } else if is_one_tap && MoveValidator::clean(session.puzzle(), session.state()).contains(pin) {
            self.release(pin, Mover::Player);
        } else {
            self.inspect(pin);
        }
    }

    pub(crate) fn press(&mut self, id: u16) {
        let (now, mode) = (self.now.ticks, self.release_mode());
        let Some((pin, session)) = self.pin_in_play(id).zip(self.playing()) else { return };
        let hold = match mode {
            ReleaseMode::TapTwice => return,
            _ if session.is_locked() => return session.queued = Some(pin),
            ReleaseMode::OneTap => Hold { pin, until: now + LONG_PRESS_MILLIS, releases: false },
            ReleaseMode::Hold => {
                self.note_if_stuck(id);
                self.inspect(pin);
                Hold { pin, until: now + HOLD_MILLIS, releases: true }
            }
        };
        if let Some(session) = &mut self.session {
            session.hold = Some(hold);
        }
    }

    pub(super) fn pass_hold_time(&mut self) {
        let now = self.now.ticks;
        match self.session.as_mut().and_then(|session| session.hold.take_if(|hold| now >= hold.until)) {
            Some(hold) if hold.releases => self.confirm_selection(),
            Some(hold) => self.inspect(hold.pin),
            None => {}
        }
    }

    pub(crate) fn lift(&mut self) {
        if let Some(session) = &mut self.session {
            session.hold = None;
        }
    }

    /// With one-tap release a key releases at once, so the focus alone previews. Rewind puts the focus on
    /// the pin that it blames, and its reason must stay to be read.
    pub(crate) fn focus(&mut self, id: u16) {
        let is_one_tap = self.release_mode() == ReleaseMode::OneTap;
        let Some((pin, session)) = self.pin_in_play(id).zip(self.playing()) else { return };
        if is_one_tap && !matches!(session.advice, Some(Advice::Rewound(mistake)) if mistake.pin == pin) {
            self.inspect(pin);
        }
    }

    pub(crate) fn deselect(&mut self) {
        if let Some(session) = &mut self.session {
            (session.selection, session.hold, session.queued) = (None, None, None);
        }
    }

    fn confirm_selection(&mut self) {
        let now = self.now.ticks;
        let Some(session) = self.playing() else { return };
        let Some((pin, since)) = session.selection else { return };
        match session.state().release(session.puzzle(), pin) {
            Err(_) => self.tell(Happening::Refused(pin)),
            Ok(outcome) if outcome.mixes && now < since + MIX_GUARD_MILLIS => {
                self.tell(Happening::Balked(pin, "too-soon"))
            }
            Ok(_) => self.release(pin, Mover::Player),
        }
    }
}
