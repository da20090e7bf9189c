//! The drafts kept on this device, and the time spent on each.

use std::collections::BTreeMap;

use pinbloom_core::level::LevelFile;
use pinbloom_shell::storage::{KeyValue, Saved, Trouble, Vault};
use serde::{Deserialize, Serialize};

use crate::draft_name::Name;

const KEPT: &str = "pinbloom:workbench:draft:";
/// No longer than [`KEPT`], so that a draft can move either way in full storage.
const DELETED: &str = "pinbloom:workbench:trash:";
/// A longer pause between two inputs is a break, and is not counted.
pub const IDLE_MS: u64 = 30_000;

pub type DraftId = u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Valid or not.
    pub level: LevelFile,
    /// Time spent editing, without breaks or time out of sight. A board that was only looked at has none.
    pub active_ms: u64,
    /// Milliseconds since 1970.
    pub saved_at: u64,
}

impl Saved for Draft {}

/// One storage key a draft, so that windows with different drafts never meet.
pub struct Drafts {
    vault: Vault,
}

fn key(prefix: &str, id: DraftId) -> String {
    format!("{prefix}{id}")
}

impl Drafts {
    pub fn new(storage: impl KeyValue + 'static) -> Self {
        Self { vault: Vault::new(storage) }
    }

    /// The latest first.
    pub fn list(&mut self) -> Vec<(DraftId, Draft)> {
        self.all_under(KEPT)
    }

    /// The latest first.
    pub fn deleted(&mut self) -> Vec<(DraftId, Draft)> {
        self.all_under(DELETED)
    }

    fn all_under(&mut self, prefix: &str) -> Vec<(DraftId, Draft)> {
        let ids = self.vault.keys(prefix).into_iter().filter_map(|key| key[prefix.len()..].parse().ok());
        let mut drafts: Vec<(_, Draft)> = ids.filter_map(|id| Some((id, self.vault.read(&key(prefix, id))?))).collect();
        drafts.sort_by_key(|(id, draft)| std::cmp::Reverse((draft.saved_at, *id)));
        drafts
    }

    /// Deleted drafts are named too, so that deleting one renames no other.
    pub(crate) fn names(&mut self) -> BTreeMap<DraftId, Name> {
        let drafts = self.deleted().into_iter().chain(self.list());
        Name::apart(drafts.map(|(id, draft)| (id, draft.level.title)).collect())
    }

    pub fn read(&mut self, id: DraftId) -> Option<Draft> {
        self.vault.read(&key(KEPT, id))
    }

    /// Saves under a new id, which it returns.
    pub fn add(&mut self, draft: &Draft) -> DraftId {
        let id = (draft.saved_at..).find(|&id| !self.contains(id) && !self.is_deleted(id)).unwrap_or_default();
        self.write(id, draft);
        id
    }

    pub fn write(&mut self, id: DraftId, draft: &Draft) {
        self.vault.write(&key(KEPT, id), draft);
    }

    pub(crate) fn contains(&self, id: DraftId) -> bool {
        self.vault.contains(&key(KEPT, id))
    }

    pub(crate) fn is_deleted(&self, id: DraftId) -> bool {
        self.vault.contains(&key(DELETED, id))
    }

    pub(crate) fn delete(&mut self, id: DraftId) {
        self.shift(id, KEPT, DELETED);
    }

    pub(crate) fn restore(&mut self, id: DraftId) {
        self.shift(id, DELETED, KEPT);
    }

    fn shift(&mut self, id: DraftId, from: &str, to: &str) {
        let Some(draft) = self.vault.read::<Draft>(&key(from, id)) else { return };
        let free = (id..).map(|id| key(to, id)).find(|key| !self.vault.contains(key)).unwrap_or_default();
        self.vault.write(&free, &draft);
        self.vault.remove::<Draft>(&key(from, id));
        // Full storage has room for it only now.
        if self.vault.is_held(&free) {
            self.vault.write(&free, &draft);
        }
    }

    /// Removes a deleted draft for good.
    pub(crate) fn erase(&mut self, id: DraftId) {
        self.vault.remove::<Draft>(&key(DELETED, id));
    }

    /// For the study's form, which is a draft of another kind.
    pub(crate) fn vault(&mut self) -> &mut Vault {
        &mut self.vault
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
