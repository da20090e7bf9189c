//! The player's consent, and the events that are kept on their device under it.

mod consent;
pub mod event;
pub mod queue;
mod results;

pub use consent::{Answer, Consent, is_uuid};
pub use event::{Context, Event, Kind, Page, Queue};
pub use results::Results;
