use pinbloom_core::geometry::{FIELD_WIDTH, Point};
use serde::Deserialize;

/// An arrangement of plates that suggests the creature; an entry of `poses.json`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Pose {
    pub name: String,
    /// From the bottom of the pile up.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Part {
    pub plate: String,
    #[serde(flatten)]
    pub(super) placement: Placement,
    /// Whether its mirror image across the middle of the field is a brace too.
    #[serde(default)]
    pub pair: bool,
}

/// A plate is scaled and flipped, turned clockwise by degrees, then moved.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub(super) struct Placement {
    pub at: [f32; 2],
    #[serde(default)]
    pub turn: f32,
    #[serde(default = "unscaled")]
    pub scale: [f32; 2],
    #[serde(default)]
    pub flip: bool,
}

fn unscaled() -> [f32; 2] {
    [1.0, 1.0]
}

impl Pose {
    /// Reads `poses.json`.
    pub fn list_from_json(json: &str) -> Result<Vec<Self>, serde_json::Error> {
        serde_json::from_str(json)
    }

    pub fn braces(&self) -> usize {
        self.parts.iter().map(Part::braces).sum()
    }
}

impl Part {
    pub fn braces(&self) -> usize {
        1 + usize::from(self.pair)
    }
}

impl Placement {
    pub fn apply(&self, plate: &[Point]) -> Vec<Point> {
        let (sin, cos) = libm::sincosf(self.turn.to_radians());
        let across = if self.flip { -self.scale[0] } else { self.scale[0] };
        // The bound keeps an absurd pose from overflowing integer geometry.
        let whole = |value: f32| (value.clamp(-1000.0, 1000.0) + 1000.5) as i32 - 1000;
        let place = |point: &Point| {
            let (x, y) = (point.x as f32 * across, point.y as f32 * self.scale[1]);
            Point::new(whole(self.at[0] + x * cos - y * sin), whole(self.at[1] + x * sin + y * cos))
        };
        plate.iter().map(place).collect()
    }

    #[must_use]
    pub fn mirrored(self) -> Self {
        Self { at: [FIELD_WIDTH as f32 - self.at[0], self.at[1]], turn: -self.turn, flip: !self.flip, ..self }
    }
}

/// A point's image across the middle of the field.
pub(super) fn mirror(point: Point) -> Point {
    Point::new(FIELD_WIDTH - point.x, point.y)
}
