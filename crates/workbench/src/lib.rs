//! The Workbench, a page of tabs for designers. Events in, effects out, as values: only `shell`
//! touches the browser.

pub mod design;
pub mod drafts;
pub mod editor;
pub mod job;
mod page;
pub mod playtest;
#[cfg(target_arch = "wasm32")]
pub mod shell;
mod tab;
pub mod widgets;

pub use page::Page;
pub use tab::{Desk, Effect, Event, File, Handover, Key, Phase, Pointer, Site, Tab};

/// The page's tabs, in order.
pub fn tabs() -> Vec<Box<dyn Tab>> {
    vec![
        Box::new(editor::Editor::default()),
        Box::new(playtest::StudyTab::default()),
        Box::new(playtest::Results::default()),
    ]
}
