use serde::{Deserialize, Serialize};

/// Help that is earned by winning levels. Using one spends no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ability {
    Shears,
    Breeze,
    Comet,
}

impl Ability {
    pub const ALL: [Self; 3] = [Self::Shears, Self::Breeze, Self::Comet];

    pub fn name(self) -> &'static str {
        ["shears", "breeze", "comet"][self as usize]
    }
}

/// How many of each ability the player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inventory(pub(super) [u32; Ability::ALL.len()]);

impl Inventory {
    pub fn count(&self, ability: Ability) -> u32 {
        self.0[ability as usize]
    }
}
