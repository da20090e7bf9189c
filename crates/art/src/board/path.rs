//! SVG path data from integers alone: formatting floats would add kilobytes to the game.

use std::fmt::{self, Write};

use maud::{Markup, html};
use pinbloom_core::geometry::{Point, Rod};

/// An integer count of tenths, hundredths or thousandths (`places` 1, 2 or 3), shown as a decimal.
pub struct Decimal(pub i64, pub u32);

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (size, one) = (self.0.unsigned_abs() as u32, 10_u32.pow(self.1));
        let sign = if self.0 < 0 { "-" } else { "" };
        write!(f, "{sign}{}.{:0places$}", size / one, size % one, places = self.1 as usize)
    }
}

fn push_tenths(path: &mut String, command: char, point: Point) {
    let _ = write!(path, "{command}{} {}", Decimal(point.x.into(), 1), Decimal(point.y.into(), 1));
}

/// How far, in tenths of a unit, a rounded corner may leave the outline. What looks covered must be.
const MAX_ROUNDING: i64 = 20;

/// An outline with each corner rounded: gentle corners join into one curve, sharp ones stay tips.
pub fn rounded_outline(outline: &[Point]) -> String {
    let count = outline.len();
    let mut path = String::new();
    for (index, corner) in outline.iter().enumerate() {
        let half_way = |step: usize| (outline[(index + step) % count] - *corner).scaled(5, 1);
        let (back, ahead) = (half_way(count - 1), half_way(1));
        // A quadratic curve passes a quarter of its arms' sum from its control point.
        let cut = ((back + ahead).length() / 4).max(MAX_ROUNDING);
        let corner = corner.scaled(10, 1);
        push_tenths(&mut path, if index == 0 { 'M' } else { 'L' }, corner + back.scaled(MAX_ROUNDING, cut));
        push_tenths(&mut path, 'Q', corner);
        push_tenths(&mut path, ' ', corner + ahead.scaled(MAX_ROUNDING, cut));
    }
    if count > 0 {
        path.push('Z');
    }
    path
}

/// One of the sprite's markers, at a place.
pub fn stamp(marker: &str, at: Point) -> Markup {
    html! { path d={ "M" (at.x) " " (at.y) "h1" } marker-start={ "url(#" (marker) ")" } {} }
}

pub fn rod_path(Rod([a, b, c, d]): &Rod) -> String {
    format!("M{} {}C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y)
}

pub fn circle_path(centre: Point, radius: i32) -> String {
    format!("M{} {}a{radius} {radius} 0 1 0 0 .1Z", centre.x + radius, centre.y)
}

/// For a `transform`.
pub fn placed(at: Point) -> String {
    format!("translate({} {})", at.x, at.y)
}
