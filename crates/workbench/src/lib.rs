//! The Workbench, a page of tabs for designers. Knows no browser: `main.rs` runs it in one.

mod action;
mod askers;
pub mod design;
mod desk;
mod draft_name;
pub mod drafts;
pub mod editor;
mod input;
pub mod job;
pub mod playtest;
mod proofs;
mod tab;
mod widgets;
mod workbench;

pub use action::Action;
use desk::Desk;
pub use input::{File, Input, Phase, Pointer, Tip};
use tab::Tab;
pub use tab::TabName;
pub use workbench::Workbench;

pub type Event = pinbloom_shell::Event<Action, Input>;
pub type Effect = pinbloom_shell::Effect<Output>;

/// What only the Workbench asks of the browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Starts a job in a worker, cancelling the last in its lane.
    Run(Box<job::Job>),
    Cancel(job::Lane),
}
