use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{KeyValue, WriteFailed};

/// The start of the keys whose records give way, in key order, when storage is full: recorded events.
pub const EXPENDABLE: &str = "pinbloom:playtest:events:";

/// A kind of record kept as `{"version": N, "data": …}`.
pub trait Saved: Serialize + DeserializeOwned {
    const VERSION: u32 = 1;

    /// Joins what this tab could not write with what another tab wrote meanwhile.
    #[must_use]
    fn merge(self, _stored: Self) -> Self {
        self
    }
}

/// Why a change is being kept only in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Unavailable,
    NewerSave,
}

#[derive(Deserialize)]
struct Label {
    version: u32,
}

#[derive(Deserialize)]
struct Envelope<T> {
    data: T,
}

/// A write that storage did not take, with what storage held at the time.
struct Held {
    key: String,
    text: String,
    over: Option<String>,
    trouble: Trouble,
}

/// Versioned records over storage that may be blocked, full, damaged, newer or shared with another
/// tab. Reads and writes always appear to work, and nothing unreadable is ever overwritten.
pub struct Vault {
    storage: Box<dyn KeyValue>,
    held: Vec<Held>,
    set_aside: bool,
    /// The last text written, which is known to be sound and need not be read before it is replaced.
    written: String,
}

fn version(text: &str) -> Option<u32> {
    pinbloom_json::read(text).ok().map(|Label { version }| version)
}

fn is_newer(text: &str, known: u32) -> bool {
    version(text).is_some_and(|version| version > known)
}

/// Recorded events never crowd out a save: when storage is full they give way, oldest first.
fn store(storage: &dyn KeyValue, key: &str, text: &str) -> Result<(), WriteFailed> {
    let mut outcome = storage.set(key, text);
    if outcome.is_err() && !key.starts_with(EXPENDABLE) {
        let mut pages: BinaryHeap<_> =
            storage.keys().into_iter().filter(|page| page.starts_with(EXPENDABLE)).map(Reverse).collect();
        while let (Err(_), Some(Reverse(oldest))) = (outcome, pages.pop()) {
            storage.remove(&oldest);
            outcome = storage.set(key, text);
        }
    }
    outcome
}

impl Vault {
    pub fn new(storage: impl KeyValue + 'static) -> Self {
        Self { storage: Box::new(storage), held: Vec::new(), set_aside: false, written: String::new() }
    }

    /// The record in a stored text, if this version can read it.
    pub fn open<T: Saved>(text: &str) -> Option<T> {
        version(text).filter(|&version| version == T::VERSION)?;
        pinbloom_json::read(text).ok().map(|Envelope { data }| data)
    }

    /// Whether a stored text comes from a later version than this one.
    pub fn is_newer<T: Saved>(text: &str) -> bool {
        is_newer(text, T::VERSION)
    }

    /// A record as it is stored.
    pub fn seal<T: Saved>(record: &T) -> String {
        format!("{{\"version\":{},\"data\":{}}}", T::VERSION, pinbloom_json::write(record))
    }

    /// Reads afresh, so it sees other tabs' writes. An unreadable record is set aside.
    pub fn read<T: Saved>(&mut self, key: &str) -> Option<T> {
        let text = self.storage.get(key);
        let stored = text.as_deref().and_then(Self::open::<T>);
        if stored.is_none() && text.as_deref().is_some_and(|text| !is_newer(text, T::VERSION)) {
            self.set_aside(key);
        }
        let Some(held) = self.held.iter().find(|held| held.key == key) else { return stored };
        let mine: T = Self::open(&held.text)?;
        Some(match stored.filter(|_| held.over != text) {
            Some(theirs) => mine.merge(theirs),
            None => mine,
        })
    }

    pub fn write<T: Saved>(&mut self, key: &str, record: &T) {
        let over = self.storage.get(key);
        let barred = match over.as_deref().filter(|text| self.written.is_empty() || *text != self.written) {
            Some(text) if is_newer(text, T::VERSION) => Some(Trouble::NewerSave),
            Some(text) if Self::open::<T>(text).is_none() && !self.set_aside(key) => Some(Trouble::Unavailable),
            _ => None,
        };
        self.written = Self::seal(record);
        self.put(key, self.written.clone(), barred);
    }

    fn put(&mut self, key: &str, text: String, barred: Option<Trouble>) {
        self.held.retain(|held| held.key != key);
        let storage = &self.storage;
        match barred.or_else(|| store(storage.as_ref(), key, &text).err().map(|_| Trouble::Unavailable)) {
            // Recording no earlier text keeps a barred write from being retried over it.
            Some(trouble) => {
                let over = storage.get(key).filter(|_| barred.is_none());
                self.held.push(Held { key: key.into(), text, over, trouble });
            }
            None => self
                .held
                .retain(|held| storage.get(&held.key) != held.over || storage.set(&held.key, &held.text).is_err()),
        }
    }

    /// Re-reads, changes and writes, so that another tab's changes stay.
    pub fn update<T: Saved + Default>(&mut self, key: &str, change: impl FnOnce(&mut T)) -> T {
        let mut record = self.read(key).unwrap_or_default();
        change(&mut record);
        self.write(key, &record);
        record
    }

    /// Removes a record, unless a newer version wrote it.
    pub fn remove<T: Saved>(&mut self, key: &str) {
        self.held.retain(|held| held.key != key);
        if !self.storage.get(key).is_some_and(|text| is_newer(&text, T::VERSION)) {
            self.storage.remove(key);
        }
    }

    /// Removes every key with a prefix, whatever it holds.
    pub fn erase(&mut self, prefix: &str) {
        self.held.retain(|held| !held.key.starts_with(prefix));
        self.keys(prefix).iter().for_each(|key| self.storage.remove(key));
    }

    /// What storage itself holds, which is a cheap way to notice another tab's write.
    pub fn stored(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    /// Whether a key's latest record is only in memory.
    pub fn is_held(&self, key: &str) -> bool {
        self.held.iter().any(|held| held.key == key)
    }

    pub fn contains(&self, key: &str) -> bool {
        self.is_held(key) || self.storage.get(key).is_some()
    }

    /// Drops the changes that storage has not taken, so that they never reach it.
    pub fn forget_unwritten(&mut self) {
        self.held.clear();
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        for held in &self.held {
            if !keys.contains(&held.key) {
                keys.push(held.key.clone());
            }
        }
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Moves what a key holds to `<application>:set-aside:<n>:<rest of key>`. Returns whether the key is now free.
    pub fn set_aside(&mut self, key: &str) -> bool {
        let Some(text) = self.storage.get(key) else { return true };
        let (application, rest) = key.split_once(':').unwrap_or((key, ""));
        let mut places = (1..u32::MAX).map(|number| format!("{application}:set-aside:{number}:{rest}"));
        let place = places.find(|place| self.storage.get(place).is_none_or(|there| there == text));
        let moved = place.is_some_and(|place| self.storage.set(&place, &text).is_ok());
        if moved {
            self.storage.remove(key);
            self.set_aside = true;
        }
        moved
    }

    /// Whether anything was set aside since this was last asked.
    pub fn take_set_aside(&mut self) -> bool {
        std::mem::take(&mut self.set_aside)
    }

    /// Why some change is not on the device, if one is not.
    pub fn trouble(&self) -> Option<Trouble> {
        self.held.first().map(|held| held.trouble)
    }

    /// Finds out whether storage takes writes, so that a page can warn before anything is at stake.
    pub fn is_writable(&self, probe_key: &str) -> bool {
        let writable = store(self.storage.as_ref(), probe_key, "1").is_ok();
        self.storage.remove(probe_key);
        writable
    }
}
