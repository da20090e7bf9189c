//! The `pinbloom` command, run as a designer runs it.

mod check;
mod files;
mod forging;
mod links;
mod manners;
mod outputs;
mod report;
mod sandbox;
