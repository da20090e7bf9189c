//! Turns pointers and keys into swaps. Knows the board's shape, not its rules.

mod gesture;

pub use gesture::{BoardGesture, CELL, Intent, Offset, Pointer, Preview};
