//! A pin: a bolt when it is free, and a disc of enamel at the bottom of a porthole when it is covered.

use maud::{Markup, html};
use pinbloom_core::geometry::{Point, polygon};
use pinbloom_core::rules::Color;

use super::path::placed;

/// The corners of a bolt's head through a quarter turn, ten degrees apart.
const CORNERS: [(i32, i32); 9] = [(17, 0), (17, 3), (16, 6), (15, 8), (13, 11), (11, 13), (8, 15), (6, 16), (3, 17)];

#[derive(Clone, Debug)]
pub struct PinArt {
    pub color: Color,
    pub at: Point,
    /// The index of its plate.
    pub plate: usize,
    /// In degrees.
    pub turn: usize,
    /// Whether any plate covers it at the start.
    pub is_buried: bool,
}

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
pub(super) fn symbol_href(color: Color) -> &'static str {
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

/// A bolt's head around the origin, without its symbol.
pub(super) fn head(turn: usize) -> Markup {
    let (x, y) = CORNERS[turn % 60 / 10];
    html! {
        path.shadow d={ "M1.4 3.2l" (x) " " (y) } marker-start="url(#shadow)" {}
        path.head d={ "M0 0l" (x) " " (y) } marker-start="url(#head)" {}
        use.inlay href="#enamel" {}
    }
}

/// A free pin around the origin, its head turned by `turn` degrees.
pub fn bolt(color: Color, turn: usize) -> Markup {
    html! { g class={ "screw " (color_class(color)) } { (head(turn)) (symbol(color, "symbol")) } }
}

/// Each bolt is turned its own way, but never so that a corner overhangs its plate if that can be helped.
pub(super) fn turn_within(outline: &[Point], at: Point) -> usize {
    let corner = |step: usize| {
        let (x, y) = CORNERS[step % 9];
        at + [(x, y), (-y, x), (-x, -y), (y, -x)].map(|(x, y)| Point::new(x, y))[step / 9]
    };
    let overhang =
        |&step: &usize| (step..36).step_by(6).filter(|&step| !polygon::contains(outline, corner(step))).count();
    let own_way = (at.x * 7 + at.y * 11).unsigned_abs() as usize % 97;
    10 * (own_way..own_way + 6).map(|step| step % 6).min_by_key(overhang).unwrap_or(0)
}

impl PinArt {
    pub fn bolt(&self) -> Markup {
        bolt(self.color, self.turn)
    }

    /// As a porthole shows it. It lies on its own plate, and its bolt hides it once it is free.
    pub(super) fn sunk(&self) -> Markup {
        html! {
            g class={ "screw sunk " (color_class(self.color)) } transform={ (placed(self.at)) " scale(.87)" } {
                circle.inlay r="11.7" {}
                (symbol(self.color, "symbol"))
            }
        }
    }
}
