//! A proven board as a link, a QR code or a certified file.

use maud::Markup;
use pinbloom_core::level::{LevelFile, link};
use pinbloom_shell::{Handover, Parcel};
use serde::{Deserialize, Serialize};

use super::{Dialog, Editor};
use crate::{Desk, widgets};

/// The id of the field that shows the link.
pub const LINK_FIELD: &str = "shared-link";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sharing {
    Show,
    /// Makes the link open on the position with this index.
    Carry(usize),
    Copy,
    Sheet,
    Download,
}

/// The state of the Share dialog.
pub struct Sharer {
    /// What the link can open on: a label, and the moves that it carries.
    pub positions: Vec<(String, Vec<u16>)>,
    pub chosen: usize,
    pub link: String,
    pub qr_code: Option<Markup>,
    pub outcome: Option<Handover>,
}

impl Editor {
    pub(super) fn share(&mut self, sharing: Sharing, desk: &mut Desk) {
        let link = match &mut self.dialog {
            Some(Dialog::Share(sharer)) => {
                sharer.outcome = None;
                sharer.link.clone()
            }
            _ => String::new(),
        };
        match sharing {
            Sharing::Show => self.offer_link(0, desk),
            Sharing::Carry(chosen) => self.offer_link(chosen, desk),
            Sharing::Copy => desk.hand(Parcel::Copy(link)),
            Sharing::Sheet => desk.hand(Parcel::Share(link)),
            Sharing::Download => {
                if let (Some(level), Some(certificate)) = (&self.analysis.level, self.analysis.certificate()) {
                    let file = LevelFile { certificate: Some(certificate.clone()), ..level.file().clone() };
                    let (name, text) = (format!("{}.json", file.id), file.to_json());
                    desk.hand(Parcel::Download { name, media_type: "application/json", text });
                }
            }
        }
        // The time spent on a board is wanted most when it is sent.
        self.save(desk);
    }

    fn offer_link(&mut self, chosen: usize, desk: &Desk) {
        match self.sharer(chosen, desk) {
            Some(sharer) => self.dialog = Some(Dialog::Share(sharer)),
            None => self.notice = Some(self.obstacle().into()),
        }
    }

    fn sharer(&self, chosen: usize, desk: &Desk) -> Option<Sharer> {
        let (level, solution) = (self.analysis.level.as_ref()?, &self.analysis.certificate()?.solution);
        let mut positions = vec![("The board, ready to play".to_owned(), Vec::new())];
        if let Some(walk) = self.walk.as_ref().filter(|walk| walk.step > 0) {
            let label = format!("The position after {}", widgets::count(walk.step, "move"));
            positions.push((label, walk.moves[..walk.step].to_vec()));
        }
        positions.push(("A replay of the solution".into(), solution.to_vec()));
        let link = link::write(&desk.site.address, level, &positions.get(chosen)?.1);
        Some(Sharer { positions, chosen, qr_code: widgets::qr_code(&link), link, outcome: None })
    }

    pub(super) fn report_handover(&mut self, outcome: Handover, desk: &mut Desk) {
        if let Some(Dialog::Share(sharer)) = &mut self.dialog {
            sharer.outcome = Some(outcome);
            if outcome == Handover::Failed {
                desk.focus(LINK_FIELD);
            }
        }
    }
}
