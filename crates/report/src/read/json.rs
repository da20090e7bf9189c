//! Exports as JSON: an event a line, an array of events, or batches as the game posts them.

use serde_json::Value;

use super::Reading;
use super::row::column;

/// Blank lines, comments, and the fences that a chat app puts around code.
fn is_padding(line: &str) -> bool {
    line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
}

pub fn read(text: &str) -> Reading {
    let mut reading = Reading::default();
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !is_padding(line.trim())).peekable();
    let is_json = |line: &str| serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok();
    // Pretty-printed JSON has no whole value on its first line, and neither has a damaged first event.
    if lines.peek().is_some_and(|(_, first)| !is_json(first))
        && let Ok(values) = serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>()
    {
        values.into_iter().for_each(|value| add(&mut reading, 1, value));
        return reading;
    }
    for (number, line) in lines {
        match serde_json::from_str(line.trim_start_matches('\u{feff}').trim_end().trim_end_matches(',')) {
            Ok(value) => add(&mut reading, number, value),
            Err(error) if error.is_eof() => reading.note(number, "it is cut short"),
            Err(_) => reading.note(number, "it is not JSON"),
        }
    }
    reading
}

fn add(reading: &mut Reading, line: u64, mut value: Value) {
    let wrapped = ["batch", "results", "events"].into_iter().find_map(|key| value.get_mut(key).map(Value::take));
    match wrapped.unwrap_or(value) {
        Value::Array(events) => events.into_iter().for_each(|event| add(reading, line, event)),
        event => {
            let cells = cells(event);
            reading.add_row(line, cells.iter().map(|(name, text)| (name.as_str(), text.as_str())));
        }
    }
}

/// An object's members as named text, with those of its `properties`, which may be JSON in a string.
pub fn cells(object: Value) -> Vec<(String, String)> {
    let Value::Object(members) = object else { return Vec::new() };
    let mut found = Vec::new();
    for (name, value) in members {
        match (column(&name), value) {
            (name, Value::String(json)) if name == "properties" => {
                found.extend(cells(serde_json::from_str(&json).unwrap_or_default()));
            }
            (name, inner) if name == "properties" => found.extend(cells(inner)),
            (name, Value::String(text)) => found.push((name, text)),
            (name, plain @ (Value::Number(_) | Value::Bool(_))) => found.push((name, plain.to_string())),
            _ => {}
        }
    }
    found
}
