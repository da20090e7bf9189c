//! Nothing is lost, and nothing older overwrites what is newer.

mod import;
mod retired;
mod storage;
mod tabs;

use crate::Event;
use crate::journey::Player;

/// The first board solved and two moves into the second.
fn under_way() -> Player {
    let mut player = Player::open("#/level/flower-1");
    player.solve();
    player.press(&["Next"]);
    player.advance();
    player.advance();
    player
}

/// A file as the browser hands it over: decoded.
fn picked(bytes: &[u8]) -> Event {
    Event::Picked(pinbloom_core::text::decode(bytes).ok())
}
