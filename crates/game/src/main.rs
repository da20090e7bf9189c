//! The game's wasm bundle. `www/main.ts` starts it and publishes it as `window.pinbloom`.

#![no_main]

mod page;

use page::GamePage;
use pinbloom_core::rules::Refusal;
use pinbloom_game::board::Session;
use pinbloom_game::{Event, GameController, Input};
use pinbloom_js::{to_js, with_pin};
use pinbloom_shell::runtime::{self, BrowserStorage, Runtime};
use pinbloom_shell::storage::Vault;
use wasm_bindgen::prelude::*;

/// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Claimed at once, since wasm memory never shrinks: a heap that grew on demand would grow again whenever a board's
/// markup found no gap to fit. The whole campaign needs just over half of it.
const HEAP_BYTES: usize = 2 << 20;

#[wasm_bindgen]
pub struct Game(&'static Runtime<GamePage>);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(lineup: &str) -> Result<Game, JsValue> {
        drop(std::hint::black_box(Vec::<u8>::with_capacity(HEAP_BYTES)));
        runtime::learn_words();
        let lineup = pinbloom_json::read(lineup).map_err(|_| JsValue::from_str("the lineup is damaged"))?;
        let game = GameController::new(lineup, Vault::new(BrowserStorage), runtime::device());
        Ok(Self(Runtime::start(game, GamePage)))
    }

    pub fn snapshot(&self) -> JsValue {
        to_js(&self.0.look(|game| game.session().map(Session::snapshot)))
    }

    pub fn level(&self) -> JsValue {
        self.0.look(|game| to_js(&game.session().map(|session| session.level.file())))
    }

    pub fn apply(&self, pin: &JsValue) -> Result<JsValue, JsValue> {
        // Another tab may have moved since the last event.
        self.0.send(Event::StorageChanged);
        with_pin(pin, |id| {
            self.0.look(|game| game.session().ok_or(Refusal::NoSuchPin)?.releasable(id))?;
            self.0.input(Input::Apply(id));
            Ok(self.snapshot())
        })
    }

    pub fn undo(&self) -> JsValue {
        self.0.input(Input::Undo);
        self.snapshot()
    }
}
