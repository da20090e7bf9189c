//! The `pinbloom` command, run as a designer runs it.

mod check;
mod files;
mod forging;
mod importing;
mod links;
mod manners;
mod outputs;
mod packs;
mod report;
mod sandbox;
mod traces;
