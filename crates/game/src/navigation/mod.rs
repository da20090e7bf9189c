//! Moving between screens: by a control, by Back, or by a link.

mod destination;
pub(crate) mod error;
mod links;
pub(crate) mod proving;
#[cfg(test)]
mod tests;

pub(crate) use destination::Destination;
pub(crate) use error::Problem;
pub(crate) use links::route;
use maud::Markup;
use pinbloom_playtest::seam::UnfinishedStudy;
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use crate::board::Origin;
use crate::parts::confirmation;
use crate::unlock::Answer;
use crate::{Dialog, Effect, GameController, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Home,
    /// Goes Home although the game in hand could not be saved.
    ConfirmLeave,
    Continue,
    /// Goes back to the playtest that was left unfinished.
    Rejoin,
    /// Shows the box that takes a pasted link or a file.
    OpenLink,
    Shelf,
    Daily,
    Settings,
    Unlock,
    Back,
    Retry,
    Reload,
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    match action {
        Action::Home if game.screen == Screen::Pause && game.saves.trouble().is_some() => {
            game.dialog = Some(Dialog::LeaveUnsaved);
        }
        Action::Home | Action::ConfirmLeave => game.go(Destination::Home),
        Action::Continue => game.go(game.continues.clone().unwrap_or_else(|| game.beyond_open_boards())),
        Action::Rejoin => {
            game.unfinished_study.clone().map_or((), |UnfinishedStudy(route)| game.follow(&format!("#/{route}")))
        }
        Action::OpenLink => game.follow("#/open"),
        Action::Shelf => game.go(Destination::Shelf(game.chapter)),
        Action::Daily => game.go(Destination::Daily(game.today())),
        Action::Settings => game.go(Destination::Settings),
        Action::Unlock => game.go(Destination::Unlock),
        Action::Back => game.step_back(),
        Action::Retry => game.go(game.destination.clone()),
        Action::Reload => game.effects.extend([Effect::AllowUpdate, Effect::Reload]),
    }
}

pub(crate) fn confirm_leave() -> Markup {
    confirmation(
        "leave",
        &say!("leave.title"),
        &say!("leave.text"),
        Action::ConfirmLeave.into(),
        &say!("leave.confirm"),
    )
}

impl GameController {
    /// One step out. During play that is Pause: Back never abandons a board.
    pub(crate) fn step_back(&mut self) {
        self.deselect();
        self.unlock();
        if let Some(Dialog::Checkout(_)) = self.dialog {
            return self.end_checkout(Answer::Cancel);
        }
        if self.dialog.take().is_some() {
            return;
        }
        let origin = self.session.as_ref().map(|session| session.origin.clone());
        match (&self.screen, origin) {
            (Screen::Launch | Screen::Home, _) => {}
            (Screen::Play, _) | (Screen::Settings, Some(_)) => self.screen = Screen::Pause,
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
}
