use js_sys::{Array, JSON, Object};
use serde::Serialize;
use serde::de::DeserializeSeed;
use wasm_bindgen::{JsCast, JsValue};

use crate::tree::Tree;

/// serde_json's limit too. Past it, reading could overflow the stack.
const MAX_DEPTH: u32 = 128;

pub fn read_with<T>(seed: impl for<'de> DeserializeSeed<'de, Value = T>, text: &str) -> Result<T, String> {
    seed.deserialize(&parse(text)?).map_err(String::from)
}

pub fn write(value: &impl Serialize) -> String {
    print(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).ok())
}

fn print(value: Option<JsValue>) -> String {
    value.and_then(|value| JSON::stringify(&value).ok()?.as_string()).unwrap_or_default()
}

fn parse(text: &str) -> Result<Tree, String> {
    let cause = |error: JsValue| error.unchecked_into::<js_sys::Error>().message().as_string().unwrap_or_default();
    grow(&JSON::parse(text).map_err(cause)?, 0).ok_or_else(|| "recursion limit exceeded".into())
}

fn grow(value: &JsValue, depth: u32) -> Option<Tree> {
    Some(if let Some(number) = value.as_f64() {
        Tree::Number(number)
    } else if let Some(text) = value.as_string() {
        Tree::Text(text)
    } else if let Some(truth) = value.as_bool() {
        Tree::Bool(truth)
    } else if value.is_null() {
        Tree::Null
    } else if depth >= MAX_DEPTH {
        return None;
    } else {
        // An array's keys are its indices, which name a fault's place as well as any.
        let object: &Object = value.unchecked_ref();
        let (keys, values) = (Object::keys(object), Object::values(object));
        let mut members = Vec::new();
        for index in 0..keys.length() {
            members.push((keys.get(index).as_string()?, grow(&values.get(index), depth + 1)?));
        }
        if Array::is_array(value) { Tree::List(members) } else { Tree::Object(members) }
    })
}
