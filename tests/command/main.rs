//! The `pinbloom` command, run as a designer runs it.

mod check;
mod files;
mod forging;
mod manners;
mod outputs;
mod report;
mod sandbox;
