use std::cell::Cell;

use gloo_timers::callback::Timeout;
use pinbloom_shell::runtime::{dom, host};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event};

use super::{GAME, send};
use crate::audio::GroveAudio;
use crate::scenes::{Command, Frame, Input, SceneEvent, Starbloom};

thread_local! {
    /// Beats run on a timer, not on animation events, which a hidden tab or a redraw can swallow.
    static BEAT: Cell<Option<Timeout>> = const { Cell::new(None) };
    static SHOWN: Cell<Option<Frame>> = const { Cell::new(None) };
}

pub(super) fn perform(commands: Vec<Command>) {
    // Measured before drawing, while the layout is clean and costs nothing to read.
    let aim = commands.iter().any(|command| matches!(command, Command::Spawn(_))).then(score_position).flatten();
    if commands.contains(&Command::Draw) {
        draw();
    } else if commands.contains(&Command::DrawFrame) {
        draw_frame();
    }
    for command in commands {
        match command {
            Command::Draw | Command::DrawFrame => {}
            Command::Entered(event) => entered(event),
            Command::Spawn(markup) => spawn(&markup, aim.as_deref().unwrap_or_default()),
            Command::ClearEffects => patch("#effects", ""),
            Command::Wait(millis) => BEAT.set(Some(Timeout::new(millis, || send(Input::BeatEnded)))),
            Command::Sound(cue) => GAME.with_borrow(|game| GroveAudio::play(cue, game.settings())),
            Command::Announce(words) => _ = dom::find("#announcer").map(|live| live.set_text_content(Some(&words))),
            Command::Focus(selector) => _ = dom::find(&selector).map(|element| element.focus()),
            Command::Address { link, push } => _ = set_address(&link, push),
        }
    }
}

fn patch(selector: &str, markup: &str) {
    if let Some(element) = dom::find(selector) {
        host::patch(&element, markup);
    }
}

fn draw() {
    let (markup, screen) = GAME.with_borrow(|game| (game.render(host::can_vibrate()), game.screen()));
    apply_settings();
    patch("#app", &markup);
    dom::set_attribute("body", "data-screen", screen);
    SHOWN.set(GAME.with_borrow(Starbloom::frame));
}

fn draw_frame() {
    let (Some(frame), Some(shown)) = (GAME.with_borrow(Starbloom::frame), SHOWN.take()) else { return draw() };
    dom::set_attribute("#board", "data-phase", frame.phase);
    for ((selector, markup), _) in frame.parts.iter().zip(&shown.parts).filter(|(new, old)| new != old) {
        patch(selector, markup);
    }
    SHOWN.set(Some(frame));
}

pub(super) fn apply_settings() {
    let classes = GAME.with_borrow(|game| game.settings().classes(dom::prefers_reduced_motion()));
    dom::set_attribute("html", "class", &classes);
}

fn entered(event: SceneEvent) {
    if let Ok(announcement) = Event::new(event.name()) {
        let _ = dom::window().dispatch_event(&announcement);
    }
    if let (Some(scroller), Some(here)) = (dom::find("#scroller"), dom::find("[data-here]")) {
        scroller.set_scroll_top(here.offset_top() - scroller.client_height() * 11 / 20);
    }
    if matches!(event, SceneEvent::NavigationMap | SceneEvent::LevelSelected(_))
        && GAME.with_borrow(Starbloom::is_saving)
    {
        host::apply_update();
    }
}

fn set_address(link: &str, push: bool) -> Result<(), JsValue> {
    let history = dom::window().history()?;
    if push {
        history.push_state_with_url(&JsValue::NULL, "", Some(link))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(link))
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

fn spawn(markup: &str, aim: &str) {
    dom::set_attribute("#effects", "style", aim);
    if let Some(layer) = dom::find("#effects") {
        layer.set_inner_html(markup);
    }
}

/// A volley's own animation outlasts everything that can be seen in it.
pub(super) fn sweep_effects(event: &Event) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    if let Some(volley) = target.filter(|element| element.class_list().contains("volley")) {
        volley.remove();
    }
}
