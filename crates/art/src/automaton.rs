//! An automaton's plates, stages and drawing, as data. Never knows where the files are.

use pinbloom_core::geometry::{Affine, Point};
use pinbloom_words::content;
use serde::Deserialize;

/// The contents of `automaton.json`, with `automaton.svg` as `art`. The default has no art at all, which
/// is how a board of an unknown automaton is drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Automaton {
    /// Its folder's name, which levels call it by.
    #[serde(skip)]
    pub name: String,
    pub title: String,
    /// The headline of a restoration under way.
    pub stirs: String,
    /// The headline of a finished restoration.
    pub wakes: String,
    /// What each stage restores.
    pub stages: Vec<String>,
    /// `paper`, `enamel` or `glass`; anything else is drawn as paper.
    pub material: String,
    pub plates: Vec<Plate>,
    /// Trusted markup: it comes with the site, never from a level or link.
    #[serde(default)]
    pub art: String,
}

/// A brace shape, centred on the origin.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Plate {
    pub name: String,
    /// What a sentence calls it, where its name will not do.
    pub noun: Option<String>,
    /// One of the hues of `styles/board.css`.
    pub hue: String,
    pub face: Option<Face>,
    pub outline: Vec<Point>,
    /// SVG path data for its fine lines.
    #[serde(default)]
    pub engraving: String,
    /// What is painted on it, from the bottom up.
    #[serde(default)]
    pub inlays: Vec<Inlay>,
    /// Kept so that older boards keep their looks, and no longer offered to a designer.
    #[serde(default)]
    pub retired: bool,
}

/// A paint's classes in `styles/board.css`, and SVG path data.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Inlay(pub String, pub String);

/// A face, which is drawn upright as near to its place as the pins allow.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Face {
    /// `eye` for a profile, `eyes`, or `dozing`.
    pub kind: String,
    pub at: Point,
}

impl Face {
    /// From its middle to each eye of two, where there is room.
    pub const SPREAD: i32 = 15;

    /// Where its eyes would best stand.
    pub fn eyes(&self) -> Vec<Point> {
        let aside = Point::new(Self::SPREAD, 0);
        if self.kind == "eye" { vec![self.at] } else { vec![self.at - aside, self.at + aside] }
    }
}

impl Plate {
    /// "the wing", as the catalogue has it.
    pub fn called(&self) -> String {
        let noun = self.noun.as_ref().unwrap_or(&self.name);
        content(&format!("content.plates.{noun}"), &format!("the {noun}"))
    }
}

impl Automaton {
    /// Reads the form that the site serves: `automaton.json` with the drawing under `art`.
    pub fn from_json(json: &str) -> Result<Self, String> {
        pinbloom_json::read(json)
    }

    fn words(&self, key: &str, original: &str) -> String {
        content(&format!("content.automata.{}.{key}", self.name), original)
    }

    /// The title, as the catalogue has it.
    pub fn shown_title(&self) -> String {
        self.words("title", &self.title)
    }

    /// What a result says once `restored` stages stand.
    pub fn headline(&self, restored: usize) -> String {
        if restored < self.stages.len() { self.words("stirs", &self.stirs) } else { self.words("wakes", &self.wakes) }
    }

    /// What a stage restores, counting from 1.
    pub fn stage(&self, number: usize) -> Option<String> {
        Some(self.words(&format!("stages.{number}"), self.stages.get(number.checked_sub(1)?)?))
    }

    /// The plate that an outline is a copy of, and the map from that plate onto it.
    pub fn plate_for(&self, outline: &[Point]) -> Option<(&Plate, Affine)> {
        self.plates.iter().find_map(|plate| Some((plate, Affine::fit(&plate.outline, outline)?)))
    }

    /// How many stages stand restored once `solved` of the automaton's `boards` are.
    pub fn restored(&self, solved: usize, boards: usize) -> usize {
        (solved.min(boards) * self.stages.len()).div_ceil(boards.max(1))
    }
}
