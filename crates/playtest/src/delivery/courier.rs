//! Takes queued events to a collector: one batch at a time, dequeued only once it is accepted.

use pinbloom_shell::Moment;
use pinbloom_shell::storage::Vault;
use serde::{Deserialize, Serialize};

use super::posthog;
use super::turn::{self, Turn};
use crate::record::Queue;

/// Events wait this long for company.
const GATHER_MS: u64 = 5_000;
const FIRST_RETRY_MS: u64 = 1_000;
const LONGEST_WAIT_MS: u64 = 300_000;
const BATCH_EVENTS: usize = 50;
/// A request that outlives its page may carry 64 KiB.
const BATCH_BYTES: usize = 40_000;
const TOO_LARGE: u16 = 413;

/// The `collector` of a site's `config.json`. A link can never name one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Collector {
    pub url: String,
    #[serde(alias = "apiKey", alias = "key")]
    pub api_key: String,
}

impl Collector {
    /// The one that a site's `config.json` names, if its address is one that events may go to.
    pub fn in_config(config: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Config {
            collector: Collector,
        }
        pinbloom_json::read(config).ok().map(|Config { collector }| collector).filter(|it| it.host().is_some())
    }

    /// The host, for the consent screen. `None` unless the address is https, or http on this device.
    pub fn host(&self) -> Option<&str> {
        let (scheme, rest) = self.url.split_once(':')?;
        let host = rest
            .strip_prefix("//")?
            .split(['/', '?', '#', '\\'])
            .next()
            .filter(|host| !host.is_empty() && !host.contains('@'))?;
        let is_local = matches!(host.split(':').next(), Some("localhost" | "127.0.0.1"));
        (scheme == "https" || scheme == "http" && is_local).then_some(host)
    }
}

/// A request for the page to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub url: String,
    pub body: String,
}

/// Status 0 stands for no answer: offline, refused or timed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub status: u16,
    pub retry_after_seconds: u32,
}

#[derive(Debug, Default)]
pub struct Courier {
    turn: Turn,
    due: Option<u64>,
    /// Whose batch is out, and the moment of its last event.
    in_flight: Option<(String, u64)>,
    failures: u32,
    /// How often the collector has asked for smaller batches.
    halvings: u32,
}

impl Courier {
    /// `tab` tells this tab's courier from the others'.
    pub fn new(tab: u32) -> Self {
        Self { turn: Turn(tab), ..Self::default() }
    }

    /// When [`Courier::post`] next has work.
    pub fn due(&self) -> Option<u64> {
        self.due
    }

    /// Whether the last batch did not arrive.
    pub fn is_failing(&self) -> bool {
        self.failures > 0
    }

    pub fn schedule(&mut self, now: u64) {
        self.due.get_or_insert(now + GATHER_MS);
    }

    /// Sends without waiting for more, unless the collector is being given a rest.
    pub fn hurry(&mut self, now: u64) {
        if self.failures == 0 {
            self.due = Some(now);
        }
    }

    /// The network is back, so earlier failures say nothing.
    pub fn reconnect(&mut self, now: u64) {
        (self.failures, self.due) = (0, Some(now));
    }

    /// The same, as every tab hears it at once. Each asks for the turn, and waits to see who has it.
    pub fn wake(&mut self, vault: &mut Vault, now: Moment) {
        if !Queue::new(vault).undelivered().is_empty() {
            self.turn.take(vault, now);
        }
        self.reconnect(now.ticks + turn::SETTLING_MS);
    }

    pub fn cancel(&mut self) {
        self.due = None;
    }

    pub fn post(&mut self, vault: &mut Vault, tester: &str, collector: &Collector, now: Moment) -> Option<Post> {
        self.due().filter(|&due| due <= now.ticks)?;
        self.due = None;
        let pages = Queue::new(vault).undelivered();
        if pages.is_empty() {
            self.failures = 0;
            return None;
        }
        // The turn is asked for again and again: to keep it while a batch is out, or until another tab is done.
        self.due = Some(now.ticks + turn::RENEWAL_MS);
        if !self.turn.take(vault, now) || self.in_flight.is_some() {
            return None;
        }
        let (mut captures, mut bytes) = (Vec::new(), 0);
        let events = pages.iter().flat_map(|page| page.events.iter().map(move |event| (&page.context, event)));
        for (context, event) in events.take((BATCH_EVENTS >> self.halvings).max(1)) {
            if bytes > BATCH_BYTES {
                break;
            }
            let capture = posthog::capture(tester, context, event);
            bytes += capture.len();
            captures.push(capture);
            self.in_flight = Some((tester.to_owned(), event.at));
        }
        let (url, body) = (posthog::endpoint(&collector.url), posthog::batch(&collector.api_key, &captures));
        Some(Post { url, body })
    }

    /// `tester` is who consents now: a reply that arrives after a withdrawal must leave no trace.
    pub fn receive(&mut self, reply: Reply, vault: &mut Vault, tester: Option<&str>, now: Moment) {
        let Some((_, through)) = self.in_flight.take().filter(|(sender, _)| Some(sender.as_str()) == tester) else {
            return;
        };
        let is_accepted = (200..300).contains(&reply.status);
        if is_accepted {
            Queue::new(vault).mark_delivered(through);
        }
        self.turn.give_up(vault);
        if is_accepted {
            return self.reconnect(now.ticks);
        }
        self.halvings = (self.halvings + u32::from(reply.status == TOO_LARGE)).min(BATCH_EVENTS.ilog2());
        let wait = (FIRST_RETRY_MS << self.failures.min(16)).max(u64::from(reply.retry_after_seconds) * 1000);
        self.failures = self.failures.saturating_add(1);
        self.due = Some(now.ticks + wait.min(LONGEST_WAIT_MS));
    }
}
