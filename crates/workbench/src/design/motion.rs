//! Moving, turning, stretching and mirroring a brace with its pins.

use std::f64::consts::FRAC_PI_2;

use pinbloom_art::Automaton;
use pinbloom_core::geometry::{FIELD_WIDTH, Point, polygon};

use super::seating::extent;
use super::{Design, Refused};

type Exact = (f64, f64);

fn exact(point: Point) -> Exact {
    (point.x.into(), point.y.into())
}

fn whole((x, y): Exact) -> Point {
    Point::new(x.round() as i32, y.round() as i32)
}

fn turned((x, y): Exact, radians: f64) -> Exact {
    let (sin, cos) = libm::sincos(radians);
    (x * cos - y * sin, x * sin + y * cos)
}

/// The box round an outline, lying along its length.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    centre: Exact,
    /// Of its length, clockwise from the x axis.
    pub radians: f64,
    /// Half its length, and half its width.
    pub half: Exact,
}

impl Frame {
    pub fn of(outline: &[Point], automaton: &Automaton) -> Self {
        let radians = match automaton.plate_for(outline) {
            Some((_, map)) => libm::atan2(map.0[1] as f64, map.0[0] as f64),
            None => principal_axis(outline),
        };
        let along: Vec<Exact> = outline.iter().map(|&point| turned(exact(point), -radians)).collect();
        let extent = |part: fn(&Exact) -> f64| {
            let (low, high) =
                along.iter().map(part).fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)));
            (low.midpoint(high), ((high - low) / 2.0).max(1.0))
        };
        let ((x, length), (y, width)) = (extent(|at| at.0), extent(|at| at.1));
        Self { centre: turned((x, y), radians), radians, half: (length, width) }
    }

    pub fn centre(&self) -> Point {
        whole(self.centre)
    }

    /// The point so far along the frame and so far across it.
    pub fn point(&self, offset: Exact) -> Point {
        let (x, y) = turned(offset, self.radians);
        whole((self.centre.0 + x, self.centre.1 + y))
    }

    /// The inverse of [`Frame::point`].
    pub(crate) fn offset(&self, point: Point) -> Exact {
        turned((f64::from(point.x) - self.centre.0, f64::from(point.y) - self.centre.1), -self.radians)
    }

    pub fn corners(&self) -> [Point; 4] {
        let (length, width) = self.half;
        [(length, width), (-length, width), (-length, -width), (length, -width)].map(|corner| self.point(corner))
    }

    /// From the centre to a point, clockwise from the frame's length.
    pub(crate) fn bearing(&self, point: Point) -> f64 {
        let (along, across) = self.offset(point);
        libm::atan2(across, along)
    }

    /// The end of the frame's width that faces a point, and the place `beyond` it.
    pub(crate) fn side_facing(&self, point: Point, beyond: f64) -> [Point; 2] {
        let side = if (self.bearing(point) - FRAC_PI_2).abs() < FRAC_PI_2 { 1.0 } else { -1.0 };
        [0.0, beyond].map(|extra| self.point((0.0, side * (self.half.1 + extra))))
    }
}

fn principal_axis(outline: &[Point]) -> f64 {
    let centre = polygon::centre(outline);
    let offsets = outline.iter().map(|&point| exact(point - centre));
    let (skew, spread) = offsets.fold((0.0, 0.0), |sum, (x, y)| (sum.0 + 2.0 * x * y, sum.1 + x * x - y * y));
    libm::atan2(skew, spread) / 2.0
}

/// A change of shape about a brace's centre.
#[derive(Clone, Copy, Debug)]
pub enum Motion {
    /// Clockwise, in radians.
    Turn(f64),
    /// Factors along its length and across it.
    Stretch(f64, f64),
}

/// Half the length or width of a brace, which stretching keeps within.
const HALF_SIZES: Exact = (16.0, 240.0);

