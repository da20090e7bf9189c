//! The file reader of `www/workbench/files.ts`.

use js_sys::{Array, Uint8Array};
use pinbloom_shell::runtime::host;
use pinbloom_workbench::File;
use wasm_bindgen::prelude::*;
use web_sys::FileList;

#[wasm_bindgen(raw_module = "www/workbench/files")]
extern "C" {
    #[wasm_bindgen(js_name = readFiles)]
    fn read_files(files: &FileList, limit: usize, done: JsValue);
}

pub fn read(files: &FileList, limit: usize, done: impl FnOnce(Vec<File>) + 'static) {
    let file = |pair: JsValue| {
        let pair = Array::from(&pair);
        File { name: pair.get(0).as_string().unwrap_or_default(), bytes: pair.get(1).dyn_ref().map(Uint8Array::to_vec) }
    };
    let done = Box::new(move |files: JsValue| done(Array::from(&files).iter().map(file).collect()));
    read_files(files, limit, host::callback(done));
}
