//! Where on a fixed pile a pin may stand.

use pinbloom_core::geometry::{Point, within_field};
use pinbloom_core::level::{EDGE_CLEARANCE, FIELD_MARGIN, PIN_SPACING};
use pinbloom_core::rules::BraceSet;

use super::Mark;
use crate::pinning::{near_higher_edge, off_spine};
use crate::shape::Shape;
use crate::sketch;

/// Of the disc that widens a brace too thin for a pin.
pub const BOSS_RADIUS: i32 = EDGE_CLEARANCE + 5;
/// How far a pin may stand from its mark.
pub const REACH: i32 = 24;
const CLEARANCE: f32 = EDGE_CLEARANCE as f32 + 0.001;
/// A bolt is drawn wider than validity asks.
const BOLT_RADIUS: f32 = 18.0;
const GRID: usize = 2;

#[derive(Clone, Copy)]
pub struct Seat {
    pub at: Point,
    pub brace: usize,
    pub under: BraceSet,
    pub flaws: f32,
}

pub struct Ground {
    /// Lowest first.
    pub shapes: Vec<Shape>,
    pub tips: Vec<[Point; 2]>,
    /// Those of each brace that fall on a grid.
    pub seats: Vec<Vec<Seat>>,
}

fn grid(low: Point, high: Point, step: usize) -> impl Iterator<Item = Point> {
    (low.y..=high.y).step_by(step).flat_map(move |y| (low.x..=high.x).step_by(step).map(move |x| Point::new(x, y)))
}

/// A place, whatever its own brace's edge does there.
fn clear_place(shapes: &[Shape], brace: usize, at: Point) -> Option<Seat> {
    let mut seat = Seat { at, brace, under: BraceSet::EMPTY, flaws: 0.0 };
    for (higher, shape) in shapes.iter().enumerate().skip(brace + 1) {
        let depth = Some(shape.depth(at)).filter(|depth| depth.abs() >= CLEARANCE)?;
        seat.flaws += near_higher_edge(depth);
        seat.under = if depth > 0.0 { seat.under.with(higher) } else { seat.under };
    }
    within_field(at, FIELD_MARGIN).then_some(seat)
}

fn seat(shapes: &[Shape], brace: usize, at: Point) -> Option<Seat> {
    let depth = Some(shapes[brace].depth(at)).filter(|&depth| depth >= CLEARANCE)?;
    let seat = clear_place(shapes, brace, at)?;
    Some(Seat { flaws: seat.flaws + off_spine(depth) + 0.5 * (BOLT_RADIUS - depth).max(0.0), ..seat })
}

fn seats(shapes: &[Shape], brace: usize) -> impl Iterator<Item = Seat> {
    grid(shapes[brace].low, shapes[brace].high, GRID).filter_map(move |at| seat(shapes, brace, at))
}

impl Ground {
    pub fn new(outlines: &[Vec<Point>]) -> Self {
        let shapes: Vec<Shape> = outlines.iter().cloned().map(Shape::new).collect();
        let tips = outlines.iter().map(|outline| sketch::tips(outline).map(|tip| outline[tip])).collect();
        Self { seats: (0..shapes.len()).map(|brace| seats(&shapes, brace).collect()).collect(), tips, shapes }
    }

    pub fn seat(&self, brace: usize, at: Point) -> Option<Seat> {
        seat(&self.shapes, brace, at)
    }

    /// On each brace that a mark could mean, the seat nearest to it.
    pub fn seats_for(&self, mark: Mark) -> Vec<Seat> {
        let reach = Point::new(REACH, REACH);
        let nearest = |brace| {
            let near = grid(mark.at - reach, mark.at + reach, 1).filter_map(|at| self.seat(brace, at));
            near.min_by_key(|seat| (seat.at - mark.at).length_squared())
        };
        match mark.brace.and_then(nearest) {
            Some(seat) => vec![seat],
            None => (0..self.shapes.len()).filter_map(nearest).collect(),
        }
    }
}

/// If the lowest of `outlines` has no seat, where a boss would best give it one: at a mark, or else out of sight,
/// and apart from the bosses already `taken`.
pub fn boss_place(outlines: &[Vec<Point>], marks: &[Point], taken: &[Point]) -> Option<Point> {
    let shapes: Vec<Shape> = outlines.iter().cloned().map(Shape::new).collect();
    let own = shapes.first().filter(|_| seats(&shapes, 0).next().is_none())?;
    let cost = |seat: &Seat| {
        let to_mark = marks.iter().map(|&mark| (mark - seat.at).length()).min().unwrap_or(0).min(PIN_SPACING.into());
        let crush: u32 = taken.iter().map(|&other| PIN_SPACING.saturating_sub(other.square_distance(seat.at))).sum();
        let off_middle = (seat.at + seat.at - own.low - own.high).length() as f32 / 50.0;
        seat.flaws + off_middle + (to_mark + 3 * i64::from(crush)) as f32
            - 2.0 * own.depth(seat.at)
            - if seat.under.len() == 1 { 3.0 } else { 0.0 }
    };
    let places =
        grid(own.low, own.high, 1).filter(|&at| own.depth(at) > 0.0).filter_map(|at| clear_place(&shapes, 0, at));
    places.map(|seat| (cost(&seat), seat.at)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
}
