//! The Workbench without a browser.

mod bench;
mod design;
mod drafts;
mod editing;
mod opening;
mod playtest;
mod tabs;
mod verdicts;
