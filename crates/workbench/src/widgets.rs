//! Controls that every tab uses; `www/workbench/page.css` styles them.

use maud::{Markup, html};
use pinbloom_core::level::chats;
use pinbloom_shell::action;
use pinbloom_shell::parts::{self, icon};
use pinbloom_shell::storage::Trouble;
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::Serialize;

use crate::{Action, Desk};

/// For a button's `data-act`.
pub fn act(action: impl Into<Action>) -> String {
    action::write(&action.into())
}

/// For a field's `data-input`: the action that `make` builds from what the field holds.
pub fn input<T: Serialize, A: Into<Action>>(sample: T, make: impl FnOnce(T) -> A) -> String {
    action::field(sample, |value| make(value).into())
}

/// `class` is `primary`, `small` or nothing.
pub fn button(class: &str, symbol: &str, label: &str, action: impl Into<Action>) -> Markup {
    parts::button(class, &act(action), symbol, label)
}

/// A button that shows only its icon.
pub fn icon_button(symbol: &str, label: &str, action: impl Into<Action>, enabled: bool) -> Markup {
    tool(symbol, label, &act(action), enabled, false)
}

/// The same for one that is tapped again and again, which the guard against double taps lets be.
pub fn step_button(symbol: &str, label: &str, action: impl Into<Action>, enabled: bool) -> Markup {
    tool(symbol, label, &act(action), enabled, true)
}

fn tool(symbol: &str, label: &str, action: &str, enabled: bool, repeats: bool) -> Markup {
    html! {
        button.tool data-act=(action) data-repeats[repeats] aria-label=(label) title=(label) disabled[!enabled] { (icon(symbol)) }
    }
}

pub fn text_field<A: Into<Action>>(label: &str, value: &str, most: usize, make: impl FnOnce(String) -> A) -> Markup {
    html! {
        label.field {
            span { (label) }
            input value=(value) dir="auto" maxlength=(most) autocomplete="off" spellcheck="false" data-input=(input(String::new(), make));
        }
    }
}

/// `options` are values with their labels. A value is text, a number or a unit variant.
pub fn choice<T, A>(label: &str, options: &[(T, String)], chosen: T, make: impl FnOnce(T) -> A) -> Markup
where
    T: Clone + PartialEq + Serialize,
    A: Into<Action>,
{
    html! {
        label.field {
            span { (label) }
            select data-input=(input(chosen.clone(), make)) {
                @for (value, label) in options { option value=(option_value(value)) selected[*value == chosen] { (label) } }
            }
        }
    }
}

/// A value as a field holds it: as in JSON, but text has no quotes.
pub fn option_value(value: &impl Serialize) -> String {
    let json = action::write(value);
    action::read(&json).unwrap_or(json)
}

pub fn caution(text: &str) -> Markup {
    parts::note("", "warning", text)
}

fn is_local(address: &str) -> bool {
    let host = address.split('/').nth(2).unwrap_or_default();
    ["localhost", "127.0.0.1", "[::1]"]
        .iter()
        .any(|name| host.strip_prefix(name).is_some_and(|port| port.is_empty() || port.starts_with(':')))
}

/// What would keep a link from reaching its player.
pub fn link_cautions(link: &str, desk: &Desk) -> Markup {
    html! {
        @if let Some(warning) = chats::warning(link) { (caution(&format!("{} There, send the file instead.", sentence(&warning)))) }
        @if is_local(&desk.site.address) {
            (caution("This address works only on this computer. Put the site online to send links to others."))
        }
    }
}

/// For the masthead: whether the work on show is safe.
pub fn saving(desk: &Desk, is_stored: bool) -> Markup {
    html! {
        @match desk.drafts.trouble() {
            Some(Trouble::Unavailable) => span.saving.unsaved role="alert" { (icon("warning")) "Not saved: storage is full or blocked" },
            Some(Trouble::NewerSave) => span.saving.unsaved role="alert" { (icon("warning")) "Not saved: reload to update" },
            None if is_stored => span.saving { (icon("done")) "Saved on this device" },
            None => span.saving {},
        }
    }
}

/// A modal dialog. Escape reaches the tab as a shortcut.
pub fn dialog(id: &str, title: &Markup, close: impl Into<Action>, content: &Markup) -> Markup {
    html! {
        dialog.stack id=(id) open aria-labelledby="dialog-title" {
            div.row.apart { h2 #dialog-title { (title) } (icon_button("close", "Close", close, true)) }
            (content)
        }
    }
}

/// A QR code as SVG; `None` for text that is too long for one.
pub fn qr_code(text: &str) -> Option<Markup> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let document = code.render().dark_color(svg::Color("#1d2420")).module_dimensions(1, 1).build();
    Some(maud::PreEscaped(document[document.find("<svg")?..].to_owned()))
}

/// A message of the validator or the forge, as a sentence.
pub fn sentence(message: &str) -> String {
    let stop = (!message.ends_with('?')).then_some('.');
    let mut letters = message.trim_end_matches('.').chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).chain(stop).collect()).unwrap_or_default()
}

/// "1 pin", "3 pins".
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
