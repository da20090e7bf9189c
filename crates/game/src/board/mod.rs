//! Playing a board: inspecting and releasing pins, help, and the cards that stand over it.

pub(crate) mod cards;
mod finish;
mod gesture;
mod once;
mod play;
mod saving;
mod session;
pub(crate) mod speech;
#[cfg(test)]
mod tests;
mod thought;
pub(crate) mod view;
mod waking;

pub use gesture::{HOLD_MILLIS, LONG_PRESS_MILLIS, MIX_GUARD_MILLIS};
use pinbloom_art::{Automaton, names};
pub use play::LOCK_MILLIS;
use serde::{Deserialize, Serialize};
pub use session::{Advice, Origin, Reward, Session, Tally};

use crate::{Dialog, GameController, Happening, Screen, daily};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// A tap on the pin with this id.
    Pin(u16),
    Deselect,
    Undo,
    Rewind,
    Hint,
    Finish,
    /// Makes a replay's next move.
    Step,
    Pause,
    Resume,
    Share,
    Restart,
    ConfirmRestart,
    SkipBloom,
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    match action {
        Action::Pin(id) => game.tap(id),
        Action::Deselect => game.deselect(),
        Action::Undo => game.undo(),
        Action::Rewind => game.rewind(),
        Action::Hint => game.ask_hint(),
        Action::Finish => game.finish(),
        Action::Step => game.step_replay(),
        Action::Pause if game.screen == Screen::Play => {
            game.screen = Screen::Pause;
            // Settings is one tap away.
            let _ = game.need_menu_styles();
        }
        Action::Resume if matches!(game.screen, Screen::Pause | Screen::Resume) => game.resume(),
        Action::Share => game.share_board(),
        Action::Restart => match &game.session {
            Some(session) if session.reward.is_some() => {}
            Some(session) if session.tally.moves > 0 => game.dialog = Some(Dialog::Restart),
            _ => game.restart(),
        },
        Action::ConfirmRestart if game.dialog == Some(Dialog::Restart) => game.restart(),
        Action::SkipBloom => game.end_bloom(),
        Action::Pause | Action::Resume | Action::ConfirmRestart => {}
    }
}

impl GameController {
    /// Whether the board is in front, with no question over it.
    pub fn is_on_board(&self) -> bool {
        self.screen == Screen::Play && self.dialog.is_none()
    }

    /// A board's place in the campaign, also when a study borrows it, so that it teaches the same.
    pub(crate) fn campaign_place(&self, session: &Session) -> Option<usize> {
        match session.origin {
            Origin::Campaign(index) => Some(index),
            _ => self.lineup.position(&session.level.file().id).filter(|_| session.is_lent()),
        }
    }

    /// A bundled board's title is in the catalogue; any other brings its own.
    pub(crate) fn title_of(&self, session: &Session) -> String {
        let file = session.level.file();
        match session.origin {
            Origin::Daily(_) => daily::title(&session.level),
            _ if matches!(session.origin, Origin::Campaign(_)) || self.loan().is_some_and(|loan| loan.is_bundled) => {
                // No catalogue has a retired board's title, so in another language it goes by its successor's.
                let place = self.campaign_place(session).filter(|_| pinbloom_words::language() != "en");
                names::board(place.map_or(&file.id, |place| &self.lineup.boards[place].id), &file.title)
            }
            _ => file.title.clone(),
        }
    }

    pub(crate) fn automaton_of(&self, session: &Session) -> &Automaton {
        self.library.automaton(&session.level.file().automaton)
    }

    pub(crate) fn start_bloom(&mut self) {
        let brief = self.settings.short_bloom || self.reduces_motion();
        self.bloom_ends = Some(self.now.ticks + if brief { 800 } else { 1920 });
        self.tell(Happening::Bloomed);
    }

    pub(crate) fn end_bloom(&mut self) {
        (self.bloom_ends, self.room.is_encore) = (None, false);
        if self.screen == Screen::Bloom {
            self.screen = Screen::Result;
        }
    }
}
