//! What is worked out once for a board's braces: tints, engravings and the routes of ribs.

use std::fmt::Write;

use maud::{Markup, html};
use pinbloom_core::geometry::{FIELD_WIDTH, Point, Rib, polygon, route_ribs};
use pinbloom_core::level::{Brace, Socket};
use pinbloom_core::rules::BraceSet;

use super::path::{Decimal, rib_path, rounded_outline};
use crate::Automaton;

/// The tints that the stylesheet defines. A pile that needs more gets computed ones.
const TINTS: usize = 8;
const RIB_STEPS: i64 = 32;

/// Every brace of a board, lowest first.
#[derive(Clone, Debug)]
pub struct Scenery(pub Vec<BraceArt>);

#[derive(Clone, Debug)]
pub struct BraceArt {
    pub tint: usize,
    /// SVG path data for the drawn edge.
    pub edge: String,
    plate: Markup,
    ribs: Vec<RibArt>,
}

#[derive(Clone, Debug)]
struct RibArt {
    path: String,
    /// Each short stretch: its length in tenths, and the higher braces over it.
    stretches: Vec<(i64, BraceSet)>,
}

impl Scenery {
    /// Takes braces in order of `z`. They need not be valid, but must lie near the field.
    pub fn new(braces: &[Brace], automaton: &Automaton) -> Self {
        let mut drawn: Vec<BraceArt> = Vec::new();
        for (index, brace) in braces.iter().enumerate() {
            let places = |brace: &Brace| brace.sockets.iter().map(Socket::at).collect::<Vec<_>>();
            let others: Vec<Point> =
                braces.iter().filter(|other| !std::ptr::eq(*other, brace)).flat_map(places).collect();
            let ribs = route_ribs(&brace.outline, &places(brace), &others);
            let edge = rounded_outline(&brace.outline);
            let plate = automaton.plate_for(&brace.outline);
            drawn.push(BraceArt {
                tint: choose_tint(brace, braces, &drawn, plate.and_then(|(plate, _)| plate.tint)),
                plate: html! {
                    path.cast d=(edge) transform="translate(1 2.5)" {}
                    path.vellum d=(edge) {}
                    @if let Some((plate, map)) = plate {
                        path.engraving d=(plate.engraving) transform={ "matrix(" @for entry in map.0 { (Decimal(entry, 3)) " " } ")" } {}
                    }
                    path.edge d=(edge) {}
                },
                ribs: ribs.iter().map(|rib| RibArt::new(rib, braces, index)).collect(),
                edge,
            });
        }
        Self(drawn)
    }
}

/// Overlapping braces never share a tint. Mirror twins do, and otherwise a fresh tint is preferred.
fn choose_tint(brace: &Brace, braces: &[Brace], lower: &[BraceArt], wanted: Option<usize>) -> usize {
    let below = || braces.iter().zip(lower);
    let overlaps = |other: &Brace| {
        !brace.outline.is_empty() && !other.outline.is_empty() && polygon::overlap(&brace.outline, &other.outline)
    };
    let taken: BraceSet = below().filter(|(other, _)| overlaps(other)).map(|(_, art)| art.tint).collect();
    let used: BraceSet = lower.iter().map(|art| art.tint).collect();
    let centre = polygon::centre(&brace.outline);
    let mirrored = Point::new(FIELD_WIDTH - centre.x, centre.y);
    let twin = below().find(|(other, _)| {
        other.outline.len() == brace.outline.len() && polygon::centre(&other.outline).square_distance(mirrored) <= 3
    });
    let preferred = twin.map(|(_, art)| art.tint).into_iter().chain(wanted.filter(|&tint| tint < TINTS));
    preferred
        .chain((BraceSet::below(TINTS) - used).iter())
        .chain(0..64)
        .find(|&tint| !taken.contains(tint))
        .unwrap_or(0)
}

impl BraceArt {
    /// For the `class` of anything drawn in this brace's colours.
    pub fn tint_class(&self) -> String {
        format!("tint-{}", self.tint)
    }

    /// For the `style` of the same things; empty unless the stylesheet's tints ran out.
    pub fn tint_style(&self) -> String {
        if self.tint < TINTS {
            return String::new();
        }
        let hue = self.tint * 47;
        format!("--tint:hsl({hue} 50% 80%);--edge:hsl({hue} 45% 30%);")
    }

    fn tinted(&self, class: &str, content: &Markup) -> Markup {
        html! { g class={ (class) " " (self.tint_class()) } style=(self.tint_style()) { (content) } }
    }

    pub fn plate(&self) -> Markup {
        self.tinted("plate", &self.plate)
    }

    /// Ribs, solid in the open and dashed under any of the `remaining` braces, with the `emptied` sockets.
    pub fn ribs(&self, remaining: BraceSet, emptied: &[Point]) -> Markup {
        let content = html! {
            @for rib in &self.ribs {
                @let dashes = rib.open_dashes(remaining);
                path.buried d=(rib.path) {}
                path.open d=(rib.path) stroke-dasharray=(dashes) {}
                path.inlay d=(rib.path) stroke-dasharray=(dashes) {}
            }
            @for socket in emptied {
                use href="#socket" x=(socket.x) y=(socket.y) {}
            }
        };
        self.tinted("ribs", &content)
    }
}

impl RibArt {
    fn new(rib: &Rib, braces: &[Brace], own: usize) -> Self {
        let stretch = |step: i64| {
            let middle = rib.at(2 * step + 1, 2 * RIB_STEPS, 1);
            let over = (own + 1..braces.len()).filter(|&above| polygon::contains(&braces[above].outline, middle));
            (((rib.at(step + 1, RIB_STEPS, 100) - rib.at(step, RIB_STEPS, 100)).length() + 5) / 10, over.collect())
        };
        Self { path: rib_path(rib), stretches: (0..RIB_STEPS).map(stretch).collect() }
    }

    /// A dash for each run in the open and a gap for each run under vellum.
    fn open_dashes(&self, remaining: BraceSet) -> String {
        let (mut dashes, mut open, mut run) = (String::new(), true, 0);
        for &(length, over) in &self.stretches {
            if over.meets(remaining) == open {
                let _ = write!(dashes, "{} ", Decimal(std::mem::take(&mut run), 1));
                open = !open;
            }
            run += length;
        }
        dashes + if open { "999 0" } else { "999" }
    }
}
