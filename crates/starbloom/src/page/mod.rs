//! The page: turns browser events into inputs, and carries out the game's commands. wasm32 only.

mod listeners;
mod page;

use std::cell::RefCell;

use pinbloom_shell::runtime::BrowserStorage;
use pinbloom_shell::storage::Vault;

use super::game::{Cell, Snapshot};
use super::scenes::{Input, Starbloom};

thread_local! {
    static GAME: RefCell<Starbloom> = RefCell::new(Starbloom::new(Vault::new(BrowserStorage)));
}

pub fn start() {
    listeners::attach();
    listeners::follow_link();
}

pub fn snapshot() -> Option<Snapshot> {
    GAME.with_borrow(Starbloom::snapshot)
}

pub fn swap(from: Cell, to: Cell) -> bool {
    let (valid, commands) = GAME.with_borrow_mut(|game| game.swap(from, to));
    page::perform(commands);
    valid
}

/// The game is not borrowed while the page changes, since a change can raise events of its own.
fn send(input: Input) {
    page::perform(GAME.with_borrow_mut(|game| game.update(input)));
}
