//! The whole game without a browser: a player taps the controls that the view really draws.

mod kit;
mod memory;
mod page;
mod player;
mod walk;

pub use player::{NOON, Player};
