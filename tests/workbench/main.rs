//! The Workbench's editor without a browser.

mod bench;
#[path = "../common/mod.rs"]
mod common;
mod design;
mod drafts;
mod editing;
mod opening;
mod verdicts;
