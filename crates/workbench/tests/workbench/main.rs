//! The Workbench without a browser.

mod bench;
mod design;
mod drafts;
mod editing;
mod inputs;
mod opening;
mod results;
mod set;
mod study;
mod tabs;
mod verdicts;
