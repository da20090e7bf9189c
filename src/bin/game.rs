//! The game's wasm bundle. `www/main.ts` starts it and publishes the rest as `window.pinbloom`.

use pinbloom::browser::{self, api};
use wasm_bindgen::prelude::*;

/// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
pub fn start(folder: String, catalogue: &str) -> Result<(), JsValue> {
    browser::start(folder, catalogue)
}

#[wasm_bindgen]
pub fn obey(order: String) {
    browser::obey(order);
}

#[wasm_bindgen]
pub fn snapshot() -> JsValue {
    api::snapshot()
}

#[wasm_bindgen]
pub fn apply(pin: &JsValue) -> Result<JsValue, JsValue> {
    api::apply(pin)
}

#[wasm_bindgen]
pub fn undo() -> JsValue {
    api::undo()
}

#[wasm_bindgen]
pub struct Board(pinbloom::Board);

#[wasm_bindgen]
impl Board {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &JsValue) -> Result<Board, JsValue> {
        let json = level.as_string().or_else(|| JsValue::from(js_sys::JSON::stringify(level).ok()?).as_string());
        let json = json.ok_or_else(|| api::coded_error("invalid-level", "a level is a JSON object or its text"))?;
        pinbloom::Board::from_json(&json)
            .map(Self)
            .map_err(|error| api::coded_error("invalid-level", &error.to_string()))
    }

    pub fn snapshot(&self) -> JsValue {
        api::to_js(&self.0.snapshot())
    }

    pub fn apply(&mut self, pin: &JsValue) -> Result<JsValue, JsValue> {
        api::with_pin(pin, |id| self.0.apply(id)).map(|snapshot| api::to_js(&snapshot))
    }

    pub fn undo(&mut self) -> JsValue {
        api::to_js(&self.0.undo())
    }

    pub fn restart(&mut self) -> JsValue {
        api::to_js(&self.0.restart())
    }

    pub fn solve(&self) -> Result<JsValue, JsValue> {
        let line = self.0.solve().map_err(|undecided| api::coded_error("undecided", &undecided.to_string()))?;
        Ok(api::to_js(&line))
    }
}

fn main() {}
