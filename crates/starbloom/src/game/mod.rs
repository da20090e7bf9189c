//! The rules, levels and saves. Knows nothing of the screen or the clock.

mod blast;
mod board;
mod cell;
mod charm;
mod controller;
mod dice;
mod grid;
mod inventory;
mod level;
mod matching;
mod saves;
pub mod simulation;
mod turn;

pub use board::BoardModel;
pub use cell::{COLUMNS, Cell, CellSet, Direction, ROWS};
pub use charm::{Charm, Color, Special};
pub use controller::{GameController, Snapshot, Status, Tally};
pub use grid::{Blight, Grid};
pub use inventory::{Ability, Inventory};
pub use level::{Level, Objective};
pub use saves::{Prize, Progress, Record, SavedGame};
pub use turn::{Activation, Blast, Cascade, Clearing, Combination, Removed, Step, Turn};
