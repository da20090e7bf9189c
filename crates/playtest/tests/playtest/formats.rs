//! Files and records that earlier versions wrote, which every later one must read.

use pinbloom_playtest::kit::Step;
use pinbloom_playtest::record::{Event, Kind};
use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{Study, link};
use pinbloom_shell::storage::KeyValue;
use pinbloom_testkit::phone::Phone;
use pinbloom_testkit::{assert_says, fixture, repository};
use serde_json::{Map, Value};

#[test]
fn a_study_s_link_and_file_say_the_same() {
    let study = Study::from_utf8(fixture("formats/study-1.json").as_bytes(), "").unwrap();
    assert_eq!(link::read(&fixture("formats/study-link-1.txt")), Ok(Target::Whole(study.into())));
}

#[test]
fn stored_consent_events_and_place_carry_on() {
    let mut phone = Phone::new(1);
    let stored: Map<String, Value> = serde_json::from_str(&fixture("formats/playtest-storage-1.json")).unwrap();
    stored.iter().for_each(|(key, record)| phone.storage.set(key, &record.to_string()).unwrap());
    phone.open(&fixture("formats/study-link-1.txt"));
    assert_eq!((phone.step(), phone.screen()), (Step::Board(1), "ready"));
    assert_eq!([Kind::StudyStart, Kind::LevelComplete].map(|kind| phone.events(kind).len()), [1, 1]);
    assert!(!phone.storage.keys().iter().any(|key| key.contains("set-aside")));
}

#[test]
fn the_events_page_lists_every_event_and_property() {
    let page = std::fs::read_to_string(repository("docs/events.md")).unwrap();
    let names = Kind::ALL.iter().map(|kind| kind.name()).chain(Event::PROPERTIES.iter().copied());
    names.for_each(|name| assert_says(&page, &format!("`{name}`")));
}
