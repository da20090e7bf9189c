//! Games recorded from an independent implementation of the rules.

use pinbloom_core::level::Board;
use pinbloom_testkit::fixture;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Trace {
    level: String,
    start: Value,
    steps: Vec<Value>,
}

#[test]
fn recorded_games_replay_exactly() {
    let traces: Vec<Trace> = serde_json::from_str(&fixture("boards/traces.json")).unwrap();
    assert_eq!(traces.len(), 8);
    for Trace { level, start, steps } in traces {
        let mut board = Board::from_json(&fixture(&format!("boards/{level}"))).unwrap();
        assert_eq!(json!(board.snapshot()), start, "{level}");
        for step in steps {
            let pin = serde_json::from_value(step["pin"].clone()).unwrap();
            let played = match board.apply(pin) {
                Ok(snapshot) => json!({ "pin": pin, "snapshot": snapshot }),
                Err(refusal) => json!({ "pin": pin, "refused": refusal.code() }),
            };
            assert_eq!(played, step, "{level}");
        }
    }
}
