//! The pieces that the game's screens share; `www/styles/parts.css` styles them.

use maud::{Markup, PreEscaped, html};
use pinbloom_shell::action;
use pinbloom_shell::parts::{self, heading, note};
use pinbloom_shell::storage::Trouble;
use pinbloom_words::say;

use crate::progress::ImportError;
use crate::{Action, GameController, Notice, navigation};

/// For `data-act`.
pub fn does(action: impl Into<Action>) -> String {
    action::write(&action.into())
}

pub fn button(class: &str, action: impl Into<Action>, icon_name: &str, label: &str) -> Markup {
    parts::button(class, &does(action), icon_name, label)
}

/// A menu screen: a bar with Back, a title and perhaps one more thing, over content that scrolls.
/// Notices stand above that, where they cannot be out of sight.
pub fn menu(game: &GameController, name: &str, title: &str, subtitle: &str, corner: Markup, content: Markup) -> Markup {
    html! {
        main id=(name) class="menu" {
            style data-keep { (PreEscaped(&game.menu_styles)) }
            header.bar {
                (button("round", navigation::Action::Back, "back", &say!("common.back")))
                (heading(title, subtitle))
                div.corner { (corner) }
            }
            (notices(game))
            div.content { (content) }
        }
    }
}

/// A modal card over the dimmed screen.
pub fn sheet(name: &str, title: &str, content: Markup) -> Markup {
    html! {
        div.scrim id=(name) {
            div.sheet role="dialog" aria-modal="true" aria-labelledby="sheet-title" {
                h1 #sheet-title dir="auto" { (title) }
                (content)
            }
        }
    }
}

/// A card that asks before something is lost.
pub fn confirmation(name: &str, title: &str, text: &str, action: Action, yes: &str) -> Markup {
    let cancel = button("", navigation::Action::Back, "", &say!("common.cancel"));
    sheet(name, title, html! { p { (text) } div.choices { (cancel) (button("primary", action, "", yes)) } })
}

/// Figures side by side, each over its label.
pub fn facts(items: &[(String, String)]) -> Markup {
    html! { p.facts { @for (figure, label) in items { span { b { (figure) } " " (label) " " } } } }
}

pub fn notice_text(notice: Notice) -> String {
    match notice {
        Notice::SetAside => say!("notice.setAside"),
        Notice::Copied => say!("notice.copied"),
        Notice::Imported => say!("notice.imported"),
        Notice::NotImported(ImportError::NotProgress) => say!("notice.notProgress"),
        Notice::NotImported(ImportError::Newer) => say!("notice.newerFile"),
        Notice::WasReset => say!("notice.reset"),
        Notice::Followed => say!("notice.followed"),
        Notice::Locked => say!("notice.locked"),
        Notice::SeedsShort(seeds) => say!("notice.seedsShort", count = seeds),
    }
}

/// Where the playtest kit puts its controls.
pub fn kit_slot(game: &GameController) -> Markup {
    PreEscaped(game.kit.slot().into())
}

/// The passing notice, and the standing one about saving.
pub fn notices(game: &GameController) -> Markup {
    html! {
        div.notices role="status" {
            @if let Some(notice) = game.notice {
                @let (class, symbol) = match notice {
                    Notice::SetAside | Notice::NotImported(_) => ("alert", "warning"),
                    Notice::Locked | Notice::SeedsShort(_) => ("", "lock"),
                    _ => ("", "done"),
                };
                (note(class, symbol, &notice_text(notice)))
            }
            @if let Some(trouble) = game.saves.trouble() {
                (note("alert", "warning", &match trouble {
                    Trouble::Unavailable => say!("notice.blocked"),
                    Trouble::NewerSave => say!("notice.newerSave"),
                }))
            }
        }
    }
}
