//! The rules of a move, on indices and bitsets. Knows no geometry, files or time.
//!
//! A pin or brace is named by its index in the [`Puzzle`]; the level maps those to file ids.

mod color;
mod finish;
mod jam;
mod par;
mod playthrough;
mod puzzle;
mod set;
mod state;
mod tray;
mod validator;

pub use color::Color;
pub use finish::Finish;
pub use jam::{DeadEnd, JamDetector, Status};
pub use par::Par;
pub use playthrough::Playthrough;
pub use puzzle::{MAX_PINS, PinRule, Puzzle};
pub use set::{BraceSet, IndexSet, PinSet};
pub use state::{BoardState, Outcome};
pub use tray::{SLOTS, TRAYS, Tray, TrayMatcher};
pub use validator::{MoveValidator, Refusal};
