//! The bundle that imports drawings. The Workbench fetches it only when it is given one.

use pinbloom_workbench::job;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn work(job: &str, reply: &js_sys::Function) {
    job::import(job, |message| drop(reply.call1(&JsValue::NULL, &message.into())));
}

fn main() {}
