//! The services of `www/shell/host.ts`: promise-based and optional browser features, which are far
//! simpler to feature-detect and await in JavaScript.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::{Handover, Parcel};

#[wasm_bindgen(raw_module = "www/shell/host")]
extern "C" {
    /// Makes the children of a selector's first match like the markup, keeping the nodes that stay.
    pub fn patch(selector: &str, html: &str);

    /// Notes where the focus is, before the page changes.
    #[wasm_bindgen(js_name = noteFocus)]
    pub(super) fn note_focus();

    /// Makes the edits, names the screen, and puts the focus somewhere sensible.
    pub(super) fn finish(edits: &str, screen: &str, root_classes: Option<&str>);

    /// The language's tag, its catalogue, and English for what that lacks.
    pub(super) fn words(part: u8) -> String;

    pub(super) fn intl(style: u8, text: &str) -> String;

    pub(super) fn focus(selector: &str);

    #[wasm_bindgen(js_name = pushEntry)]
    pub(super) fn push_entry(state: JsValue);

    pub(super) fn announce(words: &str);

    pub(super) fn vibrate(pattern: &[u32]);

    #[wasm_bindgen(js_name = canVibrate)]
    pub(super) fn can_vibrate() -> bool;

    #[wasm_bindgen(js_name = canShare)]
    pub(super) fn can_share() -> bool;

    #[wasm_bindgen(js_name = isInApp)]
    pub(super) fn is_in_app() -> bool;

    #[wasm_bindgen(js_name = applyUpdate)]
    pub(super) fn apply_update();

    #[wasm_bindgen(js_name = fetchBytes)]
    fn fetch_bytes(path: &str, done: JsValue);

    #[wasm_bindgen(js_name = pickText)]
    fn pick(accept: &str, max_bytes: usize, done: JsValue);

    fn share(text: &str, done: JsValue);

    fn copy(text: &str, done: JsValue);

    fn download(name: &str, media_type: &str, text: &str, done: JsValue);

    fn send(name: &str, text: &str, done: JsValue);
}

/// A JavaScript function that may be called once.
pub fn callback(done: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(done)
}

pub(super) fn fetch(path: &str, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    fetch_bytes(path, callback(Box::new(|bytes| done(bytes.dyn_ref().map(Uint8Array::to_vec)))));
}

pub(super) fn pick_text(accept: &str, max_bytes: usize, done: impl FnOnce(Option<String>) + 'static) {
    pick(accept, max_bytes, callback(Box::new(|text| done(text.as_string()))));
}

pub(super) fn hand(parcel: &Parcel, done: impl FnOnce(Handover) + 'static) {
    let done = callback(Box::new(|outcome| {
        done(match outcome.as_string().as_deref() {
            Some("shared") => Handover::Shared,
            Some("copied") => Handover::Copied,
            Some("downloaded") => Handover::Downloaded,
            Some("cancelled") => Handover::Cancelled,
            _ => Handover::Failed,
        });
    }));
    match parcel {
        Parcel::Share(text) => share(text, done),
        Parcel::Copy(text) => copy(text, done),
        Parcel::Download { name, media_type, text } => download(name, media_type, text, done),
        Parcel::Send { name, text } => send(name, text, done),
    }
}
