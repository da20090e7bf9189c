//! The browser's reader against serde_json, which every other native test reads with.

use std::collections::BTreeMap;

use pinbloom_testkit::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Tree;

/// Every shape of type that the workspace stores or sends.
#[derive(Debug, PartialEq, Deserialize)]
struct Record {
    #[serde(alias = "identifier")]
    id: u16,
    z: i64,
    title: Box<str>,
    best: Option<u32>,
    #[serde(default)]
    on: bool,
    point: [i8; 2],
    days: Days,
    choices: Vec<Choice>,
    answer: Tagged,
    names: BTreeMap<String, u64>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Days(i32);

#[derive(Debug, PartialEq, Deserialize)]
enum Choice {
    Plain,
    One(u8),
    Two(String, bool),
    Named { at: usize },
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(tag = "answer")]
enum Tagged {
    Yes { tester: Option<String> },
    No,
}

fn sound() -> Value {
    json!({
        "id": 7, "z": -3, "title": "Blüte 🌸", "best": null, "on": true, "point": [1, -2], "days": 20454,
        "choices": ["Plain", {"One": 255}, {"Two": ["a", false]}, {"Named": {"at": 4}}],
        "answer": {"answer": "Yes", "tester": "t"}, "names": {"a": 1_804_680_000_000_u64}, "unknown": [1.5, {}]
    })
}

fn tree(value: &Value) -> Tree {
    match value {
        Value::Null => Tree::Null,
        Value::Bool(truth) => Tree::Bool(*truth),
        Value::Number(number) => Tree::Number(number.as_f64().unwrap()),
        Value::String(text) => Tree::Text(text.clone()),
        Value::Array(items) => Tree::List((0..).zip(items).map(|(at, item)| (format!("{at}"), tree(item))).collect()),
        Value::Object(entries) => Tree::Object(entries.iter().map(|(key, value)| (key.clone(), tree(value))).collect()),
    }
}

fn read(value: &Value) -> Result<Record, String> {
    Record::deserialize(&tree(value)).map_err(String::from)
}

fn pointers(value: &Value, at: &str) -> Vec<String> {
    let members: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).zip(items).map(|(index, item)| (format!("{index}"), item)).collect(),
        Value::Object(entries) => entries.iter().map(|(key, value)| (key.clone(), value)).collect(),
        _ => Vec::new(),
    };
    members.into_iter().flat_map(|(key, value)| pointers(value, &format!("{at}/{key}"))).chain([at.into()]).collect()
}

#[test]
fn a_sound_record_reads_the_same() {
    assert_eq!(read(&sound()), Ok(crate::read(&sound().to_string()).unwrap()));
}

#[test]
fn a_fault_names_its_cause_and_place() {
    for (pointer, value, expected) in [
        ("/id", json!(65_536), "a value out of range at id"),
        ("/z", json!(1e18), "a value out of range at z"),
        ("/point", json!([1, 2, 3]), "too many items at point"),
        ("/point/1", json!(0.5), "expected a whole number at point.1"),
        ("/choices/3", json!({"Named": {}}), "missing field `at` at choices.3"),
        ("", json!("text"), "expected an object"),
    ] {
        let mut record = sound();
        *record.pointer_mut(pointer).unwrap() = value;
        assert_eq!(read(&record).unwrap_err(), expected);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_record_is_read_or_refused_as_serde_json_would(
        place: Index,
        damage in prop::option::of(select(vec![
            json!(null), json!(true), json!(0), json!(-1), json!(300), json!(1.5), json!(1_u64 << 40), json!(""),
            json!("No"), json!("One"), json!([]), json!([1, 2, 3]), json!({}), json!({"Plain": null}), json!({"a": 1, "b": 2}),
        ])),
    ) {
        let mut record = sound();
        let pointer = place.get(&pointers(&record, "")).clone();
        match (damage, pointer.rsplit_once('/')) {
            (Some(value), _) => *record.pointer_mut(&pointer).unwrap() = value,
            (None, Some((parent, key))) => _ = record.pointer_mut(parent).unwrap().as_object_mut().map(|entries| entries.remove(key)),
            (None, None) => {}
        }
        prop_assert_eq!(read(&record).ok(), crate::read::<Record>(&record.to_string()).ok(), "{}", record);
    }
}
