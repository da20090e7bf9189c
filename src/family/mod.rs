//! An automaton's plates, stages and drawing, as data. Never knows where the files are.

use serde::Deserialize;

use crate::geometry::{Affine, Point};

/// The contents of `family.json`, with `automaton.svg` as `art`. The default has no art at all, which
/// is how a board of an unknown automaton is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Family {
    pub title: String,
    /// The headline of a finished restoration.
    pub wakes: String,
    /// What each stage restores.
    pub stages: Vec<String>,
    pub plates: Vec<Plate>,
    /// Trusted markup: it comes with the site, never from a level or link.
    #[serde(default)]
    pub art: String,
}

/// A brace shape, centred on the origin.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Plate {
    pub name: String,
    pub outline: Vec<Point>,
    /// SVG path data for its fine lines.
    pub engraving: String,
    /// The vellum it takes where no brace beneath has it: an index into the tints of `board.css`.
    pub tint: Option<usize>,
}

impl Family {
    /// Reads the form that the site serves: `family.json` with the drawing under `art`.
    pub fn from_json(json: &str) -> Result<Self, serde_json::Error> {
        serde_json::from_str(json)
    }

    /// The plate that an outline is a copy of, and the map from that plate onto it.
    pub fn plate_for(&self, outline: &[Point]) -> Option<(&Plate, Affine)> {
        self.plates.iter().find_map(|plate| Some((plate, Affine::fit(&plate.outline, outline)?)))
    }

    /// How many stages stand restored once `solved` of the family's `boards` are.
    pub fn restored(&self, solved: usize, boards: usize) -> usize {
        (solved.min(boards) * self.stages.len()).div_ceil(boards.max(1))
    }
}
