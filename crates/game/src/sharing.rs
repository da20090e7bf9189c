//! Getting a link, a result or an export out of the page.

use maud::{Markup, html};
use pinbloom_core::level::link;
use pinbloom_shell::{Handover, Parcel};
use pinbloom_words::say;

use crate::parts::{button, sheet};
use crate::{Dialog, Effect, GameController, Notice, navigation};

impl GameController {
    pub(crate) fn share(&mut self, text: String) {
        self.shared.clone_from(&text);
        self.effects.push(Effect::Hand(Parcel::Share(text)));
    }

    /// The board in hand with its moves, as a position or a replay.
    pub(crate) fn share_board(&mut self) {
        if let Some(session) = &self.session {
            self.share(link::write(&self.device.address, &session.level, &session.level.moves(&session.game)));
        }
    }

    pub(crate) fn handed(&mut self, handover: Handover) {
        match handover {
            Handover::Copied => self.notice = Some(Notice::Copied),
            Handover::Failed => self.dialog = Some(Dialog::SelectShared),
            Handover::Shared | Handover::Downloaded | Handover::Cancelled => {}
        }
    }
}

pub fn selectable(game: &GameController) -> Markup {
    let content = html! {
        textarea readonly rows="5" aria-labelledby="sheet-title" { (game.shared) }
        (button("primary", navigation::Action::Back, "", &say!("common.done")))
    };
    sheet("text", &say!("share.select"), content)
}
