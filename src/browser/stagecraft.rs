//! The services of `www/game/stagecraft.ts`: what depends on measuring the laid-out page.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "pinbloom-stagecraft")]
extern "C" {
    /// Patches the page, then places focus and the inspected pin's trail.
    pub fn draw(html: &str);

    /// Flies a pin from its seat to the slot in which it has just been drawn.
    pub fn fly(pin: u16, tray: usize, slot: usize, matched: bool);

    /// Tells the playtest kit, if it is there.
    pub fn cue(text: &str);

    pub fn shake(pin: u16);

    /// Moves focus to the nearest pin in a direction.
    #[wasm_bindgen(js_name = stepFocus)]
    pub fn step_focus(x: i32, y: i32);

    /// Loads the second part of the wasm, then calls `done` with whether it worked.
    #[wasm_bindgen(js_name = loadLater)]
    pub fn load_later(done: JsValue);

    #[wasm_bindgen(js_name = isInApp)]
    pub fn is_in_app() -> bool;
}
