//! Snapping: the nearest place that the validator will accept. These answers only steer an edit; the
//! validator has the last word, and a test holds the two together.

use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon, within_field};
use pinbloom_core::level::{EDGE_CLEARANCE, FIELD_MARGIN, MAX_STRAY, PIN_SPACING};

use super::{Design, PIN_RADIUS};

/// How far snapping moves a pin from where it was put.
const SNAP_RADIUS: i32 = 16;
const BRACE_SNAP_RADIUS: i32 = 10;
/// Within this, a brace jumps to the middle of the field, and a pin into line with another.
const ALIGN: i32 = 3;

/// Offsets within a radius, nearest first. A wide search takes wider steps.
fn offsets(radius: i32) -> Vec<Point> {
    let step = radius / 40 + 1;
    let span = || (-radius / step..=radius / step).map(move |index| index * step);
    let mut offsets: Vec<Point> = span().flat_map(|y| span().map(move |x| Point::new(x, y))).collect();
    offsets.retain(|offset| offset.length() <= radius.into());
    offsets.sort_by_key(|offset| offset.length_squared());
    offsets
}

/// The least and greatest x, or y, of an outline.
pub(super) fn extent(outline: &[Point], part: fn(&Point) -> i32) -> (i32, i32) {
    (outline.iter().map(part).min().unwrap_or(0), outline.iter().map(part).max().unwrap_or(0))
}

/// The shortest shift that brings an outline to within `stray` of the field.
pub(super) fn shift_into_field(outline: &[Point], stray: i32) -> Point {
    let shift = |part: fn(&Point) -> i32, size: i32| {
        let (low, high) = extent(outline, part);
        (-stray - low).max(0) + (size + stray - high).min(0)
    };
    Point::new(shift(|point| point.x, FIELD_WIDTH), shift(|point| point.y, FIELD_HEIGHT))
}

impl Design {
    /// Whether a pin of this layer may stand at a point, were `moving` not on the board.
    pub fn is_seat(&self, layer: usize, at: Point, moving: Option<u16>) -> bool {
        within_field(at, FIELD_MARGIN)
            && self.pins().all(|pin| Some(pin.id) == moving || pin.at.square_distance(at) >= PIN_SPACING)
            && polygon::contains(&self.pieces[layer].outline, at)
            && !self.pieces[layer..].iter().any(|piece| polygon::near_edge(&piece.outline, at, EDGE_CLEARANCE))
    }

    pub fn nearest_seat(&self, layer: usize, at: Point, moving: Option<u16>, radius: i32) -> Option<Point> {
        offsets(radius).into_iter().map(|offset| at + offset).find(|&seat| self.is_seat(layer, seat, moving))
    }

    /// As [`Design::nearest_seat`], but if it can, one where the pin's rim does not overhang its brace.
    pub(super) fn roomy_seat(&self, layer: usize, at: Point, radius: i32) -> Option<Point> {
        let roomy = |&seat: &Point| {
            self.is_seat(layer, seat, None) && !polygon::near_edge(&self.pieces[layer].outline, seat, PIN_RADIUS + 2)
        };
        let near = offsets(SNAP_RADIUS).into_iter().map(|offset| at + offset).find(roomy);
        near.or_else(|| self.nearest_seat(layer, at, None, radius))
    }

    /// Where a pin put at a point should go: into line with its neighbours, and onto a seat if one is near.
    pub(crate) fn snap_pin(&self, layer: usize, at: Point, moving: Option<u16>) -> Point {
        let others = || self.pins().filter(|pin| Some(pin.id) != moving).map(|pin| pin.at);
        let near = |wanted: i32| move |line: &i32| (line - wanted).abs() <= ALIGN;
        let x = others().map(|other| other.x).chain([FIELD_WIDTH / 2]).find(near(at.x));
        let y = others().map(|other| other.y).find(near(at.y));
        let aligned = Point::new(x.unwrap_or(at.x), y.unwrap_or(at.y));
        self.nearest_seat(layer, aligned, moving, SNAP_RADIUS).unwrap_or(at)
    }

    /// The nearest seat anywhere on a brace. It tries every point, so it is too slow for a drag.
    pub(super) fn any_seat(&self, layer: usize, near: Point, moving: Option<u16>) -> Option<Point> {
        let outline = &self.pieces[layer].outline;
        let span = |part: fn(&Point) -> i32| {
            let (low, high) = extent(outline, part);
            low + EDGE_CLEARANCE..=high - EDGE_CLEARANCE
        };
        let points = span(|point| point.y).flat_map(|y| span(|point| point.x).map(move |x| Point::new(x, y)));
        points.filter(|&at| self.is_seat(layer, at, moving)).min_by_key(|&at| (at - near).length_squared())
    }

    /// Whether a brace is within bounds, its pins are seated, and its edge is clear of the pins beneath.
    fn lies_well(&self, layer: usize) -> bool {
        let piece = &self.pieces[layer];
        let mut beneath = self.pieces[..layer].iter().flat_map(|lower| &lower.pins);
        piece.outline.iter().all(|&point| within_field(point, -MAX_STRAY))
            && piece.pins.iter().all(|pin| self.is_seat(layer, pin.at, Some(pin.id)))
            && !beneath.any(|pin| polygon::near_edge(&piece.outline, pin.at, EDGE_CLEARANCE))
    }

    /// After a drag: centres a brace that is nearly centred, then settles it.
    pub(crate) fn snap_brace(&mut self, layer: usize) {
        let (left, right) = extent(&self.pieces[layer].outline, |point| point.x);
        let off_centre = (FIELD_WIDTH - left - right) / 2;
        if off_centre.abs() <= ALIGN {
            self.shift(layer, Point::new(off_centre, 0));
        }
        self.settle(layer);
    }

    /// Keeps a brace on the field and slides it a little to lie well; failing that, reseats its pins.
    pub(crate) fn settle(&mut self, layer: usize) {
        self.shift(layer, shift_into_field(&self.pieces[layer].outline, MAX_STRAY));
        for offset in offsets(BRACE_SNAP_RADIUS) {
            self.shift(layer, offset);
            if self.lies_well(layer) {
                return;
            }
            self.shift(layer, Point::default() - offset);
        }
        self.reseat_pins(layer);
    }

    /// Keeps a dragged corner within bounds, and the brace's pins clear of the new edge.
    pub(crate) fn snap_corner(&mut self, layer: usize, corner: usize) {
        let point = &mut self.pieces[layer].outline[corner];
        *point = *point + shift_into_field(&[*point], MAX_STRAY);
        self.reseat_pins(layer);
    }

    fn reseat_pins(&mut self, layer: usize) {
        for pin in self.pieces[layer].pins.clone() {
            self.move_pin(pin.id, self.nearest_seat(layer, pin.at, Some(pin.id), SNAP_RADIUS).unwrap_or(pin.at));
        }
    }
}
