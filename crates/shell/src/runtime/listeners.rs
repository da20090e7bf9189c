//! The browser's events that every app hears.

use wasm_bindgen::JsCast;
use web_sys::{Event as DomEvent, HtmlInputElement, KeyboardEvent};

use super::{Adapter, Runtime, dom};
use crate::{App, Event, Key, action};

impl<A: Adapter> Runtime<A> {
    pub(super) fn listen(&'static self) {
        let (window, document) = (dom::window(), dom::document());
        dom::listen(&document, "click", |event| self.click(event));
        dom::listen(&document, "input", |event| self.edit(event, "data-input"));
        dom::listen(&document, "change", |event| self.edit(event, "data-change"));
        let tell_sight = |_: &DomEvent| self.send(Event::Visible(!dom::document().hidden()));
        dom::listen(&document, "visibilitychange", tell_sight);
        dom::listen(&window, "pageshow", tell_sight);
        dom::listen(&window, "pagehide", |_| self.send(Event::Visible(false)));
        dom::listen(&window, "storage", |_| self.send(Event::StorageChanged));
        dom::listen(&window, "online", |_| self.send(Event::Online));
        dom::listen(&window, "words", |_| {
            super::learn_words();
            self.send(Event::Words);
        });
        if let Some(query) = dom::reduced_motion() {
            dom::listen(&query.clone(), "change", move |_| self.send(Event::SystemMotion(query.matches())));
        }
        if A::OWNS_PAGE {
            dom::listen(&document, "keydown", |event| self.key(event));
            dom::listen(&window, "popstate", |_| self.hear_history());
        }
    }

    fn act(&'static self, action: <A::App as App>::Action) {
        self.send(Event::Act(action));
        self.catch_back();
    }

    fn click(&'static self, event: &DomEvent) {
        if event.default_prevented() {
            self.catch_back();
        } else if let Some(action) = dom::attribute(event, "data-act").and_then(|text| action::read(&text)) {
            self.act(action);
        }
    }

    fn edit(&'static self, event: &DomEvent, attribute: &str) {
        // Text areas and selects have a type and a value too.
        let Some(field) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else { return };
        let Some(template) = dom::attribute(event, attribute) else { return };
        let value = if field.type_() == "checkbox" { field.checked().to_string() } else { field.value() };
        if let Some(action) = action::fill(&template, &value) {
            self.act(action);
        }
    }

    fn key(&'static self, event: &DomEvent) {
        let Some(press) = event.dyn_ref::<KeyboardEvent>().filter(|press| !press.is_composing()) else { return };
        let key = Key {
            name: Key::name_of(&press.key(), &press.code()),
            // AltGr arrives as Control with Alt.
            command: press.meta_key() || press.ctrl_key() && !press.alt_key(),
            alt: press.alt_key(),
            shift: press.shift_key(),
            repeat: press.repeat(),
            typing: dom::closest(event, "input, select, textarea").is_some(),
        };
        if let Some(action) = self.look(|app| app.shortcut(&key)) {
            event.prevent_default();
            self.act(action);
        }
    }
}
