//! The Open dialog's lists of drafts, kept and deleted.

use maud::{Markup, html};
use pinbloom_shell::parts::icon;

use super::miniature;
use crate::editor::shelf::{Listed, Shelf};
use crate::editor::{Editor, Opening, Shelving};
use crate::widgets::{act, button, count, icon_button};

const MINUTE_MS: u64 = 60_000;

fn age(ms: u64) -> String {
    match ms / MINUTE_MS {
        0 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => format!("{} ago", count(minutes as usize / 60, "hour")),
        minutes => format!("{} ago", count((minutes / 1440) as usize, "day")),
    }
}

fn face(Listed { name, draft, picture, .. }: &Listed, now: u64) -> Markup {
    html! {
        (miniature(picture))
        b title=(name.to_string()) { (name) }
        span.quiet {
            (count(draft.level.pins.len(), "pin"))
            @if draft.active_ms > 0 { " · " (draft.active_ms.div_ceil(MINUTE_MS)) " min" }
        }
        small.quiet { "Saved " (age(now.saturating_sub(draft.saved_at))) }
    }
}

pub fn kept(editor: &Editor, now: u64) -> Markup {
    html! {
        ul.tiles {
            li { button.tile.blank data-act=(act(Opening::Blank)) { (icon("plus")) b { "Blank board" } } }
            @for listed @ Listed { id, name, .. } in &editor.shelf.kept {
                li.current[editor.document.id() == Some(*id)] {
                    button.tile data-act=(act(Opening::Draft(*id))) { (face(listed, now)) }
                    div.row {
                        (icon_button("copy", &format!("Duplicate {name}"), Opening::Duplicate(*id), true))
                        (icon_button("bin", &format!("Delete {name}"), Shelving::Delete(*id), true))
                    }
                }
            }
        }
    }
}

pub fn deleted(shelf: &Shelf, now: u64) -> Markup {
    html! {
        @if shelf.deleted.is_empty() {
            div.vacant { (icon("bin")) p.quiet { "A draft that you delete waits here, in case you want it back." } }
        } @else {
            ul.tiles {
                @for listed @ Listed { id, name, .. } in &shelf.deleted {
                    li {
                        div.tile { (face(listed, now)) }
                        div.row {
                            button.tool data-act=(act(Shelving::Restore(*id))) aria-label={ "Restore " (name.to_string()) } { (icon("undo")) span { "Restore" } }
                        }
                    }
                }
            }
        }
    }
}

/// The way back from the last deletion.
pub fn just_deleted(shelf: &Shelf) -> Markup {
    html! {
        @if let Some(Listed { id, name, .. }) = shelf.deleted.iter().find(|listed| Some(listed.id) == shelf.just_deleted) {
            div.row.apart { span { "Deleted “" (name) "”." } (button("small", "undo", "Restore", Shelving::Restore(*id))) }
        }
    }
}

/// Keep comes up where the first button was, so that no repeated press erases anything.
pub fn erasing(shelf: &Shelf) -> Markup {
    html! {
        @if !shelf.deleted.is_empty() {
            div.row.erasing {
                @if shelf.asks_to_erase {
                    span { "Erase " (count(shelf.deleted.len(), "draft")) " for good? This cannot be undone." }
                    button #erase.button.small.grave data-act=(act(Shelving::Erase)) { "Erase" }
                } @else {
                    span.quiet { "These stay until you erase them." }
                }
                button #ask-to-erase.button.small data-act=(act(Shelving::AskToErase(!shelf.asks_to_erase))) {
                    @if shelf.asks_to_erase { "Keep them" } @else { "Erase all…" }
                }
            }
        }
    }
}
