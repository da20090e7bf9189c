//! What Starbloom needs of the browser beyond the runtime: input on the board, its layers, scene
//! events, the map's scroll and the way back to it.

mod input;
mod layers;
mod scene_events;

use pinbloom_shell::runtime::{self, Adapter, Runtime, audio, dom};
use pinbloom_starbloom::scenes::{MAP_ADDRESS, Output, Starbloom, View};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "www/starbloom/history")]
extern "C" {
    #[wasm_bindgen(js_name = stepBackTo)]
    fn step_back_to(address: &str, came_from_there: bool);
}

pub struct GrovePage;

impl Adapter for GrovePage {
    type App = Starbloom;

    fn listen(runtime: &'static Runtime<Self>) {
        audio::wake_on_gestures();
        input::listen(runtime);
        dom::listen(&dom::window(), "resize", |_| layers::measure());
    }

    fn draw(&mut self, view: View) {
        // Each turn begins with a whole page. Measuring first is free, while the layout is still clean.
        if view.page.markup.is_some() && !view.changes.is_empty() {
            layers::measure();
        }
        runtime::show(&view.page);
        layers::apply(&view.changes, view.is_held);
        if let Some(phase) = view.phase {
            dom::set_attribute("#board", "data-phase", phase.name());
        }
    }

    fn perform(&mut self, output: Output, _: &'static Runtime<Self>) {
        match output {
            Output::Entered(event) => {
                scroll_map();
                scene_events::queue(event);
            }
            Output::ReturnedToMap { left_from_map } => step_back_to(MAP_ADDRESS, left_from_map),
        }
    }

    fn when_idle() {
        scene_events::dispatch();
    }
}

fn scroll_map() {
    if let (Some(scroller), Some(here)) = (dom::find("#scroller"), dom::find("[data-here]")) {
        scroller.set_scroll_top(here.offset_top() - scroller.client_height() * 11 / 20);
    }
}
