//! `#effects`, which redraws leave alone so that a volley can outlast its beat.

use pinbloom_shell::runtime::dom;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

pub fn listen() {
    dom::listen(&dom::window(), "animationend", sweep);
}

pub fn spawn(volley: &str) {
    dom::set_attribute("#effects", "style", &score_position().unwrap_or_default());
    fill(volley);
}

pub fn fill(markup: &str) {
    if let Some(layer) = dom::find("#effects") {
        layer.set_inner_html(markup);
    }
}

/// Where motes fly to: the middle of the score panel, from the board's corner, as custom properties.
fn score_position() -> Option<String> {
    let (board, score) =
        (dom::find("#board")?.get_bounding_client_rect(), dom::find("#score")?.get_bounding_client_rect());
    let x = score.left() + score.width() / 2.0 - board.left();
    let y = score.top() + score.height() / 2.0 - board.top();
    Some(format!("--score-x:{}px;--score-y:{}px", x as i32, y as i32))
}

/// A volley's own animation outlasts everything that can be seen in it.
fn sweep(event: &Event) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    if let Some(volley) = target.filter(|element| element.class_list().contains("volley")) {
        volley.remove();
    }
}
