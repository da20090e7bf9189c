//! Tabs share one queue, so they take turns to send from it.

use pinbloom_shell::Moment;
use pinbloom_shell::storage::{Saved, Vault};
use serde::{Deserialize, Serialize};

const KEY: &str = "pinbloom:playtest:sending";
/// A turn lapses unless it is renewed, since its tab may have closed.
const LAPSE_MS: u64 = 4_000;
pub const RENEWAL_MS: u64 = 1_000;
/// Long enough for two tabs that wrote at once to agree on which wrote last.
pub const SETTLING_MS: u64 = 250;

#[derive(Serialize, Deserialize)]
struct Holder {
    tab: u32,
    since: u64,
}

impl Saved for Holder {}

/// One tab's claim, by a number that tells it from the others.
#[derive(Debug, Default)]
pub struct Turn(pub u32);

impl Turn {
    /// Takes or renews the turn, unless another tab has it.
    pub fn take(&self, vault: &mut Vault, now: Moment) -> bool {
        let is_free = |holder: Holder| holder.tab == self.0 || holder.since.abs_diff(now.unix) >= LAPSE_MS;
        let is_ours = vault.read(KEY).is_none_or(is_free);
        if is_ours {
            vault.write(KEY, &Holder { tab: self.0, since: now.unix });
        }
        is_ours
    }

    pub fn give_up(&self, vault: &mut Vault) {
        if vault.read(KEY).is_some_and(|holder: Holder| holder.tab == self.0) {
            vault.remove::<Holder>(KEY);
        }
    }
}
