//! Finds a good place for a new brace and its pins, so that one click leaves a valid board.

use super::seating::shift_into_field;
use super::{Design, Frame, Motion, Refused};
use crate::family::Family;
use crate::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon};
use crate::level::EDGE_CLEARANCE;
use crate::rating::Band;
use crate::rules::{MAX_PINS, SLOTS};

const MIDDLE: Point = Point::new(FIELD_WIDTH / 2, FIELD_HEIGHT / 2);
const GRID: usize = 24;
const TURNS: [f64; 6] = [0.0, -60.0, 60.0, -30.0, 30.0, -90.0];
const SIZES: [f64; 2] = [1.0, 1.2];
/// Seating pins is the slow part, so only the best-looking places are tried.
const TRIES: usize = 80;

/// A release vector away from the middle of the field, or up.
pub(super) fn outward(outline: &[Point]) -> Point {
    let away = polygon::centre(outline) - MIDDLE;
    if away.length() < 8 { Point::new(0, -10) } else { away }
}

impl Design {
    /// Adds a plate on top with a triple of pins, as far as there is room, and returns its layer.
    pub fn add_brace(&mut self, plate: &[Point]) -> Result<usize, Refused> {
        if self.pegs().count() + SLOTS > MAX_PINS {
            return Err(format!("A board holds at most {MAX_PINS} pins, and a new brace brings three."));
        }
        let mut places: Vec<(i64, Vec<Point>)> =
            placements(plate).map(|outline| (self.cost(&outline), outline)).collect();
        places.sort_by_key(|(cost, _)| *cost);
        let mut best: Option<Self> = None;
        for (_, outline) in places.into_iter().take(TRIES) {
            let mut trial = self.clone();
            let release = outward(&outline);
            let layer = trial.add_piece(outline, release)?;
            let seated = trial.pin_triple(layer);
            if best.as_ref().is_none_or(|best| seated > best.pieces[layer].pegs.len()) {
                best = Some(trial);
            }
            if seated == SLOTS {
                break;
            }
        }
        *self = best.ok_or("That shape does not fit the field.")?;
        Ok(self.pieces.len() - 1)
    }

    /// Lower is better: clear of other pins, covering one or two, in open ground and near the middle.
    fn cost(&self, outline: &[Point]) -> i64 {
        let covered: Vec<Point> = self.pegs().map(|peg| peg.at).filter(|&at| polygon::contains(outline, at)).collect();
        let grazed = self.pegs().filter(|peg| polygon::near_edge(outline, peg.at, EDGE_CLEARANCE)).count();
        if grazed > 0 {
            return 100_000 * grazed as i64;
        }
        let too_deep = covered.iter().filter(|&&at| self.layers_at(at).count() > Band::DEEPEST).count();
        let overlap = outline.iter().step_by(3).map(|&point| self.layers_at(point).count()).sum::<usize>();
        let cover = if covered.is_empty() && !self.pieces.is_empty() { 3 } else { covered.len() };
        (600 * too_deep + 100 * cover + 25 * overlap) as i64 + (polygon::centre(outline) - MIDDLE).length()
    }

    /// Spreads up to three pins of one colour along a brace, and returns how many found a seat.
    pub(super) fn pin_triple(&mut self, layer: usize) -> usize {
        let (frame, color) = (Frame::of(&self.pieces[layer].outline, &Family::default()), self.wanted_color());
        let seat = |along: &f64| {
            let at = self.nearest_seat(layer, frame.point((along * frame.half.0, 0.0)), None, frame.half.0 as i32);
            at.is_some_and(|at| self.add_pin(layer, at, color).is_ok())
        };
        [-0.62, 0.62, 0.0].into_iter().filter(seat).count()
    }

    /// Adds one pin to a brace, and returns whether there was room.
    pub fn pin_anywhere(&mut self, layer: usize) -> bool {
        let frame = Frame::of(&self.pieces[layer].outline, &Family::default());
        let seat = self.nearest_seat(layer, frame.centre(), None, frame.half.0 as i32);
        seat.is_some_and(|at| self.add_pin(layer, at, self.wanted_color()).is_ok())
    }
}

/// A plate at every turn, size and place that keeps it on the field.
fn placements(plate: &[Point]) -> impl Iterator<Item = Vec<Point>> {
    let frame = Frame::of(plate, &Family::default());
    let shape = move |size: f64, degrees: f64| -> Vec<Point> {
        let sized = plate.iter().map(|point| (f64::from(point.x) * size, f64::from(point.y) * size));
        sized.map(|point| Motion::Turn(degrees.to_radians()).apply(&frame, point)).collect()
    };
    let shapes = SIZES.into_iter().flat_map(move |size| TURNS.map(|degrees| shape(size, degrees)));
    let lines = |middle: i32| (middle % GRID as i32..2 * middle).step_by(GRID);
    let placed = shapes.flat_map(move |shape| {
        let spots = lines(MIDDLE.y).flat_map(move |y| lines(MIDDLE.x).map(move |x| Point::new(x, y)));
        spots.map(move |spot| shape.iter().map(|&point| point + spot).collect::<Vec<_>>())
    });
    placed.filter(|outline| shift_into_field(outline, 8) == Point::default())
}
