use gloo_storage::{LocalStorage, Storage};

use super::dom;
use crate::storage::{KeyValue, WriteFailed};

/// localStorage, which may be blocked, missing or full at any moment.
pub struct BrowserStorage;

/// gloo-storage throws where storage is blocked, so ask the window first.
fn storage() -> Option<web_sys::Storage> {
    matches!(dom::window().local_storage(), Ok(Some(_))).then(LocalStorage::raw)
}

impl KeyValue for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), WriteFailed> {
        storage().and_then(|storage| storage.set_item(key, value).ok()).ok_or(WriteFailed)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
