//! `Board` for JavaScript: the rules alone, with plain data and coded errors. Knows no DOM.
//!
//! Any bundle that links this crate exports the class.

use js_sys::{Error, Reflect};
use pinbloom_core::level;
use pinbloom_core::rules::Refusal;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Plain JSON data: `null`, never `undefined`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

pub fn coded_error(code: &str, message: &str) -> JsValue {
    let error = JsValue::from(Error::new(message));
    let _ = Reflect::set(&error, &"code".into(), &code.into());
    error
}

/// Runs a move on whatever JavaScript passed as a pin, and turns a refusal into its coded error.
pub fn with_pin<T>(pin: &JsValue, attempt: impl FnOnce(u16) -> Result<T, Refusal>) -> Result<T, JsValue> {
    let id = pin.as_f64().and_then(|number| Some(number as u16).filter(|&id| f64::from(id) == number));
    id.ok_or(Refusal::NoSuchPin).and_then(attempt).map_err(|refusal| {
        let name = id.map_or("that pin".into(), |id| format!("pin {id}"));
        coded_error(refusal.code(), &format!("{}: {name} {refusal}", refusal.code()))
    })
}

/// From an object or its JSON.
pub fn read_level(level: &JsValue) -> Result<level::Level, JsValue> {
    let json = level.as_string().or_else(|| JsValue::from(js_sys::JSON::stringify(level).ok()?).as_string());
    let json = json.ok_or_else(|| coded_error("invalid-level", "a level is a JSON object or its text"))?;
    level::LevelLoader::load(&json).map_err(|error| coded_error("invalid-level", &error.to_string()))
}

#[wasm_bindgen]
pub struct Board(level::Board);

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &JsValue) -> Result<Board, JsValue> {
        read_level(level).map(level::Board::new).map(Self)
    }

    pub fn snapshot(&self) -> JsValue {
        to_js(&self.0.snapshot())
    }

    pub fn apply(&mut self, pin: &JsValue) -> Result<JsValue, JsValue> {
        with_pin(pin, |id| self.0.apply(id)).map(|snapshot| to_js(&snapshot))
    }

    pub fn undo(&mut self) -> JsValue {
        to_js(&self.0.undo())
    }

    pub fn restart(&mut self) -> JsValue {
        to_js(&self.0.restart())
    }

    pub fn solve(&self) -> Result<JsValue, JsValue> {
        let line = self.0.solve().map_err(|undecided| coded_error("undecided", &undecided.to_string()))?;
        Ok(to_js(&line))
    }
}
