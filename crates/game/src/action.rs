use pinbloom_playtest::seam::ScreenName;
use pinbloom_shell::Key;
use serde::{Deserialize, Serialize};

use crate::{GameController, Screen, board, daily, navigation, result, settings, shelf, shop, unlock};

macro_rules! features {
    ($($variant:ident => $feature:ident,)+) => {
        /// What a control does: an action of one of the features.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Action {
            $($variant($feature::Action),)+
        }

        $(impl From<$feature::Action> for Action {
            fn from(action: $feature::Action) -> Self {
                Self::$variant(action)
            }
        })+

        fn dispatch(game: &mut GameController, action: Action) {
            match action {
                $(Action::$variant(action) => $feature::act(game, action),)+
            }
        }
    };
}

features! {
    Board => board,
    Daily => daily,
    Navigation => navigation,
    Result => result,
    Settings => settings,
    Shelf => shelf,
    Shop => shop,
    Unlock => unlock,
}

impl GameController {
    pub(crate) fn act(&mut self, action: Action) {
        if self.screen == Screen::Launch {
            return;
        }
        self.notice = None;
        self.recap();
        if !matches!(action, Action::Board(board::Action::Pin(_) | board::Action::Deselect)) {
            self.deselect();
            self.unlock();
        }
        dispatch(self, action);
    }
}

pub fn of_key(game: &GameController, key: &Key) -> Option<Action> {
    Some(match key.name.as_str() {
        "z" if key.command && !key.shift && game.is_on_board() => board::Action::Undo.into(),
        _ if key.command || key.alt => return None,
        "escape" if key.repeat => return None,
        "escape" if game.screen_name() == ScreenName::Inspecting => board::Action::Deselect.into(),
        "escape" => navigation::Action::Back.into(),
        _ if key.shift || !game.is_on_board() => return None,
        "p" => board::Action::Pause.into(),
        "u" => board::Action::Undo.into(),
        "h" => board::Action::Hint.into(),
        _ => return None,
    })
}
