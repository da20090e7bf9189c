//! The Workbench's bundle. The page calls `start`, and its workers call `work`.

use pinbloom::workbench::shell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start(folder: &str, catalogue: &str, services: shell::Services) {
    shell::start(folder, catalogue, services);
}

#[wasm_bindgen]
pub fn work(job: &str, reply: &js_sys::Function) {
    pinbloom::workbench::job::work(job, |message| drop(reply.call1(&JsValue::NULL, &message.into())));
}

fn main() {}
