//! A plate's colour: its creature's hue, darker low in the pile and lighter high.

use pinbloom_core::geometry::polygon;
use pinbloom_core::level::{Brace, Fill};

use crate::Automaton;

/// For a board whose automaton has no plates of its own.
const SPARE_HUES: [&str; 4] = ["leaf", "rose", "teal", "gold"];
/// The lightness of the lowest and the highest plates. A hue runs from 0 to 200, with its own colour half way.
const LIGHTNESS: (usize, usize) = (20, 196);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paint {
    pub hue: String,
    pub lightness: usize,
    /// A brace's own colour, which outranks the other two.
    pub fill: Option<Fill>,
}

impl Paint {
    /// The `class` of anything drawn in this paint.
    pub fn class(&self) -> String {
        format!("painted hue-{}", self.hue)
    }

    /// The `style` of the same things.
    pub fn style(&self) -> String {
        match self.fill {
            Some(fill) => format!("--paint:{fill};--dark:{fill};"),
            None => format!("--low:{}%;--high:{}%;", self.lightness.min(100), self.lightness.saturating_sub(100)),
        }
    }
}

pub(super) fn overlap(first: &Brace, second: &Brace) -> bool {
    !first.outline.is_empty() && !second.outline.is_empty() && polygon::overlap(&first.outline, &second.outline)
}

/// The paint of each brace, given in order of `z`. A brace with no fill is always lighter than those that it lies on.
pub fn paints(braces: &[Brace], automaton: &Automaton) -> Vec<Paint> {
    let mut storeys: Vec<usize> = Vec::new();
    for brace in braces {
        let beneath = braces.iter().zip(&storeys).filter(|(lower, _)| overlap(brace, lower));
        storeys.push(beneath.map(|(_, storey)| storey + 1).max().unwrap_or(0));
    }
    let top = storeys.iter().copied().max().unwrap_or(0);
    let paint = |(brace, &storey): (&Brace, &usize)| {
        let spare = || automaton.plates.get(storey % automaton.plates.len().max(1));
        let plate = automaton.plate_for(&brace.outline).map(|(plate, _)| plate).or_else(spare);
        Paint {
            fill: brace.fill,
            hue: plate.map_or(SPARE_HUES[storey % SPARE_HUES.len()], |plate| &plate.hue).into(),
            lightness: ((LIGHTNESS.1 - LIGHTNESS.0) * storey).checked_div(top).map_or(130, |rise| LIGHTNESS.0 + rise),
        }
    };
    braces.iter().zip(&storeys).map(paint).collect()
}
