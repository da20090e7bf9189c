//! The `pinbloom` command, run as a designer runs it.

mod check;
#[path = "../common/mod.rs"]
mod common;
mod desk;
mod manners;
mod outputs;
