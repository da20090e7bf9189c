//! Files and records that earlier versions wrote, which every later one must read.

use pinbloom::game::kit::Step;
use pinbloom::profile::KeyValue;
use pinbloom::report::Log;
use pinbloom::study::link::{self, Target};
use pinbloom::study::{Event, Kind, Study};
use serde_json::{Map, Value};

use crate::common::{assert_says, fixture, repository};
use crate::phone::Phone;

#[test]
fn a_result_file_and_both_exports_hold_the_same_events() {
    let tables = ["results-1.txt", "events-1.jsonl", "events-1.csv"].map(|name| {
        let mut log = Log::default();
        log.add(name, fixture(&format!("formats/{name}")).as_bytes());
        log.events_csv()
    });
    assert!(tables.iter().all(|table| *table == fixture("formats/events-1.csv")));
}

#[test]
fn a_study_s_link_and_file_say_the_same() {
    let study = Study::read(fixture("formats/study-1.json").as_bytes(), "").unwrap();
    assert_eq!(link::read(&fixture("formats/study-link-1.txt")), Ok(Target::Whole(study)));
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

#[test]
fn copies_count_once_when_an_event_with_a_foreign_id_shares_their_moment() {
    let export = fixture("formats/events-1.csv");
    let twins: Vec<String> = export
        .lines()
        .skip(1)
        .enumerate()
        .map(|(row, line)| format!("other-{row},{}\n", line.split_once(',').unwrap().1))
        .collect();
    let both = export + &twins.concat();
    let mut log = Log::default();
    for copy in ["first", "second", "third"] {
        log.add(copy, both.as_bytes());
        assert_eq!(log.events(), 2 * twins.len());
    }
}
