//! The Workbench's editor without a browser.

mod bench;
mod design;
mod drafts;
mod editing;
mod opening;
mod verdicts;
