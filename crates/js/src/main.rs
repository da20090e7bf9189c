//! The wasm of the npm package: `Board`, and links. `www/package/index.ts` gives them their public shape.

use pinbloom_core::level::link::{self, LinkError};
use pinbloom_core::level::set::BoardSet;
use pinbloom_core::level::{Level, LevelFile};
use pinbloom_js::{coded_error, read_level, to_js, with_pin};
use wasm_bindgen::prelude::*;

fn bad_link(cause: impl ToString) -> JsValue {
    coded_error("invalid-link", &cause.to_string())
}

/// The game opens no board that it cannot solve, so no link to one is read or written.
fn certified(level: &Level) -> Result<LevelFile, JsValue> {
    level.certified().map_err(|error| bad_link(LinkError::Unproven(error)))
}

fn playable(level: &JsValue) -> Result<Level, JsValue> {
    let level = read_level(level)?;
    certified(&level).map(|_| level)
}

/// The level and its moves.
#[wasm_bindgen]
pub fn read_board(text: &str) -> Result<JsValue, JsValue> {
    let shared = link::read(text).map_err(bad_link)?;
    Ok(to_js(&(certified(&shared.level)?, shared.moves)))
}

#[wasm_bindgen]
pub fn write_board(base: &str, level: &JsValue, moves: Vec<JsValue>) -> Result<String, JsValue> {
    let level = playable(level)?;
    let mut board = pinbloom_core::level::Board::new(level.clone());
    let moves: Vec<u16> =
        moves.iter().map(|pin| with_pin(pin, |id| board.apply(id).map(|_| id))).collect::<Result<_, _>>()?;
    Ok(link::write(base, &level, &moves))
}

/// The title and the levels.
#[wasm_bindgen]
pub fn read_set(text: &str) -> Result<JsValue, JsValue> {
    let set = BoardSet::read(text).map_err(bad_link)?;
    Ok(to_js(&(set.title, set.levels.iter().map(certified).collect::<Result<Vec<_>, _>>()?)))
}

#[wasm_bindgen]
pub fn write_set(base: &str, title: String, levels: Vec<JsValue>) -> Result<String, JsValue> {
    BoardSet { title, levels: levels.iter().map(playable).collect::<Result<_, _>>()? }.link(base).map_err(bad_link)
}

fn main() {}
