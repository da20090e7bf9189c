//! What Starbloom needs of the browser beyond the runtime: input on the board, the effects layer, scene
//! events and the map's scroll.

mod effects_layer;
mod input;
mod scene_events;

use pinbloom_shell::runtime::{self, Adapter, Runtime, audio, dom};
use pinbloom_starbloom::scenes::{Output, Starbloom, View};

pub struct GrovePage;

impl Adapter for GrovePage {
    type App = Starbloom;

    fn listen(runtime: &'static Runtime<Self>) {
        audio::wake_on_gestures();
        input::listen(runtime);
        effects_layer::listen();
    }

    fn draw(&mut self, view: View) {
        runtime::show(&view.page);
        if let Some(phase) = view.phase {
            dom::set_attribute("#board", "data-phase", phase.name());
        }
    }

    fn perform(&mut self, output: Output, _: &'static Runtime<Self>) {
        match output {
            Output::Spawn(volley) => effects_layer::spawn(&volley),
            Output::ClearEffects => effects_layer::fill(""),
            Output::Entered(event) => {
                scroll_map();
                scene_events::queue(event);
            }
        }
    }

    fn when_idle() {
        scene_events::dispatch();
    }

    /// A volley is aimed by measuring the page, which costs nothing while the layout is still clean.
    fn is_urgent(output: &Output) -> bool {
        matches!(output, Output::Spawn(_) | Output::ClearEffects)
    }
}

fn scroll_map() {
    if let (Some(scroller), Some(here)) = (dom::find("#scroller"), dom::find("[data-here]")) {
        scroller.set_scroll_top(here.offset_top() - scroller.client_height() * 11 / 20);
    }
}
