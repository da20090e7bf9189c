//! Short, panic-free ways to reach the page.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, Window};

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

pub fn set_attribute(selector: &str, name: &str, value: &str) {
    if let Some(element) = find(selector).filter(|element| element.get_attribute(name).as_deref() != Some(value)) {
        let _ = element.set_attribute(name, value);
    }
}

/// Listens for as long as the page lives. The handler may prevent the default action.
pub fn listen(target: &EventTarget, kind: &'static str, handler: fn(&Event)) {
    EventListener::new_with_options(target, kind, EventListenerOptions::enable_prevent_default(), handler).forget();
}

pub fn prefers_reduced_motion() -> bool {
    matches!(window().match_media("(prefers-reduced-motion: reduce)"), Ok(Some(query)) if query.matches())
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}
