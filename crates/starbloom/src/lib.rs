//! Starbloom, a match-3 about waking a night grove.
//!
//! [`scenes::Starbloom`] is an [`App`](pinbloom_shell::App). Only the wasm bundle, `main.rs` and its
//! `page/`, touches the browser.

pub mod audio;
pub mod game;
pub mod input;
pub mod presentation;
pub mod scenes;
