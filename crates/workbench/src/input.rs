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
    pub tip: Tip,
    /// In the units of the surface's `viewBox`.
    pub at: Point,
    /// How near counts as touching a handle, in the same units: a finger needs more than a mouse.
    pub reach: i32,
    /// Alt is held, which turns snapping off.
    pub free: bool,
}

/// Only the first pointer of each kind is heard, so its kind tells it from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Mouse,
    Pen,
    Finger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// Whether pasted text is the contents of a file, and so no link.
pub fn is_json(text: &str) -> bool {
    text.trim_start_matches(|start: char| start.is_whitespace() || start == '\u{feff}').starts_with('{')
}
