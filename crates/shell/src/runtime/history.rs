//! The address bar and the Back button.
//!
//! The page's own history entries carry a state, so an entry without one is a link that was followed.
//! One spare entry lets Back reach an app that steps out, before it leaves the page.

use super::{Adapter, Runtime, dom};
use crate::{App, Back, Event};

/// Whether the present entry is the spare one; `None` if it is not ours.
fn is_spare() -> Option<bool> {
    dom::window().history().ok()?.state().ok()?.as_bool()
}

pub(super) fn address() -> String {
    dom::window().location().href().unwrap_or_default()
}

fn replace(spare: bool, address: Option<&str>) {
    // Browsers limit how often this may be called, and a stale address only affects a reload.
    let _ = dom::window().history().and_then(|history| history.replace_state_with_url(&spare.into(), "", address));
}

pub(super) fn push(spare: bool) {
    let _ = dom::window().history().and_then(|history| history.push_state(&spare.into(), ""));
}

pub(super) fn keep_address(route: &str) {
    let address = address();
    let wanted = [address.split('#').next().unwrap_or_default(), route].concat();
    // An entry with no state is a link about to be announced, which must not be written over.
    if let Some(spare) = is_spare().filter(|_| address != wanted) {
        replace(spare, Some(&wanted));
    }
}

impl<A: Adapter> Runtime<A> {
    pub(super) fn follow_link(&'static self) {
        replace(is_spare().unwrap_or(false), None);
        self.send(Event::Link(address()));
    }

    pub(super) fn hear_history(&'static self) {
        if is_spare().is_some() && self.look(App::back) != Back::Browses {
            self.send(Event::Back);
        } else {
            self.follow_link();
        }
    }

    /// Call in a tap or key press, after the app has handled it: browsers skip entries pushed at any other time.
    pub(super) fn catch_back(&self) {
        if self.look(App::back) == Back::StepsOut && is_spare() != Some(true) {
            push(true);
        }
    }
}
