use std::collections::BTreeSet;

use pinbloom::game::Verb;
use pinbloom::game::kit::{Control, Input};
use pinbloom::profile::is_uuid;
use serde_json::Value;

use crate::phone::{Phone, study_of};

pub const CONFIG: &str = r#"{"collector": {"url": "https://collector.example", "api_key": "phc_test"}}"#;

fn reply(phone: &mut Phone, status: u16, retry_after_seconds: u32) {
    phone.input(Input::Replied { status, retry_after_seconds });
}

fn batch(body: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(body).unwrap()["batch"].as_array().unwrap().clone()
}

/// Accepts every batch until none is left, and returns their events.
pub fn drain(phone: &mut Phone) -> Vec<Value> {
    let mut events = Vec::new();
    phone.wait(300_000);
    while let Some(body) = phone.posts.pop() {
        events.extend(batch(&body));
        reply(phone, 200, 0);
    }
    events
}

pub fn after_two_boards() -> Phone {
    let mut phone = Phone::on_site(1, "./config.json", CONFIG);
    phone.join(&study_of(3));
    for _ in 0..2 {
        phone.solve();
        phone.act(Verb::Next);
    }
    phone
}

#[test]
fn every_event_arrives_once_in_posthogs_shape() {
    let mut phone = after_two_boards();
    assert_eq!(phone.posts.len(), 1, "one batch at a time");
    let events = drain(&mut phone);
    let ids: BTreeSet<&str> = events.iter().map(|event| event["uuid"].as_str().unwrap()).collect();
    let recorded: usize = phone.results().pages.iter().map(|page| page.events.len()).sum();
    assert_eq!((ids.len(), events.len()), (recorded, recorded));
    assert!(ids.iter().all(|id| is_uuid(id)));
    assert_eq!(events[0]["event"], "study_start");
    assert_eq!(events[0]["timestamp"], "2027-01-01T00:00:00.000Z");
    assert_eq!(events[0]["distinct_id"], phone.results().tester);
    assert_eq!(events[0]["properties"]["$process_person_profile"], false);
}

#[test]
fn failures_back_off_honour_retry_after_and_resend_the_same_events() {
    let mut phone = after_two_boards();
    let first = batch(&phone.posts.pop().unwrap());
    for (status, retry_after, wait) in [(500, 0, 1000), (0, 0, 2000), (429, 30, 30_000), (401, 0, 8000)] {
        reply(&mut phone, status, retry_after);
        phone.wait(wait - 1);
        phone.input(Input::Visible(true));
        assert!(phone.posts.is_empty(), "too soon after {status}");
        phone.wait(1);
        assert!(batch(&phone.posts.pop().unwrap()).starts_with(&first));
    }
}

#[test]
fn a_batch_that_is_too_large_is_halved() {
    let mut phone = after_two_boards();
    reply(&mut phone, 413, 0);
    phone.wait(1000);
    assert_eq!(batch(phone.posts.last().unwrap()).len(), 25);
}

#[test]
fn what_was_not_delivered_goes_after_a_reload_and_nothing_else_does() {
    let mut phone = after_two_boards();
    let delivered = batch(&phone.posts.pop().unwrap());
    reply(&mut phone, 200, 0);
    let unanswered = batch(&phone.posts.pop().unwrap());
    phone.reload();
    let resent = drain(&mut phone);
    assert!(resent.starts_with(&unanswered) && !resent.iter().any(|event| delivered.contains(event)));
}

#[test]
fn a_reply_after_a_withdrawal_leaves_no_trace() {
    let mut phone = after_two_boards();
    phone.act(Verb::Settings);
    phone.press(Control::Decline);
    phone.posts.clear();
    reply(&mut phone, 200, 0);
    phone.wait(60_000);
    assert!(phone.records().is_empty() && phone.posts.is_empty());
}
