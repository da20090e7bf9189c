//! What is kept about a player on their device, for any of the pages. Knows neither game.

mod settings;
mod storage;
mod vault;

pub use settings::{Settings, Vision};
pub use storage::{KeyValue, MemoryStorage, WriteFailed};
pub use vault::{Saved, Trouble, Vault};
