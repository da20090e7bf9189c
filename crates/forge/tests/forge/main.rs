//! The simulated players and the forge, and the bundled boards against both.

mod campaign;
mod daily_pool;
mod rating;
mod search;
