//! The Workbench's bundle. The page calls `start`, and its workers call `work`.

use pinbloom_workbench::shell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start(folder: &str, lineup: &str, services: shell::Services) {
    shell::start(folder, lineup, services);
}

#[wasm_bindgen]
pub fn work(job: &str, reply: &js_sys::Function) {
    pinbloom_workbench::job::work(job, |message| drop(reply.call1(&JsValue::NULL, &message.into())));
}

fn main() {}
