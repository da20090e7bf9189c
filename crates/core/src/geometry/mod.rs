//! Exact integer geometry on the field. Knows nothing of the rules.

mod fit;
mod point;
pub mod polygon;
mod rod;

pub use fit::Affine;
pub use point::Point;
pub use rod::{Rod, route_rods};

pub const FIELD_WIDTH: i32 = 312;
pub const FIELD_HEIGHT: i32 = 336;

/// Whether a point lies at least `margin` inside the field; a negative margin allows straying.
pub fn within_field(point: Point, margin: i32) -> bool {
    (margin..=FIELD_WIDTH - margin).contains(&point.x) && (margin..=FIELD_HEIGHT - margin).contains(&point.y)
}
