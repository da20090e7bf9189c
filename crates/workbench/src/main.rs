//! The Workbench's wasm bundle. The page calls `start`, and its workers call `work`.

mod page;

use std::sync::Once;

use page::{WorkbenchPage, Workers};
use pinbloom_shell::runtime::{self, BrowserStorage, Runtime};
use pinbloom_workbench::{Workbench, job};
use wasm_bindgen::prelude::*;

/// The Workbench's own words are in its code, but the art and the report look theirs up.
fn learn_english() {
    static LEARNT: Once = Once::new();
    LEARNT.call_once(|| {
        pinbloom_words::format_with(pinbloom_words::english);
        let _ = pinbloom_words::learn(pinbloom_words::ENGLISH);
    });
}

#[wasm_bindgen]
pub fn start(lineup: &str, workers: Workers) {
    learn_english();
    let lineup = serde_json::from_str(lineup).unwrap_or_default();
    Runtime::start(Workbench::new(lineup, BrowserStorage, &runtime::device()), WorkbenchPage::new(workers));
}

#[wasm_bindgen]
pub fn work(job: &str, reply: &js_sys::Function) {
    learn_english();
    job::work(job, |message| drop(reply.call1(&JsValue::NULL, &message.into())));
}

fn main() {}
