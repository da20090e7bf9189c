//! Hands the board's changes to `www/starbloom/layers.ts`.

use pinbloom_starbloom::presentation::{Change, Edit};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "www/starbloom/layers")]
extern "C" {
    fn layer(tier: &str, slot: usize) -> Element;

    pub fn measure();

    fn play(layer: &Element, poses: &[i32], from: u32, to: u32, moves: bool, fades: bool);

    fn stop(layer: &Element);

    fn hold(is_held: bool);
}

pub fn apply(changes: &[Change], is_held: bool) {
    for run in changes.chunk_by(|a, b| (a.tier, a.slot) == (b.tier, b.slot)) {
        let element = layer(run[0].tier.id(), run[0].slot);
        for change in run {
            match &change.edit {
                Edit::Attribute(name, value) if value.is_empty() => _ = element.remove_attribute(name),
                Edit::Attribute(name, value) => _ = element.set_attribute(name, value),
                Edit::Markup(markup) => element.set_inner_html(markup),
                Edit::Play(track) => {
                    play(&element, &track.numbers(), track.wait(), track.millis(), track.moves(), track.fades())
                }
                Edit::Stop => stop(&element),
            }
        }
    }
    hold(is_held);
}
