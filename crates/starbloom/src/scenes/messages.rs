//! What only Starbloom hears and asks for, as values.

use crate::game::{Cell, Direction};
use crate::input::Pointer;

/// The only way that the scene changes. Each carries the level's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneEvent {
    LevelSelected(u32),
    LevelStarted(u32),
    LevelCompleted(u32),
    LevelFailed(u32),
    /// Back from a loss to its board, for an ability to rescue it.
    LevelResumed(u32),
    NavigationMap,
}

impl SceneEvent {
    pub fn name(self) -> &'static str {
        match self {
            Self::LevelSelected(_) => "level:selected",
            Self::LevelStarted(_) => "level:started",
            Self::LevelCompleted(_) => "level:completed",
            Self::LevelFailed(_) => "level:failed",
            Self::LevelResumed(_) => "level:resumed",
            Self::NavigationMap => "navigation:map",
        }
    }
}

/// Input on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Pointer(Pointer),
    /// A cell pressed by keyboard or assistive technology.
    Press(Cell),
    /// An arrow key, pressed on a cell.
    Arrow(Cell, Direction),
    /// A script's swap: as a player's, but it first skips whatever is still playing.
    Swap(Cell, Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Entered(SceneEvent),
    /// A button led back to the map. If the history's previous entry is the map's, the page steps back to it.
    /// `left_from_map` is all that is known of that where the browser does not list its entries.
    ReturnedToMap {
        left_from_map: bool,
    },
}
