//! Opens a study's file for its designer, and says in their words what is wrong with one that will not open.

use pinbloom_core::level::lenient::{nearest, suggestion};
use pinbloom_core::text;
use pinbloom_shell::ReleaseMode;
use serde_json::{Value, json};
use serde_path_to_error::Segment;

use super::definition::check_size;
use super::{Arm, OfferPlan, OwnQuestion, Position, Study};

/// Reads a file however it was saved. Its boards may still be paths, so what depends on them is not checked.
pub fn read(bytes: &[u8], file_name: &str) -> Result<Study, String> {
    check_size(bytes)?;
    let name = file_name.to_ascii_lowercase().trim_end_matches(".json").replace([' ', '_'], "-");
    let text = text::decode(bytes)?;
    let text = with_plain_names(&text).unwrap_or(text);
    let study = Study::parse(text.as_bytes(), &name).map_err(|_| explain(&text))?;
    study.check_name().and(study.check_shape()).map(|()| study)
}

/// The same with `"One Tap"` as `"one-tap"`, if any offer or release was typed so.
fn with_plain_names(text: &str) -> Option<String> {
    let typed: Value = serde_json::from_str(text).ok()?;
    let mut plain = typed.clone();
    let arms = 0..typed["arms"].as_array().map_or(0, Vec::len);
    for place in
        arms.flat_map(|arm| ["offer", "release"].map(|key| format!("/arms/{arm}/{key}"))).chain(["/offer".into()])
    {
        if let Some(Value::String(name)) = plain.pointer_mut(&place) {
            *name = name.trim().to_lowercase().replace([' ', '_'], "-");
        }
    }
    (plain != typed).then(|| plain.to_string())
}

fn explain(text: &str) -> String {
    match serde_json::from_str::<Value>(text) {
        _ if text.trim().is_empty() => "the file is empty".into(),
        Err(error) if error.is_eof() => "it is cut short, or a bracket is not closed".into(),
        Err(error) => format!("it is not valid JSON; look at line {} for a slip such as a stray comma", error.line()),
        Ok(Value::Object(keys)) if keys.contains_key("braces") => "it is a level, and not a study".into(),
        Ok(study @ Value::Object(_)) => fault_in(study).unwrap_or_else(|| "one of its keys is given twice".into()),
        Ok(_) => "it is not a study".into(),
    }
}

/// A study with every key.
fn model() -> Value {
    let (boards, text) = (Some(Vec::new()), String::new);
    json!(Study {
        positions: vec![Position { board: 1, moves: Vec::new(), pin: 1 }],
        authoring_seconds: vec![1],
        arms: vec![Arm {
            name: text(),
            boards,
            hint: Some(true),
            offer: Some(OfferPlan::None),
            release: Some(ReleaseMode::Hold)
        }],
        questions: vec![OwnQuestion {
            choices: vec!["Yes".into(), "No".into()],
            after: Some(text()),
            ..OwnQuestion::default()
        }],
        language: Some(text()),
        ..Study::default()
    })
}

fn fault_in(study: Value) -> Option<String> {
    let (error, model) = (serde_path_to_error::deserialize::<_, Study>(study).err()?, model());
    let (mut owner, mut keys, mut key) = (None, &model, None);
    let segments: Vec<&Segment> = error.path().iter().collect();
    let missing = error.inner().to_string().strip_prefix("missing field ").map(|key| key.replace('`', "\""));
    for (place, segment) in segments.iter().enumerate() {
        let is_entered = place + 1 < segments.len() || missing.is_some();
        match (segment, key) {
            (Segment::Map { key: inner }, None) => key = Some(inner.as_str()),
            (Segment::Map { key: inner }, Some(outer)) => (keys, key) = (&keys[outer], Some(inner.as_str())),
            (Segment::Seq { index }, Some(list)) if is_entered && keys[list][0].is_object() => {
                owner = Some(format!("{} {}", list.trim_end_matches('s'), index + 1));
                (keys, key) = (&keys[list][0], None);
            }
            _ => {}
        }
    }
    let subject = owner.as_deref().unwrap_or("a study");
    let key = match missing {
        Some(key) => return Some(format!("{subject} lacks its {key}")),
        None => key?,
    };
    Some(match (wanted(key, &keys[key]), &owner) {
        (Some(wanted), Some(owner)) => format!("in {owner}, \"{key}\" must be {wanted}"),
        (Some(wanted), None) => format!("\"{key}\" must be {wanted}"),
        (None, _) => {
            let known = keys.as_object()?.keys().map(String::as_str);
            let quoted: String = key.chars().take(40).collect();
            format!("{subject} has no key \"{quoted}\"{}", suggestion(nearest(key, known)))
        }
    })
}

/// What a key takes, by its value in the model. `None` for a key that the model lacks.
fn wanted(key: &str, sample: &Value) -> Option<String> {
    Some(match (key, sample) {
        (_, Value::Null) => return None,
        ("offer", _) => format!("one of {}", OfferPlan::ALL.map(OfferPlan::name).join(", ")),
        ("release", _) => format!("one of {}", ReleaseMode::ALL.map(ReleaseMode::name).join(", ")),
        ("boards", _) => "a list of ids or links, each in quotes".into(),
        ("arms", _) => r#"a list such as [{"name": "quick", "release": "one-tap"}]"#.into(),
        ("questions", Value::Array(_)) => r#"a list such as [{"id": "why", "text": "Why?"}]"#.into(),
        ("positions" | "choices", list) => format!("a list such as {list}"),
        (_, Value::Array(_)) => "a list of whole numbers".into(),
        (_, Value::Bool(_)) => "true or false, without quotes".into(),
        (_, Value::Number(_)) => "a whole number up to 255, without quotes".into(),
        (_, Value::String(_)) => "text in quotes".into(),
        (_, Value::Object(_)) => "a set of keys in { }".into(),
    })
}
