//! The dialogs that take a board out of the editor: Share and Play.

use maud::{Markup, html};
use pinbloom_core::level::link;
use pinbloom_shell::Handover;
use pinbloom_shell::parts::icon;

use crate::Desk;
use crate::desk::GAME_PAGE;
use crate::editor::sharing::{LINK_FIELD, Sharer};
use crate::editor::{Action, Editor, Sharing};
use crate::widgets::{act, button, choice, dialog, icon_button, link_cautions};

/// What a page gets of each screen, in CSS pixels, once the browser's bars have had theirs.
const PHONES: [(&str, u32, u32); 4] =
    [("Smallest", 320, 454), ("Small", 375, 553), ("Usual", 375, 629), ("Large", 430, 740)];
pub const USUAL_PHONE: usize = 2;

pub fn share(editor: &Editor, sharer: &Sharer, desk: &Desk) -> Markup {
    let (design, length) = (editor.design(), sharer.link.len());
    let positions: Vec<_> =
        sharer.positions.iter().enumerate().map(|(index, (label, _))| (index, label.clone())).collect();
    let content = html! {
        div.sharing {
            div.stack {
                (choice("The link opens", &positions, sharer.chosen, Sharing::Carry))
                label.field {
                    span { "Link, " (length) " characters" }
                    textarea id=(LINK_FIELD) readonly rows="4" { (sharer.link) }
                }
                div.row {
                    button.button.primary autofocus data-act=(act(Sharing::Copy)) { (icon("link")) "Copy link" }
                    @if desk.site.can_share { (button("", "share", "Send", Sharing::Sheet)) }
                    span.outcome.failed[sharer.outcome == Some(Handover::Failed)] role="status" {
                        @match sharer.outcome {
                            Some(Handover::Copied) => { (icon("done")) "Copied" }
                            Some(Handover::Shared) => { (icon("done")) "Sent" }
                            Some(Handover::Failed) => "This browser would not copy. The link is selected above: copy it from there.",
                            Some(Handover::Cancelled | Handover::Downloaded) | None => {}
                        }
                    }
                }
                (link_cautions(&sharer.link, desk))
            }
            figure.qr {
                @if let Some(code) = &sharer.qr_code {
                    div role="img" aria-label="QR code of the link" { (code) }
                    figcaption.quiet { "Point a phone’s camera here." }
                } @else {
                    figcaption.quiet { "The link is too long for a QR code." }
                }
            }
        }
        div.row.filing {
            (button("", "download", "Download level", Sharing::Download))
            p.quiet {
                code { (design.id) ".json" } " is certified, ready for " code { "levels/" } ". "
                @if desk.site.lineup.position(&design.id).is_some() { "A bundled board has this id: replace its file, or change the id." }
            }
        }
    };
    dialog("share", &html! { "Share “" bdi { (design.title) } "”" }, Action::Dismiss, &content)
}

pub fn play(editor: &Editor, phone: usize) -> Markup {
    let (Some(level), Some((_, width, height))) = (&editor.analysis.level, PHONES.get(phone)) else { return html! {} };
    // The game's draft route saves nothing, and takes a board that cannot be solved.
    let address = link::write(&format!("../{GAME_PAGE}"), level, &[]).replacen("#/board/", "#/draft/", 1);
    html! {
        dialog #play open aria-labelledby="dialog-title" {
            div.stack {
                div.row.apart { h2 #dialog-title { "Play it" } (icon_button("close", "Close", Action::Dismiss, true)) }
                p.quiet { "This is the game itself. Nothing that you do here is saved." }
                div.phones data-repeats role="group" aria-label="Phone size" {
                    @for (index, (name, width, height)) in PHONES.iter().enumerate() {
                        button.tool data-act=(act(Action::Play(index))) aria-pressed=(index == phone) {
                            span { (name) } small { (width) " × " (height) }
                        }
                    }
                }
                (button("primary", "back", "Back to editing", Action::Dismiss))
            }
            div.phone style={ "--width:" (width) "px;--height:" (height) "px" } {
                iframe data-keep=(address) src=(address) title="The game, playing this board" {}
            }
        }
    }
}
