//! What happened in a turn, as plain values. Effects play these and never look at the live board.

use super::{Blight, Cell, CellSet, Charm, Color, Grid, Special};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub before: Grid,
    pub steps: Vec<Step>,
}

impl Turn {
    pub fn cascades(&self) -> impl Iterator<Item = &Cascade> {
        self.steps.iter().filter_map(|step| if let Step::Cascade(cascade) = step { Some(&**cascade) } else { None })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Swap {
        from: Cell,
        to: Cell,
    },
    Cascade(Box<Cascade>),
    /// The same charms in new places.
    Reshuffle(Box<Grid>),
    /// What the moves left over at a win are worth.
    Bonus {
        points: u32,
    },
}

/// One round of clearing, falling and refilling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cascade {
    /// 1 for the turn's first.
    pub depth: u32,
    pub clearing: Clearing,
    /// The specials that the matches made, where they appeared.
    pub born: Vec<(Cell, Charm)>,
    pub cleansed: CellSet,
    pub blight: Blight,
    pub points: u32,
    pub after: Grid,
    /// For each charm that moved, where it landed and how many rows it fell. New charms start above the board.
    pub falls: Vec<(Cell, i32)>,
}

/// What goes, and why. It follows from the visible board alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clearing {
    /// The matched charms, and any that the player set off.
    pub recognised: CellSet,
    pub combination: Option<Combination>,
    pub activations: Vec<Activation>,
    pub removed: Vec<Removed>,
    pub makes: Vec<(Cell, Color, Special)>,
}

impl Clearing {
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        self.removed.iter().filter_map(|removed| removed.charm.color)
    }

    pub fn dominant_color(&self) -> Option<Color> {
        Color::commonest(self.colors())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Removed {
    pub cell: Cell,
    pub charm: Charm,
    /// The index of the activation that reached it first; `None` if it was matched or set off directly.
    pub by: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activation {
    pub blast: Blast,
    pub origin: Cell,
    pub color: Option<Color>,
    pub reach: CellSet,
    /// How many specials went off in turn to set this one off.
    pub link: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    RowBeam,
    ColumnBeam,
    Ring { radius: u32 },
    PrismWave,
}

/// What two specials do when swapped with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combination {
    Horizon,
    Crossing,
    Pillars,
    Tide,
    Geyser,
    Nova,
    MeteorShower,
    Starfall,
    Fireworks,
    Starbloom,
}

impl Combination {
    pub fn of(a: Special, b: Special) -> Self {
        use Special::{Burst, Column, Prism, Row};
        match (a.min(b), a.max(b)) {
            (Row, Row) => Self::Horizon,
            (Row, Column) => Self::Crossing,
            (Row, Burst) => Self::Tide,
            (Row, Prism) => Self::MeteorShower,
            (Column, Burst) => Self::Geyser,
            (Column, Prism) => Self::Starfall,
            (Column, _) => Self::Pillars,
            (Burst, Prism) => Self::Fireworks,
            (Burst, _) => Self::Nova,
            (Prism, _) => Self::Starbloom,
        }
    }

    pub fn name(self) -> &'static str {
        [
            "horizon",
            "crossing",
            "pillars",
            "tide",
            "geyser",
            "nova",
            "meteorShower",
            "starfall",
            "fireworks",
            "starbloom",
        ][self as usize]
    }
}
