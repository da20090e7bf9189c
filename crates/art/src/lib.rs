//! The automata, and how a board is drawn. The game, the Workbench, reports and the command all draw
//! with this code. Knows no DOM and no saves.

#[cfg(feature = "embedded")]
pub mod automata;
mod automaton;
pub mod board;
pub mod figure;
mod library;
pub mod names;
pub mod picture;
pub mod still;

pub use automaton::{Automaton, Face, Inlay, Plate};
pub use library::{Library, Missing};
