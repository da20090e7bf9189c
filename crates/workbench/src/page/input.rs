//! Turns the browser's events into the Workbench's own input.

use js_sys::Reflect;
use pinbloom_core::geometry::Point;
use pinbloom_shell::runtime::{Runtime, dom};
use pinbloom_workbench::{Input, Phase, Pointer, Tip};
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, DragEvent, Event, FileList, HtmlInputElement, PointerEvent};

use super::{WorkbenchPage, files};

/// In CSS pixels.
const MOUSE_REACH: f64 = 11.0;
const FINGER_REACH: f64 = 22.0;

pub fn listen(runtime: &'static Runtime<WorkbenchPage>) {
    let document = dom::document();
    for (kind, phase) in [
        ("pointerdown", Phase::Down),
        ("pointermove", Phase::Move),
        ("pointerup", Phase::Up),
        ("pointercancel", Phase::Cancel),
    ] {
        dom::listen(&document, kind, move |event| {
            _ = pointer(event, phase).map(|at| runtime.input(Input::Pointer(at)))
        });
    }
    dom::listen(&document, "paste", |event| _ = pasted(event).map(|text| runtime.input(Input::Pasted(text))));
    dom::listen(&document, "input", move |event| chosen(event, runtime));
    dom::listen(&document, "dragover", Event::prevent_default);
    dom::listen(&document, "drop", move |event| dropped(event, runtime));
    // The window hears a key after the runtime has taken it as a shortcut, or passed it over.
    dom::listen(&dom::window(), "keydown", |event| {
        if !event.default_prevented() {
            runtime.input(Input::Keystroke);
        }
    });
}

fn pasted(event: &Event) -> Option<String> {
    let clipboard: DataTransfer = Reflect::get(event, &"clipboardData".into()).ok()?.dyn_into().ok()?;
    let is_in_field = dom::closest(event, "input, select, textarea").is_some();
    clipboard.get_data("text").ok().filter(|text| !text.is_empty() && !is_in_field)
}

fn chosen(event: &Event, runtime: &'static Runtime<WorkbenchPage>) {
    let Some(chooser) = event.target().and_then(|target| target.dyn_into::<HtmlInputElement>().ok()) else { return };
    if let Some(files) = chooser.files() {
        receive(&files, runtime);
        // So that choosing the same file again is a change.
        chooser.set_value("");
    }
}

fn dropped(event: &Event, runtime: &'static Runtime<WorkbenchPage>) {
    let files = event.dyn_ref().and_then(DragEvent::data_transfer).and_then(|data| data.files());
    if let Some(files) = files.filter(|files| files.length() > 0) {
        event.prevent_default();
        receive(&files, runtime);
    }
}

fn receive(list: &FileList, runtime: &'static Runtime<WorkbenchPage>) {
    let (tab, limit) = runtime.look(|workbench| (workbench.front(), workbench.file_limit()));
    files::read(list, limit, move |files| runtime.input(Input::Files(tab, files)));
}

fn pointer(event: &Event, phase: Phase) -> Option<Pointer> {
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
    let tip = match touch.pointer_type().as_str() {
        "touch" => Tip::Finger,
        "pen" => Tip::Pen,
        _ => Tip::Mouse,
    };
    let reach = if tip == Tip::Finger { FINGER_REACH } else { MOUSE_REACH } / pixels;
    Some(Pointer { phase, tip, at, reach: reach.ceil() as i32, free: touch.alt_key() })
}
