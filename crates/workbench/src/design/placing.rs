//! Finds a good place for a new brace and its pins, so that one click leaves a valid board.

use pinbloom_art::Automaton;
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon, within_field};
use pinbloom_core::level::EDGE_CLEARANCE;
use pinbloom_core::rules::{MAX_PINS, SLOTS};
use pinbloom_forge::rating::Band;

use super::{Design, Frame, Motion, Refused};

const MIDDLE: Point = Point::new(FIELD_WIDTH / 2, FIELD_HEIGHT / 2);
const GRID: usize = 24;
const TURNS: [f64; 6] = [0.0, -60.0, 60.0, -30.0, 30.0, -90.0];
/// In square field units. A picture hangs a drop or a star by one pin, but a new brace brings three.
const ROOM_FOR_A_TRIPLE: f64 = 8_500.0;
/// Each with its cost. A crowded board needs a small brace, and a small plate a large one to hold its pins.
const SIZES: [(f64, i64); 5] = [(1.1, 0), (0.85, 60), (1.45, 120), (0.97, 400), (0.7, 400)];
const FAULT_COST: i64 = 100_000;
/// Seating pins is the slow part, so only the best-looking places are tried.
const TRIES: usize = 40;

/// A release vector away from the middle of the field, or up.
pub(super) fn outward(outline: &[Point]) -> Point {
    let away = polygon::centre(outline) - MIDDLE;
    if away.length() < 8 { Point::new(0, -10) } else { away }
}

impl Design {
    /// Adds a plate on top with a triple of pins, as far as there is room, and returns its layer.
    pub fn add_brace(&mut self, plate: &[Point]) -> Result<usize, Refused> {
        if self.pins().count() + SLOTS > MAX_PINS {
            return Err(format!("A board holds at most {MAX_PINS} pins, and a new brace brings three."));
        }
        let mut best: Option<(i64, Self)> = None;
        let enlargement = (ROOM_FOR_A_TRIPLE * 2.0 / polygon::double_area(plate).abs().max(1) as f64).sqrt().max(1.0);
        for (size, size_cost) in SIZES.map(|(size, cost)| (size * enlargement, cost)) {
            let costed = |(cost, outline): (i64, Vec<Point>)| (size_cost + cost + self.cost(&outline), outline);
            let mut places: Vec<_> = placements(plate, size).map(costed).collect();
            places.sort_by_key(|(cost, _)| *cost);
            for (cost, outline) in places.into_iter().take(TRIES) {
                let beats = |cost: i64| best.as_ref().is_none_or(|(least, _)| cost < *least);
                if !beats(cost) {
                    break;
                }
                let (mut trial, release) = (self.clone(), outward(&outline));
                let layer = trial.add_piece(outline, release)?;
                let cost = cost + FAULT_COST * (SLOTS - trial.pin_triple(layer)) as i64;
                if beats(cost) {
                    best = Some((cost, trial));
                }
            }
        }
        *self = best.ok_or("That shape does not fit the field.")?.1;
        Ok(self.pieces.len() - 1)
    }

    /// Lower is better: clear of other pins, covering one or two, and in open ground.
    fn cost(&self, outline: &[Point]) -> i64 {
        let covered: Vec<Point> = self.pins().map(|pin| pin.at).filter(|&at| polygon::contains(outline, at)).collect();
        let grazed = self.pins().filter(|pin| polygon::near_edge(outline, pin.at, EDGE_CLEARANCE)).count();
        if grazed > 0 {
            return FAULT_COST * grazed as i64;
        }
        let too_deep = covered.iter().filter(|&&at| self.layers_at(at).count() > Band::DEEPEST).count();
        let overlap = outline.iter().step_by(3).map(|&point| self.layers_at(point).count()).sum::<usize>();
        let cover = if covered.is_empty() && !self.pieces.is_empty() { 3 } else { covered.len() };
        (600 * too_deep + 100 * cover + 25 * overlap) as i64
    }

    /// Spreads up to three pins of one colour along a brace, and returns how many found a seat.
    pub(super) fn pin_triple(&mut self, layer: usize) -> usize {
        let (frame, color) = (Frame::of(&self.pieces[layer].outline, &Automaton::default()), self.wanted_color());
        let seat = |along: &f64| {
            let at = self.roomy_seat(layer, frame.point((along * frame.half.0, 0.0)), frame.half.0 as i32);
            at.is_some_and(|at| self.add_pin(layer, at, color).is_ok())
        };
        [-0.62, 0.62, 0.0].into_iter().filter(seat).count()
    }

    /// Adds one pin to a brace, and returns whether there was room.
    pub(crate) fn pin_anywhere(&mut self, layer: usize) -> bool {
        let frame = Frame::of(&self.pieces[layer].outline, &Automaton::default());
        let seat = self.roomy_seat(layer, frame.centre(), 0).or_else(|| self.any_seat(layer, frame.centre(), None));
        seat.is_some_and(|at| self.add_pin(layer, at, self.wanted_color()).is_ok())
    }
}

/// A plate at every turn and place that keeps it on the field. Level and central ones cost least.
fn placements(plate: &[Point], size: f64) -> impl Iterator<Item = (i64, Vec<Point>)> {
    let frame = Frame::of(plate, &Automaton::default());
    let shapes = TURNS.map(|degrees| {
        let sized = plate.iter().map(|point| (f64::from(point.x) * size, f64::from(point.y) * size));
        sized.map(|point| Motion::Turn(degrees.to_radians()).apply(&frame, point)).collect::<Vec<_>>()
    });
    let lines = |middle: i32| (middle % GRID as i32..2 * middle).step_by(GRID);
    let placed = (0..).zip(shapes).flat_map(move |(turn, shape)| {
        let spots = lines(MIDDLE.y).flat_map(move |y| lines(MIDDLE.x).map(move |x| Point::new(x, y)));
        spots.map(move |spot| {
            (turn + (spot - MIDDLE).length(), shape.iter().map(|&point| point + spot).collect::<Vec<_>>())
        })
    });
    placed.filter(|(_, outline)| outline.iter().all(|&point| within_field(point, -8)))
}
