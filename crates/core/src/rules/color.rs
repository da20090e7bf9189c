use serde::{Deserialize, Serialize};

/// A pin's enamel. Each has its own symbol, so colour never carries meaning alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Color {
    Poppy,
    Marigold,
    Cornflower,
    Mint,
    Plum,
}

impl Color {
    pub const ALL: [Color; 5] = [Self::Poppy, Self::Marigold, Self::Cornflower, Self::Mint, Self::Plum];

    pub fn index(self) -> usize {
        self as usize
    }

    /// As a file spells it.
    pub fn name(self) -> &'static str {
        ["poppy", "marigold", "cornflower", "mint", "plum"][self.index()]
    }

    /// In English, as the designers' tools print it.
    pub fn symbol(self) -> &'static str {
        ["triangle", "star", "drop", "cross", "crescent"][self.index()]
    }

    pub fn symbols(self) -> &'static str {
        ["triangles", "stars", "drops", "crosses", "crescents"][self.index()]
    }
}
