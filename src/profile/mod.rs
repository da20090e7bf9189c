//! What is kept about a player on their device, for any of the pages. Knows neither game.

mod consent;
pub mod queue;
mod settings;
mod storage;
mod vault;

pub use consent::{Consent, is_uuid};
pub use settings::{Settings, Vision};
pub use storage::{KeyValue, MemoryStorage, WriteFailed};
pub use vault::{Saved, Trouble, Vault};
