//! What each control on the way to and around a board does, and where Back leads.

use super::navigate::Destination;
use super::{Action, Answer, Dialog, Effect, GameController, Notice, Origin, Screen, Verb};

impl GameController {
    pub(super) fn act(&mut self, action @ Action(verb, argument): Action) {
        if self.screen == Screen::Launch {
            return;
        }
        self.notice = None;
        if verb != Verb::Pin && verb != Verb::Deselect {
            self.deselect();
            self.unlock();
        }
        match verb {
            Verb::Pin => argument.try_into().map_or((), |id| self.tap(id)),
            Verb::Deselect => self.deselect(),
            Verb::Undo => self.undo(),
            Verb::Rewind => self.rewind(),
            Verb::Hint => self.ask_hint(),
            Verb::Step => self.step_replay(),
            Verb::Pause if self.screen == Screen::Play => self.pause(),
            Verb::Resume if matches!(self.screen, Screen::Pause | Screen::Resume) => self.resume(),
            Verb::Pause | Verb::Resume => {}
            Verb::Restart => self.ask_restart(),
            Verb::Skip => self.end_bloom(),
            Verb::Next if self.is_in_study() => self.cue(&["next"]),
            Verb::Next => self.go(self.after_solve()),
            Verb::Home if self.screen == Screen::Pause && self.saves.trouble().is_some() => {
                self.dialog = Some(Dialog::LeaveUnsaved)
            }
            Verb::Home => self.go(Destination::Home),
            Verb::Continue => self.go(self.continues.map_or_else(|| self.beyond_open_boards(), Destination::Board)),
            Verb::Shelf => self.go(Destination::Shelf(self.chapter)),
            Verb::Daily => self.go(Destination::Daily(self.now.today().plus(argument))),
            Verb::Settings => self.go(Destination::Settings),
            Verb::Retry => self.go(self.destination.clone()),
            Verb::Reload => self.effects.extend([Effect::BetweenBoards, Effect::Reload]),
            Verb::Confirm => self.confirm(),
            Verb::Close => self.back(),
            _ => self.when_loaded(|game| game.act_in_menu(action)),
        }
    }

    fn pause(&mut self) {
        self.screen = Screen::Pause;
        // Share needs it, and cannot wait for it without losing the tap that permits sharing.
        self.library.forget_failures();
        let _ = self.library.need_later();
    }

    /// One step out. During play that is Pause: Back never abandons a board.
    pub(super) fn back(&mut self) {
        self.deselect();
        self.unlock();
        if let Some(Dialog::Checkout(_)) = self.dialog {
            return self.when_loaded(|game| game.end_checkout(Answer::Cancel));
        }
        if self.dialog.take().is_some() {
            return;
        }
        let origin = self.session.as_ref().map(|session| session.origin.clone());
        match (&self.screen, origin) {
            (Screen::Launch | Screen::Home, _) => {}
            (Screen::Play, _) | (Screen::Settings, Some(_)) => self.pause(),
            (Screen::Pause, _) => self.resume(),
            (Screen::Bloom, _) => self.end_bloom(),
            (Screen::Resume, Some(Origin::Campaign(index))) if self.campaign().is_open(index) => {
                self.go(Destination::Preview(index))
            }
            (Screen::Result | Screen::Preview(_) | Screen::Shop | Screen::Unlock | Screen::PurchaseResult(..), _) => {
                self.go(Destination::Shelf(self.chapter));
            }
            _ => self.go(Destination::Home),
        }
    }

    fn ask_restart(&mut self) {
        match &self.session {
            Some(session) if session.reward.is_some() => {}
            Some(session) if session.tally.moves > 0 => self.dialog = Some(Dialog::Restart),
            _ => self.restart(),
        }
    }

    fn confirm(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Restart) => self.restart(),
            Some(Dialog::LeaveUnsaved) => self.go(Destination::Home),
            Some(Dialog::Reset) => {
                self.saves.reset();
                self.chapter = 0;
                self.go(Destination::Home);
                self.notice = Some(Notice::WasReset);
            }
            other => self.dialog = other,
        }
    }
}
