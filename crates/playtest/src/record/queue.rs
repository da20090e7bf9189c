//! Recorded events, in small pages so that a tap rewrites a kilobyte and not the whole log.

use std::marker::PhantomData;

use pinbloom_shell::storage::{EXPENDABLE, Saved, Vault};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The start of each page's key. A save that finds storage full takes these pages' room.
pub const PAGES: &str = EXPENDABLE;
/// A twentieth of what browsers give a site. Past it, the oldest pages go.
pub const MAX_QUEUE_BYTES: usize = 256 * 1024;
const PAGE_BYTES: usize = 4 * 1024;
const DELIVERED: &str = "pinbloom:playtest:delivered";

/// An event with a moment, in milliseconds since 1970.
pub trait Timed: Clone + Serialize + DeserializeOwned {
    fn at(&self) -> u64;
    fn set_at(&mut self, at: u64);
}

/// Consecutive events that share a context.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page<C, E> {
    pub context: C,
    pub events: Vec<E>,
}

impl<C: Serialize + DeserializeOwned, E: Timed> Saved for Page<C, E> {}

/// The moment of the last event that a collector took.
#[derive(Default, Serialize, Deserialize)]
struct Delivered(u64);

impl Saved for Delivered {}

/// A bounded log that is read afresh for every change, so tabs share it. No two events have the
/// same moment, and moments only rise, whatever the clock does: a moment names an event.
pub struct EventQueue<'a, C, E> {
    vault: &'a mut Vault,
    holds: PhantomData<(C, E)>,
}

fn key_at(at: u64) -> String {
    format!("{PAGES}{at:015}")
}

impl<'a, C: Clone + PartialEq + Serialize + DeserializeOwned, E: Timed> EventQueue<'a, C, E> {
    pub fn new(vault: &'a mut Vault) -> Self {
        Self { vault, holds: PhantomData }
    }

    fn keys(&self) -> Vec<String> {
        let mut keys = self.vault.keys(PAGES);
        keys.sort_unstable();
        keys
    }

    fn page(&mut self, key: &str) -> Option<Page<C, E>> {
        self.vault.read(key)
    }

    pub fn push(&mut self, context: &C, mut event: E) {
        let last = self.keys().pop().and_then(|key| Some((self.page(&key)?, key)));
        let latest = last.as_ref().and_then(|(page, _)| page.events.last()).map_or(0, Timed::at);
        event.set_at(event.at().max(latest.max(self.delivered()).saturating_add(1)));
        let (mut page, key) = last
            .filter(|(page, _)| page.context == *context && Vault::seal(page).len() < PAGE_BYTES)
            .unwrap_or_else(|| (Page { context: context.clone(), events: Vec::new() }, key_at(event.at())));
        page.events.push(event);
        self.vault.write(&key, &page);
        if page.events.len() == 1 {
            self.trim();
        }
    }

    /// Leaves room for the newest page to fill.
    fn trim(&mut self) {
        let mut bytes = 2 * PAGE_BYTES;
        for key in self.keys().iter().rev() {
            bytes += key.len() + self.page(key).map_or(0, |page| Vault::seal(&page).len());
            if bytes > MAX_QUEUE_BYTES {
                self.vault.remove::<Page<C, E>>(key);
            }
        }
    }

    /// Everything held, oldest first.
    pub fn pages(&mut self) -> Vec<Page<C, E>> {
        self.keys().iter().filter_map(|key| self.page(key)).collect()
    }

    /// What no collector has taken yet, oldest first.
    pub fn undelivered(&mut self) -> Vec<Page<C, E>> {
        let (delivered, keys) = (self.delivered(), self.keys());
        let first = keys.partition_point(|key| *key <= key_at(delivered)).saturating_sub(1);
        let mut pages: Vec<_> = keys[first..].iter().filter_map(|key| self.page(key)).collect();
        pages.iter_mut().for_each(|page| page.events.retain(|event| event.at() > delivered));
        pages.retain(|page| !page.events.is_empty());
        pages
    }

    fn delivered(&mut self) -> u64 {
        self.vault.read::<Delivered>(DELIVERED).unwrap_or_default().0
    }

    /// Delivered events stay, so that the player can still see them and send them by hand.
    pub fn mark_delivered(&mut self, through: u64) {
        self.vault.update(DELIVERED, |delivered: &mut Delivered| delivered.0 = delivered.0.max(through));
    }
}
