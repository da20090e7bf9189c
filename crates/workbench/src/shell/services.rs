//! The services of `www/workbench/services.ts`.

use js_sys::{Array, Uint8Array};
use pinbloom_shell::runtime::host;
use wasm_bindgen::prelude::*;
use web_sys::FileList;

use crate::File;
use crate::job::{Job, Reply};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Services;

    #[wasm_bindgen(method)]
    fn run(this: &Services, lane: usize, job: &str, listener: JsValue);

    #[wasm_bindgen(method)]
    pub fn cancel(this: &Services, lane: usize);

    #[wasm_bindgen(method, js_name = readFiles)]
    fn read_files(this: &Services, files: &FileList, limit: usize, done: JsValue);

    #[wasm_bindgen(method, js_name = settleDialogs)]
    pub fn settle_dialogs(this: &Services);
}

impl Services {
    pub fn start(&self, job: &Job, hear: impl Fn(Reply) + 'static) {
        let listener = Closure::<dyn Fn(Option<String>)>::new(move |reply: Option<String>| {
            let reply = reply.and_then(|reply| serde_json::from_str(&reply).ok());
            hear(reply.unwrap_or_else(|| Reply::Failed("the worker stopped; try again, or reload the page".into())));
        });
        self.run(job.lane() as usize, &serde_json::to_string(job).unwrap_or_default(), listener.into_js_value());
    }

    pub fn read(&self, files: &FileList, limit: usize, done: impl FnOnce(Vec<File>) + 'static) {
        let file = |pair: JsValue| {
            let pair = Array::from(&pair);
            File {
                name: pair.get(0).as_string().unwrap_or_default(),
                bytes: pair.get(1).dyn_ref().map(Uint8Array::to_vec),
            }
        };
        let done = Box::new(move |files: JsValue| done(Array::from(&files).iter().map(file).collect()));
        self.read_files(files, limit, host::callback(done));
    }
}
