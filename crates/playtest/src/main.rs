//! The playtest kit's wasm bundle, which `www/playtest/main.ts` runs beside the game when it is needed.

use js_sys::Function;
use pinbloom_core::geometry::{FIELD_WIDTH, Point};
use pinbloom_json as json;
use pinbloom_playtest::delivery::Reply;
use pinbloom_playtest::kit::{Input, Kit, Output};
use pinbloom_playtest::seam::{Order, Overlay};
use pinbloom_shell::Event;
use pinbloom_shell::runtime::{self, Adapter, BrowserStorage, Runtime, dom};
use pinbloom_shell::storage::Vault;
use wasm_bindgen::prelude::*;
use web_sys::MouseEvent;

#[wasm_bindgen(raw_module = "www/playtest/post")]
extern "C" {
    fn post(url: &str, body: &str, done: JsValue);
}

#[wasm_bindgen(raw_module = "www/shell/words")]
extern "C" {
    #[wasm_bindgen(js_name = switchLanguage)]
    fn switch_language(tag: &str);
}

/// Where a click fell on the board without hitting a pin, in field units.
fn missed(event: &web_sys::Event) -> Option<Point> {
    // The game prevents the click that ends a pan or a hold.
    let is_miss = dom::closest(event, ".stage[data-act]").is_some() && dom::closest(event, "button").is_none();
    let click =
        event.dyn_ref::<MouseEvent>().filter(|click| is_miss && click.detail() > 0 && !click.default_prevented())?;
    let field = dom::find(".field")?.get_bounding_client_rect();
    let units =
        |pixel: i32, edge: f64| ((f64::from(pixel) - edge) * f64::from(FIELD_WIDTH) / field.width()).round() as i32;
    Some(Point::new(units(click.client_x(), field.x()), units(click.client_y(), field.y())))
}

/// The kit draws nothing itself: it orders the game to.
struct BesideGame {
    obey: Function,
}

impl BesideGame {
    fn order(&self, order: &Order) {
        let _ = self.obey.call1(&JsValue::NULL, &json::write(order).into());
    }
}

impl Adapter for BesideGame {
    type App = Kit;
    const OWNS_PAGE: bool = false;

    fn listen(runtime: &'static Runtime<Self>) {
        dom::listen(&dom::document(), "click", |event| missed(event).map_or((), |at| runtime.input(Input::Missed(at))));
    }

    fn draw(&mut self, overlay: Overlay) {
        self.order(&Order::Show(overlay));
    }

    fn perform(&mut self, output: Output, runtime: &'static Runtime<Self>) {
        match output {
            Output::Order(order) => self.order(&order),
            Output::Speak(language) => switch_language(&language),
            Output::Post(request) => {
                let replied =
                    |status, retry_after_seconds| runtime.input(Input::Replied(Reply { status, retry_after_seconds }));
                post(&request.url, &request.body, Closure::once_into_js(replied));
            }
        }
    }

    /// The game goes where it is sent before it is uncovered.
    fn is_urgent(output: &Output) -> bool {
        matches!(output, Output::Order(_))
    }
}

fn random() -> [u8; 16] {
    let mut bytes = [0; 16];
    dom::window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)).unwrap_throw();
    bytes
}

#[wasm_bindgen]
pub struct Playtest(&'static Runtime<BesideGame>);

#[wasm_bindgen]
impl Playtest {
    #[wasm_bindgen(constructor)]
    pub fn new(lineup: &str, setup: &str, obey: Function) -> Self {
        runtime::learn_words();
        let (lineup, setup) = (json::read(lineup).unwrap_or_default(), json::read(setup).unwrap_or_default());
        let runtime = Runtime::start(Kit::new(lineup, setup, Vault::new(BrowserStorage), random), BesideGame { obey });
        runtime.send(Event::Visible(!dom::document().hidden()));
        Self(runtime)
    }

    pub fn hear(&self, cue: &str) {
        if let Ok(cue) = json::read(cue) {
            self.0.input(Input::Cue(cue));
        }
    }
}

fn main() {}
