//! Starbloom, a match-3 about waking a night grove.
//!
//! [`scenes::Starbloom`] takes inputs and returns commands as values; only `shell` touches the browser.

pub mod audio;
pub mod game;
pub mod input;
pub mod presentation;
pub mod scenes;
#[cfg(target_arch = "wasm32")]
pub mod shell;
