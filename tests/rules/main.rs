//! The rules of a move, and the solver built on them.

mod acceptance;
#[path = "../common/mod.rs"]
mod common;
mod model;
mod properties;
mod solver;
mod traces;
