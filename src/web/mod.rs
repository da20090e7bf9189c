//! Browser plumbing that every page shares. wasm32 only; knows neither game.

pub mod audio;
pub mod dom;
pub mod haptics;
pub mod host;
mod storage;

pub use storage::BrowserStorage;
