use super::SLOTS;

/// What any solution of a board comes to: each pin is released once, and each trayful makes a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: u32,
    pub seeds: u32,
}

impl Par {
    pub fn of_pins(pins: u32) -> Self {
        Self::of_seeds(pins / SLOTS as u32)
    }

    pub fn of_seeds(seeds: u32) -> Self {
        Self { moves: seeds.saturating_mul(SLOTS as u32), seeds }
    }
}
