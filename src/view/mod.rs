//! State and art in, markup out. The game, the Workbench and the command draw with the same code.

pub mod board;
pub mod picture;
