//! Short, panic-free ways to reach the page.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, MediaQueryList, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The nearest element at or above an event's target that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// An attribute of the nearest element at or above an event's target that has it.
pub fn attribute(event: &Event, name: &str) -> Option<String> {
    closest(event, &format!("[{name}]"))?.get_attribute(name)
}

pub fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) = find(selector).filter(|element| element.get_attribute(name).as_deref() != Some(value)) {
        let _ = element.set_attribute(name, value);
    }
}

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, kind: &str, handler: impl Fn(&Event) + 'static) {
    // `Fn`, not `FnMut`: a handler can raise the very event that it is handling.
    fn attach(target: &EventTarget, kind: &str, handler: Box<dyn Fn(&Event)>) {
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| handler(&event)).into_js_value();
        let _ = target.add_event_listener_with_callback(kind, listener.unchecked_ref());
    }
    attach(target, kind, Box::new(handler));
}

pub(super) fn reduced_motion() -> Option<MediaQueryList> {
    window().match_media("(prefers-reduced-motion: reduce)").ok()?
}
