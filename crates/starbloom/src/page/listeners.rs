use pinbloom_shell::runtime::{audio, dom};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::{page, send};
use crate::game::{COLUMNS, Cell, Direction};
use crate::input::{CELL, Offset, Pointer};
use crate::scenes::{Action, Input, Key};

pub(super) fn attach() {
    let window = dom::window();
    dom::listen(&window, "pointerdown", press);
    dom::listen(&window, "pointermove", |event| point(event, |id, at| Pointer::Move { id, at }));
    dom::listen(&window, "pointerup", |event| {
        audio::wake();
        point(event, |id, at| Pointer::Up { id, at });
    });
    for kind in ["pointercancel", "lostpointercapture"] {
        dom::listen(&window, kind, cancel);
    }
    dom::listen(&window, "click", click);
    dom::listen(&window, "keydown", key);
    dom::listen(&window, "change", change);
    dom::listen(&window, "hashchange", |_| follow_link());
    dom::listen(&window, "storage", |_| send(Input::StorageChanged));
    dom::listen(&window, "animationend", page::sweep_effects);
    dom::listen(&window, "contextmenu", |event| {
        if dom::closest(event, "#board").is_some() {
            event.prevent_default();
        }
    });
    if let Ok(Some(query)) = window.match_media("(prefers-reduced-motion: reduce)") {
        dom::listen(&query, "change", |_| page::apply_settings());
    }
}

pub(super) fn follow_link() {
    send(Input::Link(dom::window().location().hash().unwrap_or_default()));
}

fn point(event: &Event, pointer: impl FnOnce(i32, Offset) -> Pointer) {
    let (Some(event), Some(board)) = (event.dyn_ref::<PointerEvent>(), dom::find("#board")) else { return };
    let bounds = board.get_bounding_client_rect();
    let scale = f64::from(CELL) * COLUMNS as f64 / bounds.width().max(1.0);
    let measure = |client: i32, edge: f64| ((f64::from(client) - edge) * scale) as i32;
    let at = Offset { x: measure(event.client_x(), bounds.left()), y: measure(event.client_y(), bounds.top()) };
    send(Input::Pointer(pointer(event.pointer_id(), at)));
}

fn press(event: &Event) {
    let Some(pointer) = event.dyn_ref::<PointerEvent>().filter(|pointer| pointer.button() == 0) else { return };
    if let Some(cell) = dom::closest(event, "[data-cell]") {
        // Capture keeps the drag alive off the board and outside the window.
        let _ = cell.set_pointer_capture(pointer.pointer_id());
        point(event, |id, at| Pointer::Down { id, at, primary: pointer.is_primary() });
    }
}

fn cancel(event: &Event) {
    if let Some(pointer) = event.dyn_ref::<PointerEvent>() {
        send(Input::Pointer(Pointer::Cancel { id: pointer.pointer_id() }));
    }
}

fn attribute(event: &Event, name: &str) -> Option<String> {
    dom::closest(event, &format!("[{name}]"))?.get_attribute(name)
}

fn cell_of(event: &Event) -> Option<Cell> {
    Cell::parse(&attribute(event, "data-cell")?)
}

fn click(event: &Event) {
    audio::wake();
    // A pointer's click on a cell has been handled as a gesture; one with no click count came from a key.
    let by_key = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() == 0);
    if let Some(action) = attribute(event, "data-action").as_deref().and_then(Action::parse) {
        send(Input::Action(action));
    } else if let Some(cell) = cell_of(event).filter(|_| by_key) {
        send(Input::Press(cell));
    }
}

fn key(event: &Event) {
    let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
    let direction = match press.key().as_str() {
        _ if press.alt_key() || press.ctrl_key() || press.meta_key() => return,
        "Escape" if !press.repeat() => return send(Input::Key(Key::Escape)),
        "ArrowUp" => Direction::Up,
        "ArrowDown" => Direction::Down,
        "ArrowLeft" => Direction::Left,
        "ArrowRight" => Direction::Right,
        _ => return,
    };
    if let Some(cell) = cell_of(event) {
        event.prevent_default();
        send(Input::Key(Key::Arrow(cell, direction)));
    }
}

fn change(event: &Event) {
    let Some(control) = dom::closest(event, "[name]") else { return };
    let value = match control.dyn_ref::<HtmlInputElement>() {
        Some(input) if input.type_() == "checkbox" => input.checked().to_string(),
        Some(input) => input.value(),
        None => control.dyn_ref().map(HtmlSelectElement::value).unwrap_or_default(),
    };
    send(Input::Setting { name: control.get_attribute("name").unwrap_or_default(), value });
}
