//! The far end of a [`Phone`]'s posts.

use pinbloom_game::result;
use pinbloom_playtest::delivery::Reply;
use pinbloom_playtest::kit::{Event, Input};
use serde_json::Value;

use crate::phone::{Phone, study_of};

pub const CONFIG: &str = r#"{"collector": {"url": "https://collector.example", "api_key": "phc_test"}}"#;

pub fn reply(phone: &mut Phone, status: u16, retry_after_seconds: u32) {
    phone.tell_kit(Event::Own(Input::Replied(Reply { status, retry_after_seconds })));
}

pub fn batch(body: &str) -> Vec<Value> {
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
        phone.act(result::Action::Next);
    }
    phone
}
