//! Finds room for a face among a plate's bolts, portholes and rods.

use maud::{Markup, html};
use pinbloom_core::geometry::{Point, Rod, polygon};
use pinbloom_core::level::Brace;

use super::path::stamp;
use crate::Face;

/// How far a feature keeps from a pin's centre, a rod's middle and the plate's edge.
const PIN_ROOM: i64 = 24;
const ROD_ROOM: i64 = 9;
const EDGE_ROOM: i32 = 9;
/// How far a face may move from its place, and by what steps.
const REACH: i32 = 39;
const STEP: usize = 3;
/// From the middle of a face to each eye; the first is the best.
const SPREADS: [i32; 5] = [Face::SPREAD, 12, 19, 23, 27];
/// A feature hidden by a higher plate is worth as much as a move of this many units.
const HIDDEN: i64 = 34;
const MOUTH: Point = Point::new(0, 9);

/// What stands on and over a plate.
pub struct Clutter<'a> {
    pub outline: &'a [Point],
    pub pins: &'a [Point],
    pub rods: &'a [Rod],
    pub higher: &'a [Brace],
}

impl Clutter<'_> {
    /// What a feature here costs, if there is room for one.
    fn cost(&self, at: Point) -> Option<i64> {
        let is_near = |point: Point, room: i64| (point - at).length_squared() < room * room;
        let is_clear = !self.pins.iter().any(|&pin| is_near(pin, PIN_ROOM))
            && polygon::contains(self.outline, at)
            && !polygon::near_edge(self.outline, at, EDGE_ROOM)
            && !self.rods.iter().any(|rod| (1..16).any(|step| is_near(rod.at(step, 16, 1), ROD_ROOM)));
        let hides = |brace: &Brace| polygon::contains(&brace.outline, at) || polygon::near_edge(&brace.outline, at, 7);
        is_clear.then(|| if self.higher.iter().any(hides) { HIDDEN * HIDDEN } else { 0 })
    }

    /// The middle of the face, and the way from there to an eye.
    fn room(&self, wanted: Point, spreads: &[i32]) -> Option<(Point, Point)> {
        let (mut least, mut best) = (i64::MAX, None);
        let shifts = || (-REACH..=REACH).step_by(STEP);
        for shift in shifts().flat_map(|x| shifts().map(move |y| Point::new(x, y))) {
            for &spread in spreads {
                let (middle, aside) = (wanted + shift, Point::new(spread, 0));
                // A face that slips sideways looks wrong sooner than one that slips up or down.
                let strain = shift.length_squared() + i64::from(2 * shift.x.pow(2) + 2 * (spread - spreads[0]).pow(2));
                let cost = || Some(strain + self.cost(middle - aside)? + self.cost(middle + aside)?);
                if let Some(cost) = (strain < least).then(cost).flatten().filter(|&cost| cost < least) {
                    (least, best) = (cost, Some((middle, aside)));
                }
            }
        }
        best
    }
}

pub fn face(kind: &str, wanted: Point, clutter: &Clutter) -> Markup {
    let is_profile = kind == "eye";
    let eye = if kind == "dozing" { "eyelid" } else { "eye" };
    html! {
        @if let Some((middle, aside)) = clutter.room(wanted, if is_profile { &[0] } else { &SPREADS }) {
            (stamp(eye, middle - aside))
            @if !is_profile {
                (stamp(eye, middle + aside))
                @if clutter.cost(middle + MOUTH).is_some() { (stamp("smile", middle + MOUTH)) }
            }
        }
    }
}
