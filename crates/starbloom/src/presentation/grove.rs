//! The map's ground: a terrace for each level, which turns green as the level is won, and the path up them.

use std::fmt::Write;

use maud::{Markup, html};
use pinbloom_words::say;

use crate::game::{Level, Progress};

const WIDTH: i32 = 400;
const TERRACE: i32 = 108;
const SKY: i32 = 470;
const FOOT: i32 = 180;
/// Terraces run this far past each side, for wide screens.
const MARGIN: i32 = 1200;

const REGIONS: u32 = 4;
const LEVELS_A_REGION: u32 = 6;

fn region_index(level: &Level) -> u32 {
    (level.number.saturating_sub(1) / LEVELS_A_REGION).min(REGIONS - 1)
}

pub fn region(level: &Level) -> String {
    say!("starbloom.map.region", context = region_index(level) + 1)
}

pub fn height() -> i32 {
    SKY + FOOT + TERRACE * (Level::all().len() as i32 - 1)
}

fn side(level: &Level) -> i32 {
    match level.next() {
        None => 0,
        Some(_) if level.number % 2 == 1 => 1,
        Some(_) => -1,
    }
}

/// Where a level's button stands.
pub fn stop(level: &Level) -> (i32, i32) {
    let swing = [44, 58, 40, 54, 62][level.number as usize % 5];
    (WIDTH / 2 + side(level) * swing, height() - FOOT - TERRACE * (level.number as i32 - 1))
}

/// The middle of a landmark's foot, across the path from its level, and its size.
pub fn plot(level: &Level) -> (i32, i32, i32) {
    let (_, y) = stop(level);
    match side(level) {
        0 => (WIDTH / 2, y - 8, 370),
        side => (WIDTH / 2 - side * 118, y + 58, 170),
    }
}

fn terrace(level: &Level, awake: bool) -> Markup {
    let (x, y) = stop(level);
    let number = level.number as i32;
    let (crest, shift) = (y - 52, number * 137 % 400);
    let mut edge = format!("M{} {crest}q100 -26 200 0", -MARGIN - shift);
    edge += &"t200 0".repeat(((2 * MARGIN + 2 * WIDTH) / 200) as usize);
    // Undergrowth fills the level's own side of the path; its landmark has the other.
    let verge = if side(level) < 0 { x - 100 } else { x + 100 };
    html! {
        g.terrace.green[awake].odd[number % 2 == 1].{ "region-" (region_index(level)) } {
            path.ground d={ (edge) "v" (TERRACE + FOOT) "H" (-MARGIN - shift) "z" } {}
            // Mirroring every other terrace keeps one drawing of a wood from lining up in columns.
            g transform=[(number % 2 == 1).then(|| format!("matrix(-1 0 0 1 {WIDTH} 0)"))] {
                @for wood in [-1240, -640, 440, 1040] { use href="#wood" x=(wood + shift % 70 - 30) y=(y + 30) {} }
                use href="#meadow" x=(shift % 60 - 30) y=(y) {}
            }
            use href={ "#verge-" (number % 3) } x=(verge) y=(y - 12) {}
        }
    }
}

fn trail(levels: &[Level]) -> String {
    let (mut x, mut y) = (WIDTH / 2 - 30, height() + 20);
    let mut path = format!("M{x} {y}");
    for (next_x, next_y) in levels.iter().map(stop) {
        let middle = i32::midpoint(y, next_y);
        let _ = write!(path, "C{x} {middle} {next_x} {middle} {next_x} {next_y}");
        (x, y) = (next_x, next_y);
    }
    path
}

pub fn ground(progress: &Progress) -> Markup {
    let levels = Level::all();
    let reached = progress.frontier().map_or(levels.len(), |level| level.number as usize);
    let (whole, lit) = (trail(levels), trail(levels.get(..reached).unwrap_or(levels)));
    html! {
        svg.terrain viewBox={ "0 0 " (WIDTH) " " (height()) } aria-hidden="true" {
            use href="#horizon" y=(SKY - 60) {}
            @for level in levels.iter().rev() { (terrace(level, progress.is_won(level.number))) }
            @for (path, state) in [(whole, "dark"), (lit, "lit")] {
                g.trail.(state) { @for part in ["edge", "bed", "stones"] { path class=(part) d=(path) {} } }
            }
        }
    }
}
