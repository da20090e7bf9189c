//! From a fine ring to an outline that a level may have.

use std::f64::consts::TAU;

use kurbo::{Line, ParamCurveNearest};
use pinbloom_core::geometry::{Point, polygon};
use pinbloom_core::level::MAX_OUTLINE_POINTS;
use pinbloom_forge::drawn::BOSS_RADIUS;

use crate::region::{self, Ring};

/// In field units. Rounding to the grid errs by as much.
const TOLERANCE: f64 = 0.5;
const BOSS_POINTS: u32 = 16;

/// At most `most` of a ring's points: the worst missed is taken next, until none is missed by more than `tolerance`.
pub fn thinned(ring: &Ring, tolerance: f64, most: usize) -> Ring {
    let point = |index: usize| kurbo::Point::from((ring[index % ring.len()][0], ring[index % ring.len()][1]));
    // The worst point between two that are kept, by how much, and those two.
    let worst = |from: usize, to: usize| {
        let chord = Line::new(point(from), point(to));
        let misses = (from + 1..to).map(|index| (chord.nearest(point(index), 0.0).distance_sq, index));
        let (miss, index) = misses.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, from));
        (miss, index, from, to)
    };
    // The first point may lie on a straight edge, but the one farthest from it is a corner.
    let start = worst(0, ring.len()).1;
    let mut spans = vec![worst(start, start + ring.len())];
    while spans.len() < most
        && let Some(place) = (0..spans.len()).max_by(|&a, &b| spans[a].0.total_cmp(&spans[b].0))
        && let (miss, index, from, to) = spans[place]
        && miss > tolerance * tolerance
    {
        spans.splice(place..=place, [worst(from, index), worst(index, to)]);
    }
    spans.iter().map(|span| ring[span.2 % ring.len()]).collect()
}

/// A simple polygon on the grid, if one is left.
pub fn on_grid(ring: &Ring) -> Option<Vec<Point>> {
    let rounded = |&[x, y]: &[f64; 2]| Point::new(x.round() as i32, y.round() as i32);
    let mut outline: Vec<Point> = thinned(ring, TOLERANCE, MAX_OUTLINE_POINTS).iter().map(rounded).collect();
    while outline.len() >= 3 {
        let Some(corner) = polygon::tangle(&outline) else { return Some(outline) };
        outline.remove(outline.iter().position(|&point| point == corner)?);
    }
    None
}

/// An outline widened by a disc.
pub fn with_boss(outline: &[Point], at: Point) -> Option<Vec<Point>> {
    let ring = outline.iter().map(|point| [point.x.into(), point.y.into()]).collect();
    let rim = (0..BOSS_POINTS).map(|step| {
        let (across, along) = libm::sincos(TAU * f64::from(step) / f64::from(BOSS_POINTS));
        [f64::from(at.x) + along * f64::from(BOSS_RADIUS), f64::from(at.y) + across * f64::from(BOSS_RADIUS)]
    });
    on_grid(region::joined(&vec![vec![ring]], &vec![vec![rim.collect()]]).first()?.first()?)
}
