//! The services of `www/common/host.ts`: promise-based and optional browser features, which are far
//! smaller to feature-detect and await in JavaScript.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "pinbloom-host")]
extern "C" {
    /// Makes an element's children match the markup, keeping the nodes that stay.
    pub fn patch(element: &Element, html: &str);

    pub fn download(name: &str, media_type: &str, text: &str);

    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    /// Reloads into a newer deployment if one is waiting. Call only where a reload loses nothing.
    #[wasm_bindgen(js_name = applyUpdate)]
    pub fn apply_update();

    #[wasm_bindgen(js_name = fetchBytes)]
    fn fetch_bytes(url: &str, done: JsValue);

    #[wasm_bindgen(js_name = pickFile)]
    fn pick_bytes(accept: &str, done: JsValue);

    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, done: JsValue);

    #[wasm_bindgen(js_name = shareText)]
    fn share_text(text: &str, done: JsValue);
}

/// How handing text to the player's device went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Shared,
    Copied,
    Cancelled,
    /// Nothing worked: show the text to select.
    Failed,
}

/// A JavaScript function that may be called once.
pub fn callback(done: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(done)
}

fn with_bytes(done: impl FnOnce(Option<Vec<u8>>) + 'static) -> JsValue {
    callback(Box::new(|bytes| done(bytes.dyn_ref().map(Uint8Array::to_vec))))
}

fn with_delivery(done: impl FnOnce(Delivery) + 'static) -> JsValue {
    callback(Box::new(|outcome| {
        done(match outcome.as_string().as_deref() {
            Some("shared") => Delivery::Shared,
            Some("copied") => Delivery::Copied,
            Some("cancelled") => Delivery::Cancelled,
            _ => Delivery::Failed,
        });
    }))
}

/// Fetches a file of the site; `None` on any failure. `done` never runs before this returns.
pub fn fetch(url: &str, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    fetch_bytes(url, with_bytes(done));
}

/// Asks for a file; `None` if it cannot be read. `done` does not run if the player cancels.
pub fn pick_file(accept: &str, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    pick_bytes(accept, with_bytes(done));
}

pub fn copy(text: &str, done: impl FnOnce(Delivery) + 'static) {
    copy_text(text, with_delivery(done));
}

/// Opens the system's share sheet, or copies where there is none.
pub fn share(text: &str, done: impl FnOnce(Delivery) + 'static) {
    share_text(text, with_delivery(done));
}
