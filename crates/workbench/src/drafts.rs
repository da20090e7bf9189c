//! The drafts kept on this device, and the time spent on each.

use pinbloom_core::level::LevelFile;
use pinbloom_shell::storage::{KeyValue, Saved, Trouble, Vault};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "pinbloom:workbench:draft:";
/// A longer pause between two inputs is a break, and is not counted.
pub const IDLE_MS: u64 = 30_000;

pub type DraftId = u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Valid or not.
    pub level: LevelFile,
    /// Time spent editing, without breaks or time out of sight.
    pub active_ms: u64,
    /// Milliseconds since 1970.
    pub saved_at: u64,
}

impl Saved for Draft {}

/// One storage key a draft, so that windows with different drafts never meet.
pub struct Drafts {
    vault: Vault,
}

fn key(id: DraftId) -> String {
    format!("{PREFIX}{id}")
}

impl Drafts {
    pub fn new(storage: impl KeyValue + 'static) -> Self {
        Self { vault: Vault::new(storage) }
    }

    /// The latest first.
    pub fn list(&mut self) -> Vec<(DraftId, Draft)> {
        let ids = self.vault.keys(PREFIX).into_iter().filter_map(|key| key[PREFIX.len()..].parse().ok());
        let mut drafts: Vec<_> = ids.filter_map(|id| Some((id, self.read(id)?))).collect();
        drafts.sort_by_key(|(id, draft)| std::cmp::Reverse((draft.saved_at, *id)));
        drafts
    }

    pub fn read(&mut self, id: DraftId) -> Option<Draft> {
        self.vault.read(&key(id))
    }

    /// Saves under a new id, which it returns.
    pub fn add(&mut self, draft: &Draft) -> DraftId {
        let taken = self.vault.keys(PREFIX);
        let id = (draft.saved_at..).find(|&id| !taken.contains(&key(id))).unwrap_or_default();
        self.write(id, draft);
        id
    }

    pub fn write(&mut self, id: DraftId, draft: &Draft) {
        self.vault.write(&key(id), draft);
    }

    pub fn remove(&mut self, id: DraftId) {
        self.vault.remove::<Draft>(&key(id));
    }

    /// Why some draft is not on the device, if one is not.
    pub(crate) fn trouble(&self) -> Option<Trouble> {
        self.vault.trouble()
    }
}

/// Adds up the gaps between inputs.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ActiveClock {
    pub total_ms: u64,
    last_input: Option<u64>,
}

impl ActiveClock {
    pub(crate) fn from(total_ms: u64) -> Self {
        Self { total_ms, last_input: None }
    }

    pub(crate) fn input(&mut self, now: u64) {
        let gap = self.last_input.replace(now).map_or(0, |last| now.saturating_sub(last));
        if gap <= IDLE_MS {
            self.total_ms = self.total_ms.saturating_add(gap);
        }
    }

    pub(crate) fn pause(&mut self) {
        self.last_input = None;
    }
}
