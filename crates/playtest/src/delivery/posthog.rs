//! PostHog's `POST /batch/` format. Nothing else knows it, so another collector needs only another file.

use pinbloom_core::level::daily::Date;
use serde::Serialize;

use crate::record::{Context, Event};

#[derive(Serialize)]
struct Capture<'a, Own> {
    uuid: String,
    event: &'static str,
    distinct_id: &'a str,
    timestamp: String,
    properties: Properties<'a, Own>,
}

#[derive(Serialize)]
struct Properties<'a, Own> {
    #[serde(flatten)]
    context: &'a Context,
    #[serde(flatten)]
    own: Own,
    #[serde(rename = "$process_person_profile")]
    builds_profile: bool,
    #[serde(rename = "$geoip_disable")]
    skips_location: bool,
}

/// Where batches go, given a project's host or the whole address.
pub fn endpoint(url: &str) -> String {
    format!("{}/batch/", url.trim_end_matches('/').trim_end_matches("/batch"))
}

/// One event. It is the same text at every retry, which is what the collector's deduplication needs.
pub fn capture(tester: &str, context: &Context, event: &Event) -> String {
    let properties = Properties { context, own: event.properties(), builds_profile: false, skips_location: true };
    let (uuid, timestamp) = (event.id(tester), timestamp(event.at));
    serde_json::to_string(&Capture { uuid, event: event.event.name(), distinct_id: tester, timestamp, properties })
        .unwrap_or_default()
}

pub fn batch(api_key: &str, captures: &[String]) -> String {
    let api_key = serde_json::to_string(api_key).unwrap_or_default();
    format!("{{\"api_key\":{api_key},\"batch\":[{}]}}", captures.join(","))
}

/// ISO 8601, in UTC.
pub fn timestamp(at: u64) -> String {
    const END_OF_9999: u64 = 253_402_300_799_999;
    let at = at.min(END_OF_9999);
    let (hours, minutes, seconds) = (at / 3_600_000 % 24, at / 60_000 % 60, at / 1000 % 60);
    format!("{}T{hours:02}:{minutes:02}:{seconds:02}.{:03}Z", Date::at(at, 0), at % 1000)
}
