//! The address bar and the Back button.
//!
//! The page's own history entries carry a state, so an entry without one is a link that was followed.
//! One spare entry, pushed on a tap because browsers skip those pushed at any other time, lets Back
//! reach the game before it leaves the page.

use wasm_bindgen::JsValue;

use super::{dispatch, with_game};
use crate::game::{Event, GameController, Screen};
use crate::web::dom;

/// Whether the present entry is the spare one; `None` if it is not ours.
fn is_spare() -> Option<bool> {
    dom::window().history().ok()?.state().ok()?.as_bool()
}

fn address() -> String {
    dom::window().location().href().unwrap_or_default()
}

fn replace(spare: bool, address: Option<&str>) {
    // Browsers limit how often this may be called, and a stale address only affects a reload.
    if let Ok(history) = dom::window().history() {
        let _ = history.replace_state_with_url(&spare.into(), "", address);
    }
}

fn follow_link() {
    replace(is_spare().unwrap_or(false), None);
    dispatch(Event::Link(address()));
}

pub fn listen() {
    dom::listen(
        &dom::window(),
        "popstate",
        |_| if is_spare().is_some() { dispatch(Event::Back) } else { follow_link() },
    );
    follow_link();
}

/// Call in a tap or key press, after the game has handled it.
pub fn catch_back() {
    if is_spare() != Some(true)
        && with_game(|game| game.screen != Screen::Home) == Some(true)
        && let Ok(history) = dom::window().history()
    {
        let _ = history.push_state(&JsValue::TRUE, "");
    }
}

pub fn keep_address(game: &GameController) {
    let address = address();
    let page = address.split('#').next().unwrap_or_default();
    // An entry with no state is a link about to be announced, which must not be written over.
    if let Some((route, spare)) = game.route().zip(is_spare()).filter(|(route, _)| address[page.len()..] != *route) {
        replace(spare, Some(&format!("{page}{route}")));
    }
}

/// The page's address without query or fragment, to put links under.
pub fn site_address() -> String {
    address().split(['#', '?']).next().unwrap_or_default().into()
}
