//! Checks JSON against a type's derived schema, finding every fault where serde would stop at the first.

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::json::{Json, quoted};
use super::{nearest, plain, suggestion};
use crate::level::{Fault, LevelError, Place};

/// More faults than this come from a file that is no level at all.
const MAX_REPORTED: usize = 200;

/// A schema with no references to follow.
pub fn schema_of<T: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    settings.into_generator().into_root_schema_for::<T>().to_value()
}

/// The value, with a warning for each key that was ignored.
pub fn read<T: DeserializeOwned>(json: &Json, schema: &Value) -> Result<(T, Vec<Fault>), LevelError> {
    let mut reader = Reader::default();
    let tidied = reader.value(json, schema, "");
    if !reader.faults.is_empty() {
        return Err(LevelError(reader.faults));
    }
    // A type may refuse more than its schema says, as one with `try_from` does.
    let value = serde_path_to_error::deserialize(tidied).map_err(|error| LevelError::whole(error.to_string()))?;
    Ok((value, reader.warnings))
}

/// Each method gives its value as serde expects it, or null after noting a fault.
#[derive(Default)]
struct Reader {
    faults: Vec<Fault>,
    warnings: Vec<Fault>,
}

impl Reader {
    fn value(&mut self, json: &Json, schema: &Value, path: &str) -> Value {
        // An `Option` adds null as the second of two types or schemas.
        if matches!(json, Json::Null) && (schema["type"][1] == "null" || schema["anyOf"][1]["type"] == "null") {
            return Value::Null;
        }
        let schema = if schema["anyOf"][1]["type"] == "null" { &schema["anyOf"][0] } else { schema };
        let names = variant_names(schema);
        if !names.is_empty() {
            return self.choice(json, &names, path);
        }
        let is_pair = schema["minItems"] == 2 && schema["maxItems"] == 2;
        let expected = match (schema["type"].as_str().or(schema["type"][0].as_str()), json) {
            (Some("object"), Json::Object(entries)) => return self.object(json, entries, schema, path),
            (Some("object"), _) => "an object in curly brackets".to_owned(),
            (Some("array"), Json::List(items)) if !is_pair || items.len() == 2 => {
                let read = |(index, item)| self.value(item, &schema["items"], &format!("{path}[{index}]"));
                return items.iter().enumerate().map(read).collect();
            }
            (Some("array"), _) if is_pair => "a pair [x, y]".to_owned(),
            (Some("array"), _) => "a list in square brackets".to_owned(),
            (Some("integer"), _) => match integer(json, schema) {
                Ok(number) => return number.into(),
                Err(expected) => expected,
            },
            (Some("string"), _) if !matches!(json, Json::Text(_)) => "text in double quotes".to_owned(),
            _ => return json.to_value(),
        };
        self.fault(path, &format!("expected {expected}, found {json}"))
    }

    fn choice(&mut self, json: &Json, names: &[&str], path: &str) -> Value {
        let word = if let Json::Text(text) = json { plain(text) } else { String::new() };
        if let Some(&name) = names.iter().find(|name| plain(name) == word) {
            return name.into();
        }
        let hint = suggestion(nearest(&word, names.iter().copied()));
        self.fault(path, &format!("expected one of {}, found {json}{hint}", names.join(", ")))
    }

    fn object(&mut self, json: &Json, entries: &[(String, Json)], schema: &Value, path: &str) -> Value {
        let Some(fields) = schema["properties"].as_object() else { return json.to_value() };
        let known = || fields.keys().map(String::as_str);
        let (mut seen, mut slips) = (FxHashSet::default(), Vec::new());
        for (key, _) in entries {
            if !seen.insert(key) {
                self.fault(path, &format!("the key {} appears more than once", quoted(key)));
            } else if !fields.contains_key(key) {
                let meant = nearest(key, known());
                note(&mut self.warnings, path, &format!("unknown key {}{}", quoted(key), suggestion(meant)));
                slips.extend(meant.map(|meant| (meant, key)));
            }
        }
        let required: Vec<&str> = list(&schema["required"]).filter_map(Value::as_str).collect();
        for key in required.iter().filter(|key| json.get(key).is_none()) {
            let slip = slips.iter().find(|(meant, _)| meant == key);
            let hint = slip.map(|(_, typed)| format!("; is {} a slip for it?", quoted(typed))).unwrap_or_default();
            self.fault(path, &format!("the key \"{key}\" is missing{hint}"));
        }
        // Only `required` keeps the order in which the fields are declared.
        let keys = required.iter().copied().chain(known().filter(|key| !required.contains(key)));
        let dot = if path.is_empty() { "" } else { "." };
        let read = |key| Some((key, self.value(json.get(key)?, fields.get(key)?, &format!("{path}{dot}{key}"))));
        keys.filter_map(read).collect()
    }

    fn fault(&mut self, path: &str, message: &str) -> Value {
        note(&mut self.faults, path, message);
        Value::Null
    }
}

/// The number, or what was expected instead.
fn integer(json: &Json, schema: &Value) -> Result<i64, String> {
    let [only, least, most] = ["const", "minimum", "maximum"].map(|keyword| schema[keyword].as_i64());
    let number = json.integer();
    let within = |least, most| number.filter(|number| (least..=most).contains(number));
    match (only, least.zip(most)) {
        (Some(only), _) => within(only, only).ok_or_else(|| format!("the number {only}")),
        (_, Some((least, most))) => within(least, most).ok_or_else(|| format!("a whole number from {least} to {most}")),
        _ if schema["format"] == "int32" => {
            within(i32::MIN.into(), i32::MAX.into()).ok_or_else(|| "a whole number of field units".to_owned())
        }
        _ => number.ok_or_else(|| "a whole number that fits 64 bits".to_owned()),
    }
}

/// None unless the schema is an enum's. A variant with a doc comment has a schema to itself.
fn variant_names(schema: &Value) -> Vec<&str> {
    let names = list(&schema["enum"]).chain([&schema["const"]]).filter_map(Value::as_str);
    names.chain(list(&schema["oneOf"]).flat_map(variant_names)).collect()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn note(notes: &mut Vec<Fault>, path: &str, message: &str) {
    let message = match notes.len() {
        ..MAX_REPORTED => format!("{}: {message}", if path.is_empty() { "the level" } else { path }),
        MAX_REPORTED => "and more of the kind".to_owned(),
        _ => return,
    };
    notes.push(Fault { place: Place::Level, message });
}

#[cfg(test)]
mod tests;
