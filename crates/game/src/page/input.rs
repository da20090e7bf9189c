//! InputHandler: holding or focusing a pin, dragging a zoomed board, and the arrow keys. The runtime hears plain taps.

use std::cell::Cell;

use pinbloom_core::geometry::Point;
use pinbloom_game::board::Session;
use pinbloom_game::{GameController, Input};
use pinbloom_shell::ReleaseMode;
use pinbloom_shell::runtime::{Runtime, dom};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::{GamePage, script};

/// How far a finger may wander, in pixels, and still be tapping.
const TAP_SLOP: u32 = 10;

pub struct InputHandler {
    runtime: &'static Runtime<GamePage>,
    /// The pointer that came down on the board last. A finger that rests there must not steer a pen's gesture.
    pointer: Cell<i32>,
    /// Where the pointer that may pan a zoomed board last was.
    anchor: Cell<Option<Point>>,
    /// The gesture under way is a hold or a pan, so the click that ends it means nothing.
    is_spent: Cell<bool>,
    is_panning: Cell<bool>,
    /// The game is timing the press under way.
    may_be_long: Cell<bool>,
}

impl InputHandler {
    pub fn listen(runtime: &'static Runtime<GamePage>) {
        let (pointer, anchor, is_spent, is_panning, may_be_long) = Default::default();
        let handler = &*Box::leak(Box::new(Self { runtime, pointer, anchor, is_spent, is_panning, may_be_long }));
        let on = |kind, hear: fn(&Self, &Event)| dom::listen(&dom::document(), kind, move |event| hear(handler, event));
        on("click", Self::click);
        on("keydown", Self::key);
        on("focusin", Self::focus);
        on("pointerdown", Self::pointer_down);
        on("pointermove", Self::pointer_move);
        on("pointerup", Self::pointer_up);
        on("pointercancel", Self::pointer_up);
        on("contextmenu", |_, event| _ = dom::closest(event, ".stage").map(|_| event.prevent_default()));
    }

    fn click(&self, event: &Event) {
        // Keyboards and screen readers click with no count, and cannot hold.
        let by_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
        if self.is_spent.take() && by_pointer {
            event.prevent_default();
        }
    }

    fn key(&self, event: &Event) {
        let is_plain = |press: &&KeyboardEvent| !(press.alt_key() || press.ctrl_key() || press.meta_key());
        let Some(press) = event.dyn_ref().filter(is_plain) else { return };
        match (press.key().as_str(), self.runtime.look(GameController::is_on_board)) {
            // A held key must not inspect and release in one press.
            ("Enter", _) if press.repeat() => {}
            ("ArrowLeft", true) => script::step_focus(-1, 0),
            ("ArrowRight", true) => script::step_focus(1, 0),
            ("ArrowUp", true) => script::step_focus(0, -1),
            ("ArrowDown", true) => script::step_focus(0, 1),
            _ => return,
        }
        event.prevent_default();
    }

    fn focus(&self, event: &Event) {
        if let Some(id) = pin(event).filter(|_| self.mode() == ReleaseMode::OneTap) {
            self.runtime.input(Input::Focus(id));
        }
    }

    fn mode(&self) -> ReleaseMode {
        self.runtime.look(|game| game.release_mode())
    }

    fn is_pressed(&self) -> bool {
        self.runtime.look(|game| game.session().is_some_and(Session::is_pressed))
    }

    fn pointer_down(&self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        let is_under_way = self.is_pressed() || self.anchor.get().is_some() && self.is_panning.get();
        if is_under_way && pointer.pointer_id() != self.pointer.get() {
            return;
        }
        self.pointer.set(pointer.pointer_id());
        let Some(at) = self.position(event) else { return };
        self.is_panning.set(false);
        let is_zoomed = self.runtime.look(|game| game.settings().zoom);
        self.anchor.set((is_zoomed && dom::closest(event, ".stage").is_some()).then_some(at));
        let pressed = if self.mode() == ReleaseMode::TapTwice { None } else { pin(event) };
        self.is_spent.set(pressed.is_some() && self.mode() == ReleaseMode::Hold);
        if let Some(id) = pressed {
            self.runtime.input(Input::Press(id));
        }
        self.may_be_long.set(self.is_pressed());
    }

    fn pointer_move(&self, event: &Event) {
        let Some((anchor, at)) = self.anchor.get().zip(self.position(event)) else { return };
        if !self.is_panning.get() && anchor.square_distance(at) > TAP_SLOP {
            self.is_panning.set(true);
            self.is_spent.set(true);
            self.runtime.input(Input::Lift);
        }
        if let Some(stage) = dom::find(".stage").filter(|_| self.is_panning.get()) {
            stage.scroll_by_with_x_and_y((anchor.x - at.x).into(), (anchor.y - at.y).into());
            self.anchor.set(Some(at));
        }
    }

    fn pointer_up(&self, event: &Event) {
        if self.position(event).is_none() {
            return;
        }
        self.anchor.set(None);
        if self.may_be_long.take() {
            // A timer can be late, so the game first hears what time it is.
            self.runtime.send(pinbloom_game::Event::Tick);
            self.is_spent.set(self.is_spent.get() || !self.is_pressed());
            self.runtime.input(Input::Lift);
        }
    }

    /// `None` for any pointer but the one in charge.
    fn position(&self, event: &Event) -> Option<Point> {
        let pointer: &PointerEvent = event.unchecked_ref();
        (pointer.pointer_id() == self.pointer.get()).then(|| Point::new(pointer.client_x(), pointer.client_y()))
    }
}

fn pin(event: &Event) -> Option<u16> {
    dom::attribute(event, "data-pin")?.parse().ok()
}
