//! The services of `www/game/page.ts`: the kit's loader, and what depends on measuring the laid-out page.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "www/game/page")]
extern "C" {
    #[wasm_bindgen(js_name = beforeDraw)]
    pub fn before_draw();

    /// Lays the inspected pin's trail, and carries a woken automaton to its result.
    #[wasm_bindgen(js_name = afterDraw)]
    pub fn after_draw();

    pub fn fly(pin: usize, slot: usize, seed: Option<usize>);

    pub fn settle(plate: usize);

    pub fn glide(plate: usize);

    pub fn rise(pin: usize);

    pub fn land();

    pub fn shake(pin: usize);

    pub fn reveal();

    /// Moves focus to the nearest pin in a direction.
    #[wasm_bindgen(js_name = stepFocus)]
    pub fn step_focus(x: i32, y: i32);

    /// Calls `done` with whether the kit loaded, and `obey` with each of its orders.
    #[wasm_bindgen(js_name = loadKit)]
    pub fn load_kit(setup: &str, obey: JsValue, done: JsValue);

    #[wasm_bindgen(js_name = cueKit)]
    pub fn cue_kit(cue: &str);
}
