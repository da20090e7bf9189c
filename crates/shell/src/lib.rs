//! What every page shares: the [`App`] trait, the one runtime that runs an app in a browser, storage,
//! settings, sound and the parts that screens are made of. Knows no game.

pub mod action;
mod app;
mod edit;
mod effect;
mod event;
mod mailbox;
pub mod parts;
#[cfg(target_arch = "wasm32")]
pub mod runtime;
mod settings;
pub mod sound;
pub mod storage;

pub use app::{App, Back, Device, Page};
pub use edit::Edit;
pub use effect::{Effect, Handover, Parcel};
pub use event::{Event, Key, Moment};
pub use mailbox::Mailbox;
pub use settings::{ReleaseMode, Settings, Vision};
