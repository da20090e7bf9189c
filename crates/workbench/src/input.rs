//! What only the Workbench hears from the browser.

use pinbloom_core::geometry::Point;

use crate::TabName;
use crate::job::{Lane, Reply};

#[derive(Clone, Debug)]
pub enum Input {
    /// On the SVG element with `data-surface`.
    Pointer(Pointer),
    /// A key that is no shortcut, but shows that the designer is at work.
    Keystroke,
    /// Text pasted outside any field.
    Pasted(String),
    /// Dropped on the page or chosen in any `<input type="file">`, with the tab that was then in front.
    Files(TabName, Vec<File>),
    Replied(Lane, Reply),
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    /// `None` if it could not be read.
    pub bytes: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub phase: Phase,
    /// In the units of the surface's `viewBox`.
    pub at: Point,
    /// How near counts as touching a handle, in the same units: a finger needs more than a mouse.
    pub reach: i32,
    /// Alt is held, which turns snapping off.
    pub free: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}
