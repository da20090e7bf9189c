//! The rules, solver and level format of Pin & Bloom, a calm screw-pin puzzle.
//!
//! The public API is what this page re-exports. The modules behind it serve the project's own
//! programs and may change.

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod family;
#[doc(hidden)]
pub mod forge;
#[doc(hidden)]
pub mod geometry;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod rating;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod solver;
#[doc(hidden)]
pub mod view;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
#[doc(hidden)]
pub mod workbench;

pub use level::{Board, Certificate, CertificateError, Fault, Level, LevelError, LevelLoader, Snapshot, Tier};
pub use rules::{Color, Refusal, Status};
pub use solver::Undecided;
