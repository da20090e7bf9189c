use super::{dom, host};

/// Vibrates and rests by turns, in milliseconds, where the browser can.
pub fn pulse(pattern: &[u32]) {
    if host::can_vibrate() {
        let pattern: js_sys::Array = pattern.iter().map(|&millis| wasm_bindgen::JsValue::from(millis)).collect();
        dom::window().navigator().vibrate_with_pattern(&pattern);
    }
}
