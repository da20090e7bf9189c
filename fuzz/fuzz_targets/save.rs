//! Stored records and imported progress, through to the screens that show them.
#![no_main]

use pinbloom_core::level::{Chapter, Lineup, Listing, Tier};
use pinbloom_game::navigation::Action::{Continue, Home, Settings, Shelf};
use pinbloom_game::{Action, Effect, Event, GameController, board, shop, unlock};
use pinbloom_shell::storage::{KeyValue, MemoryStorage, Vault};
use pinbloom_shell::{App, Device, Moment};

const LEVEL: &[u8] = include_bytes!("../../tests/fixtures/boards/seedling.json");
const KEYS: [&str; 4] = ["board:sample-seedling", "progress", "settings", "playtest-store"];

fn send(game: &mut GameController, event: Event) {
    for effect in game.update(event, Moment::default()) {
        if let Effect::Fetch(path) = effect {
            let bytes = path.starts_with("levels/").then(|| LEVEL.to_vec());
            send(game, Event::Loaded(path, bytes));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let storage = MemoryStorage::default();
    for key in KEYS {
        storage.set(&format!("pinbloom:{key}"), &String::from_utf8_lossy(bytes)).unwrap();
    }
    let (id, automaton) = ("sample-seedling".into(), "flower".into());
    let boards = vec![Listing { id, title: String::new(), automaton, tier: Tier::Seedling, chapter: 0, pins: 9 }];
    let lineup = Lineup { chapters: vec![Chapter { title: String::new() }], boards, automata: Vec::new() };
    let mut game = GameController::new(lineup, Vault::new(storage), Device::default());
    let text = String::from_utf8_lossy(bytes).into_owned();
    let opening = [Event::Link(String::new()), Event::Act(Settings.into()), Event::Picked(Some(text))];
    let menus: [Action; 5] =
        [unlock::Action::Restore.into(), Shelf.into(), shop::Action::Open.into(), Home.into(), Continue.into()];
    let play = [board::Action::Resume, board::Action::Undo, board::Action::Hint].map(Action::from);
    for event in opening.into_iter().chain(menus.into_iter().chain(play).map(Event::Act)) {
        send(&mut game, event);
        assert!(game.view().is_some_and(|page| page.markup.is_some()));
    }
});
