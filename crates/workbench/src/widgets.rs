//! Controls that every tab uses; `www/workbench/page.css` styles them.

use maud::{Markup, html};
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A tab's own action, for a control's `data-act`. It comes back in [`super::Event::Act`].
pub fn act(action: &impl Serialize) -> String {
    serde_json::to_string(action).unwrap_or_default()
}

/// The action that [`act`] wrote.
pub fn action<A: DeserializeOwned>(text: &str) -> Option<A> {
    serde_json::from_str(text).ok()
}

pub fn icon(name: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#i-" (name) } {} } }
}

/// `class` is `primary`, `small` or nothing.
pub fn button(class: &str, symbol: &str, label: &str, action: &impl Serialize) -> Markup {
    html! { button class={ "button " (class) } data-act=(act(action)) { (icon(symbol)) (label) } }
}

/// A button that shows only its icon.
pub fn icon_button(symbol: &str, label: &str, action: &impl Serialize, enabled: bool) -> Markup {
    html! { button.tool data-act=(act(action)) aria-label=(label) title=(label) disabled[!enabled] { (icon(symbol)) } }
}

pub fn text_field(label: &str, value: &str, most: usize, action: &impl Serialize) -> Markup {
    html! {
        label.field {
            span { (label) }
            input value=(value) maxlength=(most) autocomplete="off" spellcheck="false" data-act=(act(action));
        }
    }
}

/// `options` are values with their labels.
pub fn choice(label: &str, options: &[(String, String)], chosen: &str, action: &impl Serialize) -> Markup {
    html! {
        label.field {
            span { (label) }
            select data-act=(act(action)) {
                @for (value, label) in options { option value=(value) selected[value == chosen] { (label) } }
            }
        }
    }
}

pub fn caution(text: &str) -> Markup {
    html! { p.note { (icon("warning")) span { (text) } } }
}

/// A modal dialog. Escape reaches the tab as a key.
pub fn dialog(id: &str, title: &str, close: &impl Serialize, content: &Markup) -> Markup {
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
    let mut letters = message.trim_end_matches('.').chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).chain(['.']).collect()).unwrap_or_default()
}

/// "1 pin", "3 pins".
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
