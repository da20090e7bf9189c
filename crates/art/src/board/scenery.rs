//! What is worked out once for a board: paints, engravings, faces, portholes and the routes of rods.

use maud::html;
use pinbloom_core::geometry::{Point, polygon, route_rods};
use pinbloom_core::level::{Brace, LevelFile, Socket};
use pinbloom_core::rules::{BraceSet, Color};

use super::face::{Clutter, face};
use super::paint::{overlap, paints};
use super::path::{Decimal, rod_path, rounded_outline};
use super::pin::turn_within;
use super::plate::decoration;
use super::{PinArt, PlateArt};
use crate::Automaton;

/// How far a freed plate glides as it fades, in field units.
const GLIDE: i64 = 150;

/// Every part of a board. For a valid level, the indices are those of its puzzle.
#[derive(Clone, Debug)]
pub struct Scenery {
    /// The class of what its plates and trays are made of.
    pub material: String,
    /// Lowest first.
    pub plates: Vec<PlateArt>,
    pub pins: Vec<PinArt>,
    pub families: Vec<Vec<Color>>,
}

impl Scenery {
    /// The file's braces must be in order of `z`, lie near the field and keep to their limit. It need not be valid.
    pub fn new(file: &LevelFile, automaton: &Automaton) -> Self {
        let braces = &file.braces;
        let covers = |pin: &PinArt| {
            (BraceSet::below(braces.len()) - BraceSet::below(pin.plate + 1))
                .filter(|above| polygon::contains(&braces[above].outline, pin.at))
        };
        let mut pins = Vec::new();
        for pin in &file.pins {
            let Some((plate, at)) = file.socket(pin.socket).map(|(plate, socket)| (plate, socket.at())) else {
                continue;
            };
            let turn = turn_within(&braces[plate].outline, at);
            let art = PinArt { color: pin.color, at, plate, turn, is_buried: false };
            pins.push(PinArt { is_buried: !covers(&art).is_empty(), ..art });
        }
        let places = |brace: &Brace| brace.sockets.iter().map(Socket::at).collect::<Vec<_>>();
        let everywhere: Vec<Point> = braces.iter().flat_map(places).collect();

        let mut plates = Vec::new();
        for (index, (brace, paint)) in braces.iter().zip(paints(braces, automaton)).enumerate() {
            let (outline, own) = (&brace.outline, places(brace));
            let others: Vec<Point> = everywhere.iter().copied().filter(|place| !own.contains(place)).collect();
            let rods = route_rods(outline, &own, &others);
            let clutter = Clutter { outline, pins: &everywhere, rods: &rods, higher: &braces[index + 1..] };
            let shape = automaton.plate_for(outline);
            let porthole = |(place, pin)| {
                let covers = covers(pin);
                covers.contains(index).then(|| (place, (covers & BraceSet::below(index)).len()))
            };
            plates.push(PlateArt {
                paint,
                edge: rounded_outline(outline),
                rods: rods.iter().map(rod_path).collect(),
                bounds: bounds(outline),
                glide: brace.release.scaled(GLIDE * 16, brace.release.length_squared().saturating_mul(256).isqrt()),
                decoration: html! {
                    @if let Some((plate, map)) = shape {
                        g transform={ "matrix(" @for entry in map.0 { (Decimal(entry, 3)) " " } ")" } { (decoration(plate)) }
                    }
                },
                face: html! {
                    @if let Some((plate, map)) = shape {
                        @if let Some(wanted) = &plate.face { (face(&wanted.kind, map.apply(wanted.at), &clutter)) }
                    }
                },
                portholes: pins.iter().enumerate().filter_map(porthole).collect(),
                rests_on: BraceSet::below(index).filter(|lower| overlap(brace, &braces[lower])),
            });
        }
        Self { material: automaton.material.clone(), plates, pins, families: file.trays.clone() }
    }
}

pub(super) fn bounds(outline: &[Point]) -> (Point, Point) {
    let first = outline.first().copied().unwrap_or_default();
    outline.iter().fold((first, first), |(from, to), at| {
        (Point::new(from.x.min(at.x), from.y.min(at.y)), Point::new(to.x.max(at.x), to.y.max(at.y)))
    })
}
