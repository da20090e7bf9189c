//! The pieces that screens are made of; `www/styles/parts.css` styles them.

use maud::{Markup, html};
use pinbloom_words::say;

/// One of the icons in the page's sprite; nothing for an empty name.
pub fn icon(name: &str) -> Markup {
    html! { @if !name.is_empty() { svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#i-" (name) } {} } } }
}

/// A labelled button, with an action from [`crate::action::write`]. `primary` in its class makes it the
/// one that takes focus in a dialog.
pub fn button(class: &str, action: &str, icon_name: &str, label: &str) -> Markup {
    html! { button class={ "button " (class) } data-act=(action) { (icon(icon_name)) span { (label) } } }
}

/// An icon with a few words, so that no state is told by colour alone.
pub fn note(class: &str, icon_name: &str, text: &str) -> Markup {
    html! { p class={ "note " (class) } { (icon(icon_name)) span { (text) } } }
}

/// The page fills this with a button for each language, since it chooses one before any app has loaded.
pub fn languages() -> Markup {
    html! { div #languages {} p.aside.quiet { small { (say!("language.note")) } } }
}

pub fn heading(title: &str, subtitle: &str) -> Markup {
    html! { div.heading { h1 tabindex="-1" dir="auto" { (title) } @if !subtitle.is_empty() { p { (subtitle) } } } }
}
