//! Text kept on the player's device, and versioned records over it.

mod vault;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

pub use vault::{EXPENDABLE, Saved, Trouble, Vault};

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WriteFailed;

/// Text under keys, shared with other tabs and with other applications on the same origin.
pub trait KeyValue {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), WriteFailed>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Storage in memory. Clones share it, as two tabs would.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
}

impl MemoryStorage {
    /// Refuses writes that would take keys and values past this many bytes.
    pub fn set_quota(&self, bytes: Option<usize>) {
        self.quota.set(bytes);
    }
}

impl KeyValue for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), WriteFailed> {
        let others: usize =
            self.items.borrow().iter().filter(|item| item.0 != key).map(|item| item.0.len() + item.1.len()).sum();
        if self.quota.get().is_some_and(|quota| others + key.len() + value.len() > quota) {
            return Err(WriteFailed);
        }
        self.items.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}
