use maud::{Markup, html};
use pinbloom_core::rules::Color;
use pinbloom_words::say;

/// The class that gives anything a colour's enamel.
pub fn color_class(color: Color) -> &'static str {
    match color {
        Color::Poppy => "poppy",
        Color::Marigold => "marigold",
        Color::Cornflower => "cornflower",
        Color::Mint => "mint",
        Color::Plum => "plum",
    }
}

/// The shape of a colour's symbol in the sprite.
fn symbol_href(color: Color) -> &'static str {
    match color {
        Color::Poppy => "#triangle",
        Color::Marigold => "#star",
        Color::Cornflower => "#drop",
        Color::Mint => "#cross",
        Color::Plum => "#crescent",
    }
}

/// A colour's symbol, about 17 units across, around the origin.
pub fn symbol(color: Color, class: &str) -> Markup {
    html! { use class=(class) href=(symbol_href(color)) {} }
}

/// A pin around the origin: a raised brass screw when free, a flat disc in a dashed ring when covered.
/// The ring takes its ink from the tint of an enclosing element.
pub fn screw(color: Color, covered: bool) -> Markup {
    html! {
        g class={ "screw " (color_class(color)) @if covered { " covered" } } {
            @if covered {
                circle.ring r="13.5" {}
                circle r="10.8" {}
            } @else {
                circle.drop-shadow cx="1" cy="3.4" r="19" {}
                use.rim href="#rim" {}
                use href="#enamel" {}
            }
            (symbol(color, "symbol"))
        }
    }
}

/// What a tray takes, around the origin, and its width: three of one colour *or* three of another.
/// Once the tray is started, the other colours step back.
pub fn crest(family: &[Color], started: Option<Color>) -> (Markup, i32) {
    const PITCH: i32 = 64;
    let last = family.len().max(1) as i32 - 1;
    let markup = html! {
        g.crest {
            @for (index, &color) in (0..).zip(family) {
                @let centre = index * PITCH - last * PITCH / 2;
                g class={ (color_class(color)) @if started.is_some_and(|started| started != color) { " aside" } } {
                    @for offset in [-13, 0, 13] {
                        use href=(symbol_href(color)) x=(centre + offset) {}
                    }
                }
                @if index < last {
                    text.aside[started.is_some()] x=(centre + PITCH / 2) y="5" { (say!("tray.or")) }
                }
            }
        }
    };
    (markup, last * PITCH + 46)
}
