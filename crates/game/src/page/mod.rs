//! What the game needs of the browser beyond the runtime: gestures on the board, motion, and the kit.

mod input;
mod script;

use pinbloom_game::{GameController, Input, Output};
use pinbloom_json as json;
use pinbloom_shell::Page;
use pinbloom_shell::runtime::{self, Adapter, Runtime, audio, host};
use wasm_bindgen::closure::Closure;

pub struct GamePage;

impl Adapter for GamePage {
    type App = GameController;

    fn listen(runtime: &'static Runtime<Self>) {
        audio::wake_on_gestures();
        input::InputHandler::listen(runtime);
    }

    fn draw(&mut self, page: Page) {
        let is_launching = page.classes.is_none();
        if page.markup.is_some() {
            script::before_draw();
        }
        runtime::show(&page);
        if !is_launching {
            script::after_draw();
        }
    }

    /// A flight is aimed by measuring the page, which costs nothing while the layout is still clean.
    fn is_urgent(output: &Output) -> bool {
        matches!(output, Output::Fly { .. } | Output::Land)
    }

    fn perform(&mut self, output: Output, runtime: &'static Runtime<Self>) {
        match output {
            Output::Fly { pin, slot, seed } => script::fly(pin, slot, seed),
            Output::Settle(plate) => script::settle(plate),
            Output::Glide { plate, uncovered } => {
                script::glide(plate);
                uncovered.iter().for_each(script::rise);
            }
            Output::Land => script::land(),
            Output::Shake(pin) => script::shake(pin),
            Output::Reveal => script::reveal(),
            Output::LoadKit(setup) => {
                let obey = |order: String| _ = json::read(&order).map(|order| runtime.input(Input::Order(order)));
                let done = host::callback(Box::new(|loaded| runtime.input(Input::KitLoaded(loaded.is_truthy()))));
                script::load_kit(&json::write(&setup), Closure::<dyn Fn(String)>::new(obey).into_js_value(), done);
            }
            Output::Cue(cue) => script::cue_kit(&json::write(&cue)),
        }
    }
}
