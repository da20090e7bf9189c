//! A set's or a study's link, and the ways to send it.

use maud::{Markup, html};
use pinbloom_core::level::chats;
use pinbloom_shell::Parcel;
use serde::{Deserialize, Serialize};

use crate::widgets::{button, caution, link_cautions, qr_code, sentence};
use crate::{Action, Desk};

pub(super) const LINK_FIELD: &str = "study-link";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sending {
    Copy,
    Share,
    /// As a text file that the game opens.
    Save,
}

/// Why there is no link.
#[derive(Clone, Default)]
pub(super) enum Hold {
    #[default]
    Proving,
    Fault(String),
}

impl From<String> for Hold {
    fn from(cause: String) -> Self {
        Self::Fault(cause)
    }
}

/// A link with its QR code, which is too slow to draw for every view.
pub(super) struct Invitation {
    pub link: String,
    qr_code: Option<Markup>,
}

pub(super) struct Outbox(pub Result<Invitation, Hold>);

impl Default for Outbox {
    fn default() -> Self {
        Self(Err(Hold::Proving))
    }
}

impl Outbox {
    pub fn put(&mut self, link: Result<String, Hold>) {
        if !matches!((&self.0, &link), (Ok(old), Ok(new)) if old.link == *new) {
            self.0 = link.map(|link| Invitation { qr_code: qr_code(&link), link });
        }
    }

    /// `name` is the file's, without its ending.
    pub fn send(&self, sending: Sending, name: &str, desk: &mut Desk) {
        let Ok(Invitation { link, .. }) = &self.0 else { return };
        desk.hand(match sending {
            Sending::Copy => Parcel::Copy(link.clone()),
            Sending::Share => Parcel::Share(link.clone()),
            Sending::Save => {
                Parcel::Download { name: format!("{name}.txt"), media_type: "text/plain", text: format!("{link}\n") }
            }
        });
    }

    pub fn view(&self, label: &str, desk: &Desk, does: fn(Sending) -> Action) -> Markup {
        let Invitation { link, qr_code } = match &self.0 {
            Err(Hold::Proving) => {
                return html! { div.working { span.quiet { "Checking your boards" } progress aria-label="Checking your boards" {} } };
            }
            Err(Hold::Fault(cause)) => return caution(&sentence(cause)),
            Ok(invitation) => invitation,
        };
        let is_long = chats::warning(link).is_some();
        html! {
            textarea id=(LINK_FIELD) readonly rows="3" aria-label=(label) { (link) }
            (link_cautions(link, desk))
            div.row {
                (button("primary", "link", "Copy link", does(Sending::Copy)))
                @if desk.site.can_share { (button("", "share", "Share", does(Sending::Share))) }
                (button("", "download", "Save as a file", does(Sending::Save)))
            }
            @if is_long { p.quiet { "The game opens that file under “Open a link”, on Home or at " code { (desk.site.address) "#/open" } "." } }
            @if let Some(code) = qr_code { div.qr role="img" aria-label="QR code of the link" { (code) } }
            p.quiet {
                (link.len()) " characters" @if qr_code.is_none() { ", too many for a QR code" } ". "
                a href=(link) target="_blank" rel="noopener" { "Try it as a tester" } "."
            }
        }
    }
}
