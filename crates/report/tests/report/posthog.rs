//! The answers of PostHog's query and events APIs.

use pinbloom_testkit::{assert_says, fixture};
use serde_json::{Value, json};

use crate::support::{causes, read};

const COLUMNS: [&str; 5] = ["uuid", "event", "distinct_id", "timestamp", "properties"];

fn events() -> Vec<Value> {
    fixture("formats/events-1.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A query gives properties as JSON in a string.
fn query_rows() -> Vec<Vec<Value>> {
    let cell = |value: &Value| if value.is_object() { value.to_string().into() } else { value.clone() };
    events().iter().map(|event| COLUMNS.iter().map(|name| cell(&event[name])).collect()).collect()
}

#[test]
fn each_shape_gives_the_same_events() {
    let expected = read(fixture("formats/events-1.jsonl")).events_csv();
    let whole: Vec<[Value; 1]> = events().into_iter().map(|event| [event]).collect();
    for answer in [
        json!({"results": query_rows(), "columns": COLUMNS, "types": [["uuid", "UUID"]], "hasMore": false}),
        json!({"columns": ["*"], "results": whole, "hasMore": null}),
        json!({"next": null, "results": events()}),
    ] {
        for text in [answer.to_string(), format!("{answer:#}")] {
            let log = read(text);
            assert_eq!((log.events_csv(), causes(&log)), (expected.clone(), Vec::new()));
        }
    }
}

#[test]
fn one_page_of_several_is_read_with_a_warning() {
    for answer in [
        json!({"columns": COLUMNS, "results": query_rows(), "hasMore": true}),
        json!({"next": "https://collector.example/events?before=1", "results": events()}),
    ] {
        let log = read(answer.to_string());
        assert_eq!(log.events(), events().len());
        assert_says(causes(&log).join(""), "one page of several");
    }
}

#[test]
fn a_row_that_does_not_fit_its_columns_is_named() {
    let mut rows = query_rows();
    rows[3].pop();
    assert_says(
        causes(&read(json!({"columns": COLUMNS, "results": rows}).to_string())).join(""),
        "one value for each column",
    );
}
