//! What the game says to a player only once.

use pinbloom_core::level::Tier;
use pinbloom_shell::ReleaseMode;

use super::{Origin, Session};
use crate::GameController;

/// The place in the campaign of the board whose result offers one-tap release.
const ONE_TAP_BOARD: usize = 2;

impl GameController {
    /// Whether a board has a shared tray, and the player has never played with one.
    pub(crate) fn is_new_to_sharing(&self, session: &Session) -> bool {
        let has_solved_one = self.campaign().tally(|board| board.tier > Tier::Seedling).0 > 0;
        let shares = session.puzzle().families().iter().any(|family| family.len() > 1);
        shares && !self.settings.seen_shared_tray && !has_solved_one
    }

    /// After a move, since a board that was only glanced at has explained nothing. A draft stores nothing.
    pub(super) fn note_sharing_explained(&mut self) {
        let explains = |session: &Session| session.explains_sharing && !matches!(session.origin, Origin::Draft(_));
        if self.session().is_some_and(explains) && !self.settings.seen_shared_tray {
            self.settings = self.saves.change_settings(|settings| settings.seen_shared_tray = true);
        }
    }

    /// Whether the board just solved should offer one-tap release. It will not again.
    pub(super) fn take_one_tap_offer(&mut self) -> bool {
        let is_due = self.session().is_some_and(|session| session.origin == Origin::Campaign(ONE_TAP_BOARD))
            && self.settings.release_mode() == ReleaseMode::TapTwice
            && !self.settings.seen_one_tap_offer;
        if is_due {
            self.settings = self.saves.change_settings(|settings| settings.seen_one_tap_offer = true);
        }
        is_due
    }
}
