//! The address bar and the Back button.
//!
//! The page's own history entries carry a state, so an entry without one is a link that was followed.
//! Spare entries let Back reach an app that steps out, before it leaves the page.

use wasm_bindgen::JsValue;

use super::{Adapter, Runtime, dom, host};
use crate::{App, Back, Event};

/// Enough to step out from the deepest screen. Past them Back leaves, so that it is never trapped.
const SPARES: u8 = 4;

/// What one of our own history entries holds.
#[derive(Default)]
pub(super) struct Entry {
    /// Which spare it is, from 1; 0 for the link's own.
    depth: u8,
    pub(super) bookmark: String,
}

impl Entry {
    /// `None` if the present entry is not ours.
    pub(super) fn present() -> Option<Self> {
        let state = dom::window().history().ok()?.state().ok()?.as_string()?;
        let (depth, bookmark) = state.split_at_checked(1)?;
        Some(Self { depth: depth.bytes().next()?.checked_sub(b'0')?, bookmark: bookmark.into() })
    }

    fn state(&self) -> JsValue {
        format!("{}{}", self.depth, self.bookmark).into()
    }

    fn replace(&self, address: Option<&str>) {
        // Browsers limit how often this may be called, and a stale address only affects a reload.
        let _ = dom::window().history().and_then(|history| history.replace_state_with_url(&self.state(), "", address));
    }

    pub(super) fn push(&self) {
        host::push_entry(self.state());
    }
}

pub(super) fn address() -> String {
    dom::window().location().href().unwrap_or_default()
}

pub(super) fn keep_address(route: &str, bookmark: String) {
    let address = address();
    let wanted = [address.split('#').next().unwrap_or_default(), route].concat();
    // An entry with no state is a link about to be announced, which must not be written over.
    if let Some(entry) = Entry::present().filter(|entry| address != wanted || entry.bookmark != bookmark) {
        Entry { bookmark, ..entry }.replace(Some(&wanted));
    }
}

impl<A: Adapter> Runtime<A> {
    pub(super) fn follow_link(&'static self) {
        let entry = Entry::present().unwrap_or_default();
        entry.replace(None);
        self.depth.set(entry.depth);
        self.send(Event::Link(address()));
    }

    pub(super) fn hear_history(&'static self) {
        let back = self.look(App::back);
        let Some(entry) = Entry::present().filter(|_| back != Back::Browses) else { return self.follow_link() };
        if entry.depth == self.depth.replace(entry.depth) + 1 {
            // Forward, on to a spare, whose address is out of date.
            self.send(Event::Tick);
        } else if back == Back::Leaves {
            // What is left of the spares would each swallow a press.
            self.send(Event::Tick);
            let _ = dom::window().history().and_then(|history| history.back());
        } else {
            self.send(Event::Back);
        }
    }

    /// Call in a tap or key press, after the app has handled it: browsers skip entries pushed at any other time.
    pub(super) fn catch_back(&self) {
        // A frame shares its page's history, and spares would swallow the Workbench's own Back.
        if dom::window().frame_element().is_ok_and(|frame| frame.is_some()) {
            return;
        }
        while self.depth.get() < SPARES && self.look(App::back) == Back::StepsOut {
            self.depth.set(self.depth.get() + 1);
            Entry { depth: self.depth.get(), bookmark: self.look(App::bookmark) }.push();
        }
    }
}
