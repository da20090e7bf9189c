//! Where the handles of a selected brace are, for drawing them and for finding them under a pointer.

use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon};

use crate::design::Frame;

/// The stage shows this much round the field.
pub const APRON: i32 = 22;
const KNOB_STALK: f64 = 20.0;

/// Keeps a handle where it can be seen and grabbed.
fn on_stage(point: Point) -> Point {
    let inset = APRON - 7;
    Point::new(point.x.clamp(-inset, FIELD_WIDTH + inset), point.y.clamp(-inset, FIELD_HEIGHT + inset))
}

pub fn resizers(frame: &Frame) -> [Point; 4] {
    frame.corners().map(on_stage)
}

/// The foot of the stalk and the knob that turns the brace, on the side with more room.
pub fn turner(frame: &Frame) -> [Point; 2] {
    frame.side_facing(Point::new(FIELD_WIDTH / 2, FIELD_HEIGHT / 2 - 1), KNOB_STALK).map(on_stage)
}

/// The middle of each edge that has room for a handle, with the number that a corner there would have.
pub fn new_corners(outline: &[Point]) -> impl Iterator<Item = (usize, Point)> {
    let edges = (1..).zip(polygon::edges(outline));
    edges.filter(|(_, (a, b))| (*a - *b).length() >= 18).map(|(corner, (a, b))| (corner, (a + b).scaled(1, 2)))
}
