//! Starbloom's wasm bundle. `www/starbloom/main.ts` starts it and publishes it as `window.starbloom`.

mod page;

use page::GrovePage;
use pinbloom_shell::Event;
use pinbloom_shell::runtime::{self, BrowserStorage, Runtime};
use pinbloom_shell::storage::Vault;
use pinbloom_starbloom::game::Cell;
use pinbloom_starbloom::scenes::{Input, Starbloom};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Game(&'static Runtime<GrovePage>);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "it starts the page, and only a script calls it")]
    pub fn new() -> Self {
        runtime::learn_words();
        Self(Runtime::start(Starbloom::new(Vault::new(BrowserStorage), runtime::device()), GrovePage))
    }

    pub fn snapshot(&self) -> JsValue {
        self.0.look(Starbloom::snapshot).serialize(&Serializer::json_compatible()).unwrap_or(JsValue::NULL)
    }

    /// Anything that is not two cells of the board is an invalid swap.
    pub fn swap(&self, from: JsValue, to: JsValue) -> bool {
        let cell = |pair| serde_wasm_bindgen::from_value(pair).ok().and_then(|(row, column)| Cell::new(row, column));
        let Some((from, to)) = cell(from).zip(cell(to)) else { return false };
        // The answer must be about the game that the swap will meet.
        self.0.send(Event::StorageChanged);
        let is_valid = self.0.look(|game| game.allows_swap(from, to));
        self.0.input(Input::Swap(from, to));
        is_valid
    }
}

fn main() {}
