use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Color {
    Poppy,
    Marigold,
    Cornflower,
    Mint,
    Plum,
    Pearl,
}

impl Color {
    pub const ALL: [Self; 6] = [Self::Poppy, Self::Marigold, Self::Cornflower, Self::Mint, Self::Plum, Self::Pearl];

    pub fn name(self) -> &'static str {
        ["poppy", "marigold", "cornflower", "mint", "plum", "pearl"][self as usize]
    }

    /// The commonest of some colours; the first in `ALL` on a tie.
    pub fn commonest(colors: impl Iterator<Item = Self>) -> Option<Self> {
        let mut counts = [0; Self::ALL.len()];
        colors.for_each(|color| counts[color as usize] += 1);
        Self::ALL
            .into_iter()
            .rev()
            .filter(|&color| counts[color as usize] > 0)
            .max_by_key(|&color| counts[color as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Special {
    Row,
    Column,
    Burst,
    Prism,
}

impl Special {
    pub const ALL: [Self; 4] = [Self::Row, Self::Column, Self::Burst, Self::Prism];

    pub fn name(self) -> &'static str {
        ["row", "column", "burst", "prism"][self as usize]
    }
}

/// A piece. Its id stays with it until it is cleared, and is never used again in that game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Charm {
    pub id: u32,
    /// `None` for a prism, and only for a prism.
    pub color: Option<Color>,
    pub special: Option<Special>,
}

impl Charm {
    pub fn new(id: u32, color: Color, special: Option<Special>) -> Self {
        Self { id, color: (special != Some(Special::Prism)).then_some(color), special }
    }

    pub fn is_prism(self) -> bool {
        self.special == Some(Special::Prism)
    }
}
