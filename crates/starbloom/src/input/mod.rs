//! What the player asks for, by a control or by a pointer on the board. Knows the board's shape, not its rules.

mod action;
mod gesture;

pub use action::{Action, MotionChoice, Setting};
pub use gesture::{BoardGesture, CELL, Intent, Offset, Pointer, Preview, Tool};
