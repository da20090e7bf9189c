//! The exports of Starbloom's wasm bundle. `www/starbloom/main.ts` makes `window.starbloom` of them.

use pinbloom_starbloom::game::Cell;
use pinbloom_starbloom::page;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start() {
    shell::start();
}

#[wasm_bindgen]
pub fn snapshot() -> JsValue {
    shell::snapshot().serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// Anything that is not two cells of the board is an invalid swap.
#[wasm_bindgen]
pub fn swap(from: JsValue, to: JsValue) -> bool {
    let cell = |pair| serde_wasm_bindgen::from_value(pair).ok().and_then(|(row, column)| Cell::new(row, column));
    cell(from).zip(cell(to)).is_some_and(|(from, to)| shell::swap(from, to))
}

fn main() {}
