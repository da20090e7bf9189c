//! Pointers and keys on the board's cells. The runtime hears buttons, fields and Escape.

use pinbloom_shell::runtime::{Runtime, dom};
use pinbloom_starbloom::game::{COLUMNS, Cell, Direction};
use pinbloom_starbloom::input::{CELL, Offset, Pointer, Tool};
use pinbloom_starbloom::scenes::{Input, Starbloom};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::GrovePage;

pub fn listen(runtime: &'static Runtime<GrovePage>) {
    let on = |kind, read: fn(&Event) -> Option<Input>| {
        dom::listen(&dom::document(), kind, move |event| _ = read(event).map(|input| runtime.input(input)));
    };
    // A pointer that holds nothing is not worth measuring the board for.
    let in_drag = |kind, read: fn(&PointerEvent) -> Option<Pointer>| {
        dom::listen(&dom::window(), kind, move |event| {
            if let Some(pointer) = event.dyn_ref().filter(|_| runtime.look(Starbloom::is_dragging)).and_then(read) {
                runtime.input(Input::Pointer(pointer));
            }
        });
    };
    on("pointerdown", grab);
    in_drag("pointermove", |event| Some(Pointer::Move { id: event.pointer_id(), at: place(event)? }));
    in_drag("pointerup", |event| Some(Pointer::Up { id: event.pointer_id(), at: place(event)? }));
    for kind in ["pointercancel", "lostpointercapture"] {
        in_drag(kind, |event| Some(Pointer::Cancel { id: event.pointer_id() }));
    }
    on("click", press);
    on("keydown", arrow);
    dom::listen(&dom::document(), "contextmenu", |event| {
        if dom::closest(event, "#board").is_some() {
            event.prevent_default();
        }
    });
}

fn place(event: &PointerEvent) -> Option<Offset> {
    let bounds = dom::find("#board")?.get_bounding_client_rect();
    let scale = f64::from(CELL) * COLUMNS as f64 / bounds.width().max(1.0);
    let measure = |client: i32, edge: f64| ((f64::from(client) - edge) * scale) as i32;
    Some(Offset { x: measure(event.client_x(), bounds.left()), y: measure(event.client_y(), bounds.top()) })
}

fn grab(event: &Event) -> Option<Input> {
    let pointer = event.dyn_ref::<PointerEvent>().filter(|pointer| pointer.button() == 0)?;
    // Capture keeps the drag alive off the board and outside the window.
    let _ = dom::closest(event, "[data-cell]")?.set_pointer_capture(pointer.pointer_id());
    let tool = match pointer.pointer_type().as_str() {
        "touch" => Tool::Finger,
        "pen" => Tool::Pen,
        _ => Tool::Mouse,
    };
    Some(Input::Pointer(Pointer::Down {
        id: pointer.pointer_id(),
        tool,
        at: place(pointer)?,
        primary: pointer.is_primary(),
    }))
}

fn cell_of(event: &Event) -> Option<Cell> {
    Cell::parse(&dom::attribute(event, "data-cell")?)
}

/// A pointer's click on a cell has been handled as a gesture; one with no click count came from a key.
fn press(event: &Event) -> Option<Input> {
    event.dyn_ref::<MouseEvent>().filter(|click| click.detail() == 0)?;
    cell_of(event).map(Input::Press)
}

fn arrow(event: &Event) -> Option<Input> {
    let key = event.dyn_ref::<KeyboardEvent>().filter(|key| !(key.alt_key() || key.ctrl_key() || key.meta_key()))?;
    let direction = match key.key().as_str() {
        "ArrowUp" => Direction::Up,
        "ArrowDown" => Direction::Down,
        "ArrowLeft" => Direction::Left,
        "ArrowRight" => Direction::Right,
        _ => return None,
    };
    let cell = cell_of(event)?;
    event.prevent_default();
    Some(Input::Arrow(cell, direction))
}
