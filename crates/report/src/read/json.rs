//! Exports as JSON: an event a line, an array of events, batches as the game posts them, or the
//! answers of PostHog's query and events APIs.
//!
//! Only one event at a time is ever a tree of values, which weighs many times what its text does.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserializer as _;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::Reading;
use super::row::{Export, column};

const WRAPPERS: [&str; 3] = ["batch", "results", "events"];
/// An array of batches needs three, and each level reads its text again.
const MOST_NESTING: usize = 8;

/// Blank lines, comments, and the fences that a chat app puts around code.
fn is_padding(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || ["#", "//", "```"].iter().any(|start| line.starts_with(start))
}

/// Where a slice of `text` starts in it.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub fn read(text: &str) -> Result<Reading, String> {
    let mut walk = Walk { text, counted: 0, line: 1, export: Export::default() };
    let lines = text.lines().filter(|line| !is_padding(line));
    let Some((first, last)) = lines.clone().next().zip(lines.clone().next_back()) else {
        return Ok(Reading::default());
    };
    let mut whole_fault = None;
    // Pretty-printed JSON has no whole value on its first line, and neither has a damaged first event.
    if serde_json::from_str::<IgnoredAny>(first).is_err() {
        let body = &text[offset(text, first)..offset(text, last) + last.len()];
        let values = || Deserializer::from_str(body).into_iter::<&RawValue>();
        let Some(error) = values().find_map(Result::err) else {
            values().flatten().for_each(|value| walk.value(value.get(), 0));
            return Ok(walk.export.finish());
        };
        whole_fault = Some(format!("line {}: {}", walk.line_of(first) + error.line() as u64 - 1, cause(&error)));
    }
    for line in lines {
        match serde_json::from_str::<&RawValue>(line.trim_start_matches('\u{feff}').trim_end().trim_end_matches(',')) {
            Ok(value) => walk.value(value.get(), 0),
            Err(error) => walk.leave_out(line, cause(&error)),
        }
    }
    let reading = walk.export.finish();
    whole_fault.filter(|_| reading.rows.is_empty()).map_or(Ok(reading), Err)
}

fn cause(error: &serde_json::Error) -> &'static str {
    if error.is_eof() { "it is cut short" } else { "it is not JSON" }
}

/// Goes through the text from start to end, so that its lines are counted once.
struct Walk<'a> {
    text: &'a str,
    counted: usize,
    line: u64,
    export: Export,
}

impl<'a> Walk<'a> {
    fn line_of(&mut self, part: &str) -> u64 {
        let start = offset(self.text, part);
        self.line += self.text[self.counted..start].matches('\n').count() as u64;
        self.counted = start;
        self.line
    }

    fn leave_out(&mut self, part: &str, cause: &str) {
        let line = self.line_of(part);
        self.export.reading.leave_out(line, cause);
    }

    /// `json` is one well-formed value.
    fn value(&mut self, json: &'a str, depth: usize) {
        if depth > MOST_NESTING {
            return self.leave_out(json, "it is nested too deeply");
        }
        if Deserializer::from_str(json).deserialize_seq(Each(|item| self.value(item, depth + 1))).is_ok() {
            return;
        }
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
        let Some(wrapped) = WRAPPERS.iter().find_map(|key| members.get(*key)) else {
            return self.event(json, cells(json));
        };
        let goes_on = |key| members.get(key).is_some_and(|value| !["null", "false", "\"\""].contains(&value.get()));
        if goes_on("next") || goes_on("hasMore") {
            self.export.reading.note("it is one page of several, so the report is partial without those that follow");
        }
        let columns = members.get("columns").and_then(|names| serde_json::from_str::<Vec<String>>(names.get()).ok());
        let Some(columns) = columns else { return self.value(wrapped.get(), depth + 1) };
        let row = |row: &'a str| match serde_json::from_str::<Vec<Value>>(row) {
            Ok(values) if values.len() == columns.len() => self.event(row, named(&columns, values)),
            Ok(_) => self.leave_out(row, "it has not one value for each column"),
            Err(_) => self.value(row, depth + 1),
        };
        let _ = Deserializer::from_str(wrapped.get()).deserialize_seq(Each(row));
    }

    fn event(&mut self, json: &str, cells: Result<Cells, &str>) {
        let line = self.line_of(json);
        match cells {
            Ok(cells) => self.export.add_row(line, &cells),
            Err(cause) => self.export.reading.leave_out(line, cause),
        }
    }
}

/// Hands over the text of each item of an array.
struct Each<F>(F);

impl<'a, F: FnMut(&'a str)> Visitor<'a> for Each<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            self.0(item.get());
        }
        Ok(())
    }
}

type Cells = Vec<(String, String)>;

/// A row of a query's answer. A column named `*` holds a whole event.
fn named(columns: &[String], values: Vec<Value>) -> Result<Cells, &'static str> {
    let mut found = Vec::new();
    for (name, value) in columns.iter().zip(values) {
        gather(if name == "*" { value } else { Value::from_iter([(name.as_str(), value)]) }, &mut found)?;
    }
    Ok(found)
}

pub const BAD_PROPERTIES: &str = "its properties are not JSON";

/// An object's members as named text, with those of its `properties`, which may be JSON in a string.
pub fn cells(json: &str) -> Result<Cells, &'static str> {
    let mut found = Vec::new();
    gather(serde_json::from_str(json).or(Err("it is not JSON"))?, &mut found)?;
    Ok(found)
}

fn gather(object: Value, found: &mut Cells) -> Result<(), &'static str> {
    let Value::Object(members) = object else { return Ok(()) };
    for (name, value) in members {
        match (column(&name), value) {
            (name, Value::String(json)) if name == "properties" && !json.trim().is_empty() => {
                gather(serde_json::from_str(&json).or(Err(BAD_PROPERTIES))?, found)?;
            }
            (name, inner) if name == "properties" => gather(inner, found)?,
            (name, value) => found.push((name, plain(value))),
        }
    }
    Ok(())
}

fn plain(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        // A collector may have parsed a list of texts that was sent as one text.
        Value::Array(items) if items.iter().any(Value::is_string) => Value::from(items).to_string(),
        Value::Array(items) => items.into_iter().map(plain).collect::<Vec<_>>().join(" "),
        Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
            // Its point is a decimal point, and in this form cannot be taken to group thousands.
            Some(number) if number.fract() != 0.0 => format!("{number:e}"),
            Some(number) => number.to_string(),
            None => number.to_string(),
        },
        other => other.to_string(),
    }
}
