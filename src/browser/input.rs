//! InputHandler: taps, holds, drags and keys become the game's events.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event as DomEvent, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::{dispatch, history, stagecraft, with_game};
use crate::game::{Action, Event, Screen, Verb};
use crate::geometry::Point;
use crate::web::{audio, dom};

/// How far a finger may wander, in pixels, and still be tapping.
const TAP_SLOP: u32 = 10;

thread_local! {
    /// Where the pointer that may pan a zoomed board last was.
    static ANCHOR: Cell<Option<Point>> = const { Cell::new(None) };
    /// The gesture under way is a hold or a pan, so the click that ends it means nothing.
    static SPENT: Cell<bool> = const { Cell::new(false) };
    static PANNING: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    let (window, document) = (dom::window(), dom::document());
    dom::listen(&document, "click", click);
    dom::listen(&document, "change", slide);
    dom::listen(&document, "keydown", key);
    dom::listen(&document, "pointerdown", pointer_down);
    dom::listen(&document, "pointermove", pointer_move);
    dom::listen(&document, "pointerup", pointer_up);
    dom::listen(&document, "pointercancel", pointer_up);
    dom::listen(&document, "contextmenu", |event| {
        if dom::closest(event, ".stage").is_some() {
            event.prevent_default();
        }
    });
    dom::listen(&document, "visibilitychange", |_| dispatch(Event::Lift));
    dom::listen(&window, "storage", |_| dispatch(Event::StorageChanged));
    if let Ok(Some(query)) = window.match_media("(prefers-reduced-motion: reduce)") {
        dom::listen(&query, "change", |_| dispatch(Event::SystemMotion(dom::prefers_reduced_motion())));
    }
}

fn action_of(element: &Element, attribute: &str) -> Option<Action> {
    Action::parse(&element.get_attribute(attribute)?)
}

fn act(action: Action) {
    audio::wake();
    dispatch(Event::Act(action));
    history::catch_back();
}

fn click(event: &DomEvent) {
    // Keyboards and screen readers click with no count, and cannot hold.
    let by_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
    if SPENT.take() && by_pointer {
        audio::wake();
        history::catch_back();
    } else if let Some(action) = dom::closest(event, "[data-act]").and_then(|control| action_of(&control, "data-act")) {
        act(action);
    }
}

fn slide(event: &DomEvent) {
    let Some(slider) = dom::closest(event, "[data-slide]") else { return };
    if let Some(Action(verb, _)) = action_of(&slider, "data-slide") {
        act(Action(verb, slider.unchecked_ref::<HtmlInputElement>().value_as_number() as i32));
    }
}

fn key(event: &DomEvent) {
    let Some(press) =
        event.dyn_ref::<KeyboardEvent>().filter(|press| !(press.alt_key() || press.ctrl_key() || press.meta_key()))
    else {
        return;
    };
    let on_board = with_game(|game| game.screen == Screen::Play && game.dialog.is_none()) == Some(true);
    let inspecting = with_game(|game| game.screen_name() == "inspecting") == Some(true);
    match (press.key().as_str(), on_board) {
        // A held key must not inspect and release in one press.
        ("Enter" | "Escape", _) if press.repeat() => {}
        ("Escape", _) => act(if inspecting { Verb::Deselect } else { Verb::Close }.into()),
        ("ArrowLeft", true) => stagecraft::step_focus(-1, 0),
        ("ArrowRight", true) => stagecraft::step_focus(1, 0),
        ("ArrowUp", true) => stagecraft::step_focus(0, -1),
        ("ArrowDown", true) => stagecraft::step_focus(0, 1),
        ("u", true) => act(Verb::Undo.into()),
        ("h", true) => act(Verb::Hint.into()),
        _ => return,
    }
    event.prevent_default();
}

fn position(event: &DomEvent) -> Option<Point> {
    let pointer: &PointerEvent = event.unchecked_ref();
    pointer.is_primary().then(|| Point::new(pointer.client_x(), pointer.client_y()))
}

fn pointer_down(event: &DomEvent) {
    let Some(at) = position(event) else { return };
    SPENT.set(false);
    PANNING.set(false);
    ANCHOR.set(dom::closest(event, ".zoomed .stage").map(|_| at));
    let pin = dom::closest(event, "[data-pin]").and_then(|pin| action_of(&pin, "data-act"));
    if let Some(Action(_, id)) = pin.filter(|_| with_game(|game| game.settings.hold_to_confirm) == Some(true)) {
        SPENT.set(true);
        dispatch(Event::Press(id as u16));
    }
}

fn pointer_move(event: &DomEvent) {
    let Some((anchor, at)) = ANCHOR.get().zip(position(event)) else { return };
    if !PANNING.get() && anchor.square_distance(at) > TAP_SLOP {
        PANNING.set(true);
        SPENT.set(true);
        dispatch(Event::Lift);
    }
    if let Some(stage) = dom::find(".stage").filter(|_| PANNING.get()) {
        stage.scroll_by_with_x_and_y((anchor.x - at.x).into(), (anchor.y - at.y).into());
        ANCHOR.set(Some(at));
    }
}

fn pointer_up(_: &DomEvent) {
    ANCHOR.set(None);
    if with_game(|game| game.session.as_ref().is_some_and(|session| session.is_held())) == Some(true) {
        dispatch(Event::Lift);
    }
}
