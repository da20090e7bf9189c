//! The parts of a board as SVG fragments in field units; `styles/board.css` colours them.

mod path;
mod pin;
mod scenery;

pub use path::rounded_outline;
pub use pin::{color_class, crest, screw, symbol};
pub use scenery::{BraceArt, Scenery};
