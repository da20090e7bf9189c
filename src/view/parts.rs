//! The pieces that screens are made of; `www/styles/parts.css` styles them.

use std::fmt::Write;

use maud::{Markup, PreEscaped, Render, html};

use crate::family::Family;
use crate::game::{Action, GameController, ImportError, Notice, Verb};
use crate::level::Tier;
use crate::level::daily::Date;
use crate::profile::Trouble;

impl Render for Action {
    fn render_to(&self, buffer: &mut String) {
        let _ = write!(buffer, "{self}");
    }
}

/// One of the icons in `www/common/sprite.svg`; nothing for an empty name.
pub fn icon(name: &str) -> Markup {
    html! { @if !name.is_empty() { svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#i-" (name) } {} } } }
}

/// A labelled button. `primary` in its class makes it the one that takes focus.
pub fn button(class: &str, action: impl Into<Action>, icon_name: &str, label: &str) -> Markup {
    fn draw(class: &str, action: Action, icon_name: &str, label: &str) -> Markup {
        html! { button class={ "button " (class) } data-act=(action) { (icon(icon_name)) span { (label) } } }
    }
    draw(class, action.into(), icon_name, label)
}

/// An icon with a few words, so that no state is told by colour alone.
pub fn note(class: &str, icon_name: &str, text: &str) -> Markup {
    html! { p class={ "note " (class) } { (icon(icon_name)) span { (text) } } }
}

/// A menu screen: a bar with Back, a title and perhaps one more thing, over content that scrolls.
pub fn menu(name: &str, title: &str, subtitle: &str, corner: Markup, content: Markup) -> Markup {
    html! {
        main id=(name) class="menu" {
            header.bar {
                (button("round", Verb::Close, "back", "Back"))
                (heading(title, subtitle))
                div.corner { (corner) }
            }
            div.content { (content) }
        }
    }
}

pub fn heading(title: &str, subtitle: &str) -> Markup {
    html! { div.heading { h1 tabindex="-1" { (title) } @if !subtitle.is_empty() { p { (subtitle) } } } }
}

/// A modal card over the dimmed screen.
pub fn sheet(name: &str, title: &str, content: Markup) -> Markup {
    html! {
        div.scrim id=(name) {
            div.sheet role="dialog" aria-modal="true" aria-labelledby="sheet-title" {
                h1 #sheet-title { (title) }
                (content)
            }
        }
    }
}

/// An automaton with `restored` stages in colour. `pose` holds classes from `automaton.css`.
pub fn figure(family: &Family, pose: &str, restored: usize) -> Markup {
    posed(pose, restored, html! { span data-keep=(family.title) { (PreEscaped(&family.art)) } })
}

pub fn posed(pose: &str, restored: usize, art: Markup) -> Markup {
    html! { span class={ "figure " (pose) } data-restored=(restored) aria-hidden="true" { (art) } }
}

/// An automaton in its halo, filling the room that a screen has spare.
pub fn showcase(family: &Family, pose: &str, restored: usize) -> Markup {
    html! { div.showcase { (figure(family, pose, restored)) } }
}

/// Figures side by side, each over its label.
pub fn facts(items: &[(&str, &str)]) -> Markup {
    html! { p.facts { @for (figure, label) in items { span { b { (figure) } " " (label) " " } } } }
}

pub fn tier_mark(tier: Tier) -> Markup {
    html! { span.pips aria-hidden="true" { @for step in Tier::ALL { i.on[step <= tier] {} } } }
}

pub fn seed_count(game: &GameController) -> Markup {
    html! { (icon("seed")) b { (game.progress.seeds()) } span.unseen { " seeds" } }
}

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", plural(number))
}

pub fn plural(number: usize) -> &'static str {
    if number == 1 { "" } else { "s" }
}

/// "25 December".
pub fn day_and_month(date: Date) -> String {
    const MONTHS: &str = "January February March April May June July August September October November December";
    let (_, month, day) = date.parts();
    format!("{day} {}", MONTHS.split(' ').nth(month as usize - 1).unwrap_or_default())
}

pub fn notice_text(notice: Notice) -> &'static str {
    match notice {
        Notice::SetAside => "A saved record could not be used, so it was set aside. The rest is safe.",
        Notice::StillLoading => "That has not loaded yet. Try again in a moment.",
        Notice::Copied => "Copied.",
        Notice::Imported => "Progress imported.",
        Notice::NotImported(ImportError::NotProgress) => {
            "That file is not Pin & Bloom progress, or is damaged. Nothing was changed."
        }
        Notice::NotImported(ImportError::Newer) => {
            "That file is from a newer version of the game. Nothing was changed."
        }
        Notice::WasReset => "Progress was reset.",
    }
}

/// Where the playtest kit puts its controls.
pub fn kit_slot(game: &GameController) -> Markup {
    PreEscaped(game.guest.slot.clone())
}

/// The passing notice, and the standing one about saving.
pub fn notices(game: &GameController) -> Markup {
    html! {
        div.notices role="status" {
            @if let Some(notice) = game.notice {
                @let bad = matches!(notice, Notice::SetAside | Notice::StillLoading | Notice::NotImported(_));
                (note(if bad { "alert" } else { "" }, if bad { "warning" } else { "done" }, notice_text(notice)))
            }
            @if let Some(trouble) = game.saves.trouble() {
                (note("alert", "warning", match trouble {
                    Trouble::Unavailable => "Not saving: this browser’s storage is blocked or full.",
                    Trouble::NewerSave => "Not saving: a newer version made this save. Reload to update.",
                }))
            }
        }
    }
}
