//! State and art in, markup out. The game, the Workbench and the command draw with the same code.

pub mod board;
mod page;
pub mod parts;
pub mod picture;
mod play;
pub mod playtest;
mod screens;
pub mod speech;
pub mod still;

pub use page::{Page, root_classes};
pub use play::BoardView;
