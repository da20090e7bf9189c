//! Stored records and imported progress, through to the screens that show them.
#![no_main]

use pinbloom::game::{Device, Effect, Event, GameController, LATER, Moment, Verb};
use pinbloom::level::{Catalogue, Chapter, Listing, Tier};
use pinbloom::profile::{KeyValue, MemoryStorage, Vault};
use pinbloom::view::Page;

const LEVEL: &[u8] = include_bytes!("../../tests/fixtures/boards/seedling.json");
const KEYS: [&str; 4] = ["board:sample-seedling", "progress", "settings", "playtest-store"];

fn send(game: &mut GameController, event: Event) {
    for effect in game.update(event, Moment::default()) {
        if let Effect::Fetch(path) = effect {
            let bytes = (path == LATER || path.starts_with("levels/")).then(|| LEVEL.to_vec());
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
    let catalogue = Catalogue { chapters: vec![Chapter { title: String::new() }], boards, families: Vec::new() };
    let mut game = GameController::new(catalogue, Vault::new(storage), Device::default());
    let mut page = Page::default();
    let opening = [Event::Link(String::new()), Event::Act(Verb::Settings.into()), Event::Picked(Some(bytes.into()))];
    let verbs = [Verb::Restore, Verb::Shelf, Verb::Shop, Verb::Home, Verb::Continue, Verb::Resume, Verb::Undo, Verb::Hint];
    for event in opening.into_iter().chain(verbs.map(|verb| Event::Act(verb.into()))) {
        send(&mut game, event);
        assert!(page.render(&game).is_some());
    }
});
