use super::{BraceSet, Color, PinSet, TRAYS};

/// The most pins that fit the field with targets that never overlap.
pub const MAX_PINS: usize = 42;

/// What the rules need to know of one pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PinRule {
    pub color: Color,
    pub brace: usize,
    /// The higher braces that contain this pin's centre.
    pub under: BraceSet,
}

/// The part of a board that never changes in play. Braces are indexed from the lowest up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pins: Vec<PinRule>,
    families: [Vec<Color>; TRAYS],
    tray_of: [usize; Color::ALL.len()],
    of_color: [PinSet; Color::ALL.len()],
    of_tray: [PinSet; TRAYS],
    held: Vec<PinSet>,
    beneath: Vec<PinSet>,
}

impl Puzzle {
    /// Expects what validation guarantees: at most [`MAX_PINS`] pins, each of a colour in one
    /// family and under higher braces only, and no brace without a pin.
    pub fn new(pins: Vec<PinRule>, families: [Vec<Color>; TRAYS]) -> Self {
        let all = PinSet::below(pins.len());
        let braces = 0..pins.iter().map(|pin| pin.brace + 1).max().unwrap_or(0);
        let tray_of = Color::ALL.map(|color| families.iter().position(|family| family.contains(&color)).unwrap_or(0));
        Self {
            of_color: Color::ALL.map(|color| all.filter(|pin| pins[pin].color == color)),
            of_tray: std::array::from_fn(|tray| all.filter(|pin| tray_of[pins[pin].color.index()] == tray)),
            held: braces.clone().map(|brace| all.filter(|pin| pins[pin].brace == brace)).collect(),
            beneath: braces.map(|brace| all.filter(|pin| pins[pin].under.contains(brace))).collect(),
            tray_of,
            families,
            pins,
        }
    }

    pub fn pins(&self) -> &[PinRule] {
        &self.pins
    }

    pub fn color(&self, pin: usize) -> Color {
        self.pins[pin].color
    }

    pub fn brace_count(&self) -> usize {
        self.held.len()
    }

    pub fn par(&self) -> super::Par {
        super::Par::of_pins(self.pins.len() as u32)
    }

    pub fn families(&self) -> &[Vec<Color>; TRAYS] {
        &self.families
    }

    pub fn tray_of(&self, color: Color) -> usize {
        self.tray_of[color.index()]
    }

    /// Whether other colours compete for this colour's tray.
    pub fn shares_tray(&self, color: Color) -> bool {
        self.families[self.tray_of(color)].len() > 1
    }

    pub fn of_color(&self, color: Color) -> PinSet {
        self.of_color[color.index()]
    }

    pub fn of_tray(&self, tray: usize) -> PinSet {
        self.of_tray[tray]
    }

    /// The pins that hold a brace down.
    pub fn holding(&self, brace: usize) -> PinSet {
        self.held[brace]
    }

    /// The pins that a brace covers.
    pub fn beneath(&self, brace: usize) -> PinSet {
        self.beneath[brace]
    }

    /// The braces that stay while `pins` are on the board.
    pub fn braces_held_by(&self, pins: PinSet) -> BraceSet {
        (0..self.held.len()).filter(|&brace| self.held[brace].meets(pins)).collect()
    }

    /// Those of the remaining `pins` that no remaining brace covers.
    pub fn exposed(&self, pins: PinSet) -> PinSet {
        let braces = self.held.iter().zip(&self.beneath);
        braces.fold(pins, |free, (held, &beneath)| if held.meets(pins) { free - beneath } else { free })
    }

    /// The number of braces in the longest chain in which each covers a pin of the next.
    pub fn layers(&self) -> usize {
        let mut depth = vec![1; self.brace_count()];
        for brace in 0..depth.len() {
            for pin in self.beneath[brace].iter() {
                depth[brace] = depth[brace].max(depth[self.pins[pin].brace] + 1);
            }
        }
        depth.into_iter().max().unwrap_or(0)
    }
}
