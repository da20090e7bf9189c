use wasm_bindgen::prelude::*;
#[wasm_bindgen]
pub fn start(_: &str, c: &str) {
    pinbloom::web::host::patch(
        &pinbloom::web::dom::find("#app").unwrap(),
        &pinbloom::LevelLoader::load(c).unwrap().file().title,
    );
}
fn main() {}
