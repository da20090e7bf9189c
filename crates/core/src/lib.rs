//! The rules of Pin & Bloom, its solver and its level formats. Knows no players, screen or time.

pub mod geometry;
pub mod level;
pub mod rules;
pub mod solver;
#[cfg(feature = "lenient")]
pub mod text;
