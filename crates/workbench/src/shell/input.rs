//! Turns the browser's events into the page's.

use js_sys::Reflect;
use pinbloom_core::geometry::Point;
use pinbloom_shell::runtime::dom;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, DragEvent, Element, HtmlInputElement, KeyboardEvent, PointerEvent};

use super::{follow_route, receive, send, switch_to};
use crate::{Event, Key, Phase, Pointer};

const FIELDS: &str = "input, select, textarea";
/// In CSS pixels.
const MOUSE_REACH: f64 = 11.0;
const FINGER_REACH: f64 = 22.0;

pub fn listen() {
    let document = dom::document();
    dom::listen(&document, "click", click);
    dom::listen(&document, "input", input);
    dom::listen(&document, "keydown", key);
    dom::listen(&document, "paste", paste);
    dom::listen(&document, "pointerdown", |event| _ = pointer(event, Phase::Down));
    dom::listen(&document, "pointermove", |event| _ = pointer(event, Phase::Move));
    dom::listen(&document, "pointerup", |event| _ = pointer(event, Phase::Up));
    dom::listen(&document, "pointercancel", |event| _ = pointer(event, Phase::Cancel));
    dom::listen(&document, "dragover", web_sys::Event::prevent_default);
    dom::listen(&document, "drop", dropped);
    dom::listen(&document, "visibilitychange", |_| _ = dom::document().hidden() && send(Event::Hidden));
    dom::listen(&dom::window(), "hashchange", |_| _ = follow_route());
}

fn act(control: &Element, value: String) {
    if let Some(action) = control.get_attribute("data-act") {
        send(Event::Act { action, value });
    }
}

fn click(event: &web_sys::Event) {
    let Some(button) = dom::closest(event, "button") else { return };
    match button.get_attribute("data-tab").and_then(|tab| tab.parse().ok()) {
        Some(tab) => switch_to(tab),
        None => act(&button, String::new()),
    }
}

fn input(event: &web_sys::Event) {
    let Some(field) = dom::closest(event, FIELDS) else { return };
    let input = field.dyn_ref::<HtmlInputElement>();
    if let Some((input, files)) = input.and_then(|input| Some((input, input.files()?))) {
        receive(&files);
        // So that choosing the same file again is a change.
        input.set_value("");
    } else if let Some(checkbox) = input.filter(|input| input.type_() == "checkbox") {
        act(&field, checkbox.checked().to_string());
    } else {
        act(&field, Reflect::get(&field, &"value".into()).ok().and_then(|value| value.as_string()).unwrap_or_default());
    }
}

fn key(event: &web_sys::Event) {
    let Some(press) = event.dyn_ref::<KeyboardEvent>().filter(|press| !press.is_composing()) else { return };
    let key = Key {
        name: press.key().to_lowercase(),
        // AltGr arrives as Control with Alt.
        command: press.meta_key() || press.ctrl_key() && !press.alt_key(),
        shift: press.shift_key(),
        typing: dom::closest(event, FIELDS).is_some(),
    };
    if send(Event::Key(key)) {
        event.prevent_default();
    }
}

fn paste(event: &web_sys::Event) {
    let clipboard = Reflect::get(event, &"clipboardData".into()).ok().and_then(|data| data.dyn_into().ok());
    let text = clipboard.and_then(|data: DataTransfer| data.get_data("text").ok());
    if let Some(text) = text.filter(|text| !text.is_empty() && dom::closest(event, FIELDS).is_none()) {
        send(Event::Pasted(text));
    }
}

fn dropped(event: &web_sys::Event) {
    let files = event.dyn_ref().and_then(DragEvent::data_transfer).and_then(|data| data.files());
    if let Some(files) = files.filter(|files| files.length() > 0) {
        event.prevent_default();
        receive(&files);
    }
}

fn pointer(event: &web_sys::Event, phase: Phase) -> Option<()> {
    let touch = event.dyn_ref::<PointerEvent>().filter(|touch| touch.is_primary())?;
    let surface = dom::closest(event, "[data-surface]")?;
    match phase {
        Phase::Down if touch.button() == 0 => _ = surface.set_pointer_capture(touch.pointer_id()),
        Phase::Down => return None,
        Phase::Move if touch.buttons() == 0 => return None,
        _ => {}
    }
    let view: Vec<f64> = surface.get_attribute("viewBox")?.split(' ').filter_map(|part| part.parse().ok()).collect();
    let &[left, top, width, height] = view.as_slice() else { return None };
    // The drawing is centred in its element, as large as fits.
    let frame = surface.get_bounding_client_rect();
    let pixels = (frame.width() / width).min(frame.height() / height);
    let x = left + width / 2.0 + (f64::from(touch.client_x()) - frame.x() - frame.width() / 2.0) / pixels;
    let y = top + height / 2.0 + (f64::from(touch.client_y()) - frame.y() - frame.height() / 2.0) / pixels;
    let at = Point::new(x.clamp(left, left + width).round() as i32, y.clamp(top, top + height).round() as i32);
    let reach = if touch.pointer_type() == "touch" { FINGER_REACH } else { MOUSE_REACH } / pixels;
    send(Event::Pointer(Pointer { phase, at, reach: reach.ceil() as i32, free: touch.alt_key() }));
    Some(())
}
