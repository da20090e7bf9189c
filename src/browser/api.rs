//! What `window.pinbloom` does; `src/bin/game.rs` exports it.

use js_sys::{Error, Reflect};
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::{dispatch, with_game};
use crate::game::{Event, Session};
use crate::rules::Refusal;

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

pub fn snapshot() -> JsValue {
    to_js(&with_game(|game| game.session.as_ref().map(Session::snapshot)).flatten())
}

pub fn apply(pin: &JsValue) -> Result<JsValue, JsValue> {
    with_pin(pin, |id| {
        let check = |session: &Session| session.state().release(session.puzzle(), session.level.pin_index(id)?);
        with_game(|game| game.session.as_ref().map(check)).flatten().unwrap_or(Err(Refusal::NoSuchPin))?;
        dispatch(Event::Apply(id));
        Ok(snapshot())
    })
}

pub fn undo() -> JsValue {
    dispatch(Event::Undo);
    snapshot()
}
