//! The playtest kit, from a study's link to its report, with the real game and no browser.

mod collector;
#[path = "../common/mod.rs"]
mod common;
mod consent;
mod definition;
mod flow;
mod formats;
mod inputs;
mod phone;
mod queue;
mod report;
mod simulated;
mod workbench;
