//! The workers of `www/workbench/workers.ts`.

use pinbloom_workbench::job::{Job, Reply};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Workers;

    #[wasm_bindgen(method)]
    fn run(this: &Workers, lane: usize, job: &str, listener: JsValue);

    #[wasm_bindgen(method)]
    pub fn cancel(this: &Workers, lane: usize);
}

impl Workers {
    pub fn start(&self, job: &Job, hear: impl Fn(Reply) + 'static) {
        let listener = Closure::<dyn Fn(Option<String>)>::new(move |reply: Option<String>| {
            let reply = reply.and_then(|reply| serde_json::from_str(&reply).ok());
            hear(reply.unwrap_or_else(|| Reply::Failed("the worker stopped; try again, or reload the page".into())));
        });
        self.run(job.lane() as usize, &serde_json::to_string(job).unwrap_or_default(), listener.into_js_value());
    }
}
