//! A tray around the middle of its dish: an emblem for each colour that it takes, over three slots.

use maud::{Markup, html};
use pinbloom_core::rules::{Color, SLOTS};
use pinbloom_words::say;

use super::path::Decimal;
use super::pin::{color_class, symbol, symbol_href};

pub const VIEW_BOX: &str = "-54 -55 108 77";
/// From the middle of the dish to the row of emblems.
const CREST_RISE: i32 = 35;

pub fn slot_x(slot: usize) -> i32 {
    30 * slot as i32 - 30
}

/// What a tray takes, around the origin and within 100 units: this colour *or* that. Once the tray is
/// `started`, the other colours step back.
pub fn crest(family: &[Color], started: Option<Color>) -> Markup {
    let count = family.len().max(1) as i32;
    let (pitch, tenths) = if count < 3 { (50, 17 - count) } else { (105 / count, 38 / count) };
    html! {
        g.crest {
            @for (index, &color) in (0..).zip(family) {
                @let x = (2 * index + 1 - count) * pitch / 2;
                g class={ (color_class(color)) @if started.is_some_and(|started| started != color) { " aside" } } data-part={ "emblem-" (color.index()) }
                    transform={ "translate(" (x) ") scale(" (Decimal(tenths.into(), 1)) ")" } {
                    (symbol(color, "outline"))
                }
                @if index + 1 < count {
                    text.aside[started.is_some()] x=(x + pitch / 2) y="5" font-size=(tenths - 1) { (say!("tray.or")) }
                }
            }
        }
    }
}

/// An empty tray. Each end of its dish has the silhouette of a colour that it takes. A tray that takes none
/// is a planter.
pub fn tray(family: &[Color], started: Option<Color>) -> Markup {
    let Some((&first, &last)) = family.first().zip(family.last()) else { return html! { use href="#planter" {} } };
    html! {
        // The tab keeps one tray's emblems from reading as a list with its neighbour's.
        @let half = [21, 44, 50][family.len().min(3) - 1];
        rect.tab x={ "-" (half) } y="-54" width=(2 * half) height="54" rx="15" {}
        g transform={ "translate(0 -" (CREST_RISE) ")" } { (crest(family, started)) }
        @for class in ["dish-shadow", "dish"] {
            g class=(class) {
                use href={ (symbol_href(first)) "-end" } transform="scale(-1 1)" {}
                use href={ (symbol_href(last)) "-end" } {}
            }
        }
        @for slot in 0..SLOTS { use href="#well" x=(slot_x(slot)) {} }
    }
}
