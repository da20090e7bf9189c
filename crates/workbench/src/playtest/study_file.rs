//! Opens a study's file, and says in a designer's words what is wrong with one that will not open.

use pinbloom_core::level::lenient::{nearest, suggestion};
use pinbloom_core::text;
use pinbloom_playtest::study::{OfferPlan, Position, Study};
use serde_json::{Map, Value, json};

use crate::widgets::option_value;

pub fn read(bytes: &[u8], file_name: &str) -> Result<Study, String> {
    let name = file_name.trim_end_matches(".json");
    Study::read(bytes, name).map_err(|cause| {
        // Faults of size, encoding and meaning come in plain words already.
        let is_the_parsers = cause.contains(" at line ");
        text::decode(bytes).ok().filter(|_| is_the_parsers).map_or(cause, |text| explain(&text))
    })
}

fn explain(text: &str) -> String {
    match serde_json::from_str::<Value>(text) {
        _ if text.trim().is_empty() => "the file is empty".into(),
        Err(error) if error.is_eof() => "it is cut short, or a bracket is not closed".into(),
        Err(error) => format!("it is not valid JSON; look at line {} for a slip such as a stray comma", error.line()),
        Ok(Value::Object(keys)) if keys.contains_key("braces") => "it is a level; open it in the Editor".into(),
        Ok(Value::Object(keys)) => fault_in(&keys).unwrap_or_else(|| "one of its keys is given twice".into()),
        Ok(_) => "it is not a study".into(),
    }
}

/// Every key is optional, so each can be tried alone.
fn fault_in(keys: &Map<String, Value>) -> Option<String> {
    let is_refused = |study: Value| serde_json::from_value::<Study>(study).is_err();
    let position = Position { board: 1, moves: Vec::new(), pin: 1 };
    let model = json!(Study { positions: vec![position], authoring_seconds: vec![1], ..Study::default() });
    let (key, value) = keys.iter().find(|&(key, value)| is_refused(json!({ key: value })))?;
    let inner = value.as_object().filter(|_| model[key].is_object());
    Some(
        match inner.and_then(|inner| inner.iter().find(|&(name, value)| is_refused(json!({ key: { name: value } })))) {
            Some((name, _)) => complaint(name, &model[key]),
            None => complaint(key, &model),
        },
    )
}

/// About a key that was refused, among those of the model.
fn complaint(key: &str, model: &Value) -> String {
    let wanted = match (key, &model[key]) {
        (_, Value::Null) => {
            let known = model.as_object().into_iter().flat_map(Map::keys).map(String::as_str);
            let quoted: String = key.chars().take(40).collect();
            return format!("a study has no key \"{quoted}\"{}", suggestion(nearest(key, known)));
        }
        ("offer", _) => format!("one of {}", OfferPlan::ALL.map(|plan| option_value(&plan)).join(", ")),
        ("boards", _) => "a list of ids or links, each in quotes".into(),
        ("positions", list) => format!("a list such as {list}"),
        (_, Value::Array(_)) => "a list of whole numbers".into(),
        (_, Value::Bool(_)) => "true or false, without quotes".into(),
        (_, Value::Number(_)) => "a whole number up to 255, without quotes".into(),
        (_, Value::String(_)) => "text in quotes".into(),
        (_, Value::Object(_)) => "a set of keys in { }".into(),
    };
    format!("\"{key}\" must be {wanted}")
}
