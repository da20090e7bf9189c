use std::ops::Not;

use pinbloom_core::geometry::{FIELD_WIDTH, Point};
use pinbloom_core::level::Tier;
use serde::{Deserialize, Serialize};

use super::layout::MAX_PIECES;

/// An arrangement of plates that suggests the creature; an entry of `poses.json`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Pose {
    pub name: String,
    /// The tier that it is a picture for, whose plates keep close to their places. With none it is loose: it suits
    /// any tier, and the forge may rearrange it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    /// From the bottom of the pile up.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Part {
    pub plate: String,
    #[serde(flatten)]
    pub(super) placement: Placement,
    /// Whether its mirror image across the middle of the field is a brace too.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub pair: bool,
    /// Places on the field where its pins are known to fit, from [`crate::fit`]. The search starts from them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<[i32; 2]>,
}

/// A plate is scaled and flipped, turned clockwise by degrees, then moved.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct Placement {
    pub at: [f32; 2],
    #[serde(default)]
    pub turn: f32,
    #[serde(default = "unscaled")]
    pub scale: [f32; 2],
    #[serde(default, skip_serializing_if = "Not::not")]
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

    /// How many pins it has seats for.
    pub fn seats(&self) -> usize {
        self.parts.iter().map(|part| part.seats.len() * part.braces()).sum()
    }

    pub(super) fn is_picture_for(&self, tier: Tier) -> bool {
        self.tier == Some(tier) && self.braces() <= MAX_PIECES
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

    /// To the precision that `poses.json` is written in.
    #[must_use]
    pub fn rounded(self) -> Self {
        let scale = self.scale.map(|scale| libm::roundf(scale * 100.0) / 100.0);
        Self { at: self.at.map(libm::roundf), turn: libm::roundf(self.turn), scale, ..self }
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