impl Motion {
    pub(super) fn apply(self, frame: &Frame, (x, y): Exact) -> Point {
        let (along, across) = turned((x - frame.centre.0, y - frame.centre.1), -frame.radians);
        let bounded = |factor: f64, half: f64| (factor * half).clamp(HALF_SIZES.0, HALF_SIZES.1) / half;
        frame.point(match self {
            Self::Turn(radians) => turned((along, across), radians),
            Self::Stretch(length, width) => {
                (along * bounded(length, frame.half.0), across * bounded(width, frame.half.1))
            }
        })
    }
}

/// An outline's points before rounding, where it is a copy of a plate. Starting each change from
/// these stops rounding errors from adding up until the brace loses its engraving.
fn unrounded(outline: &[Point], automaton: &Automaton) -> Vec<Exact> {
    let Some((plate, _)) = automaton.plate_for(outline) else { return outline.iter().copied().map(exact).collect() };
    let centred = |points: &[Point]| {
        let mean = |part: fn(&Point) -> i32| f64::from(points.iter().map(part).sum::<i32>()) / points.len() as f64;
        let centre = (mean(|point| point.x), mean(|point| point.y));
        (centre, points.iter().map(|&point| (exact(point).0 - centre.0, exact(point).1 - centre.1)).collect::<Vec<_>>())
    };
    let ((_, from), (centre, to)) = (centred(&plate.outline), centred(outline));
    // The least-squares map from the plate to the outline.
    let sum = |term: &dyn Fn(Exact, Exact) -> f64| from.iter().zip(&to).map(|(&a, &b)| term(a, b)).sum::<f64>();
    let (xx, xy, yy) = (sum(&|a, _| a.0 * a.0), sum(&|a, _| a.0 * a.1), sum(&|a, _| a.1 * a.1));
    let row = |part: fn(Exact) -> f64| {
        let (with_x, with_y) = (sum(&|a, b| a.0 * part(b)), sum(&|a, b| a.1 * part(b)));
        ((with_x * yy - with_y * xy) / (xx * yy - xy * xy), (with_y * xx - with_x * xy) / (xx * yy - xy * xy))
    };
    let (across, down) = (row(|b| b.0), row(|b| b.1));
    from.iter().map(|&(x, y)| (centre.0 + across.0 * x + across.1 * y, centre.1 + down.0 * x + down.1 * y)).collect()
}

impl Design {
    fn carry(&mut self, layer: usize, map: impl Fn(Point) -> Point) {
        let piece = &mut self.pieces[layer];
        let pins = piece.pins.iter_mut().map(|pin| &mut pin.at);
        piece.outline.iter_mut().chain(pins).for_each(|point| *point = map(*point));
    }

    pub(crate) fn shift(&mut self, layer: usize, by: Point) {
        self.carry(layer, |point| point + by);
    }

    pub fn transform(&mut self, layer: usize, motion: Motion, automaton: &Automaton) {
        let piece = &mut self.pieces[layer];
        let frame = Frame::of(&piece.outline, automaton);
        piece.outline =
            unrounded(&piece.outline, automaton).into_iter().map(|point| motion.apply(&frame, point)).collect();
        piece.outline.dedup();
        piece.pins.iter_mut().for_each(|pin| pin.at = motion.apply(&frame, exact(pin.at)));
    }

    /// Flips a brace left to right where it lies.
    pub fn mirror(&mut self, layer: usize) {
        let (left, right) = extent(&self.pieces[layer].outline, |point| point.x);
        self.reflect(layer, left + right);
    }

    fn reflect(&mut self, layer: usize, width: i32) {
        self.carry(layer, |point| Point::new(width - point.x, point.y));
        let release = &mut self.pieces[layer].release;
        release.x = release.x.saturating_neg();
    }

    /// Adds a brace's image across the middle of the field, on top, and returns its layer.
    pub fn add_twin(&mut self, layer: usize) -> Result<usize, Refused> {
        let original = self.pieces[layer].clone();
        let twin = self.add_piece(original.outline, original.release)?;
        self.pieces[twin].fill = original.fill;
        for pin in original.pins {
            self.add_pin(twin, pin.at, pin.color)?;
        }
        self.reflect(twin, FIELD_WIDTH);
        Ok(twin)
    }
}
