use pinbloom_game::result;
use pinbloom_playtest::record::queue::MAX_QUEUE_BYTES;
use pinbloom_playtest::record::{Context, Event, Kind, Queue};
use pinbloom_shell::storage::{KeyValue, MemoryStorage, Vault};
use pinbloom_testkit::phone::{Phone, study_of};

fn bytes(storage: &MemoryStorage) -> usize {
    storage.keys().iter().map(|key| key.len() + storage.get(key).unwrap().len()).sum()
}

fn moments(vault: &mut Vault) -> Vec<u64> {
    Queue::new(vault).pages().iter().flat_map(|page| &page.events).map(|event| event.at).collect()
}

#[test]
fn the_queue_is_bounded_and_keeps_the_newest() {
    let storage = MemoryStorage::default();
    let mut vault = Vault::new(storage.clone());
    for at in 1..=1500 {
        let event = Event { at, answer: Some("x".repeat(300).into()), ..Event::of(Kind::Answer) };
        Queue::new(&mut vault).push(&Context::default(), event);
        assert!(bytes(&storage) <= MAX_QUEUE_BYTES);
    }
    let kept = moments(&mut vault);
    assert!(kept.len() > 600 && kept.iter().copied().eq(1501 - kept.len() as u64..=1500));
}

#[test]
fn moments_rise_across_tabs_whatever_the_clock_does() {
    let storage = MemoryStorage::default();
    let mut tabs = [Vault::new(storage.clone()), Vault::new(storage)];
    for (turn, at) in [500, 500, 20, 900].into_iter().enumerate() {
        Queue::new(&mut tabs[turn % 2]).push(&Context::default(), Event { at, ..Event::of(Kind::Undo) });
    }
    assert_eq!(moments(&mut tabs[0]), [500, 501, 502, 900]);
}

#[test]
fn records_give_way_to_a_save_when_storage_is_full() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(2));
    phone.solve();
    phone.act(result::Action::Next);
    phone.storage.set_quota(Some(bytes(&phone.storage)));
    phone.release(phone.session().snapshot().legal[0], 500);
    assert_eq!(phone.game.save_trouble(), None);
    let position = phone.session().snapshot();
    phone.reload();
    assert_eq!(phone.session().snapshot(), position);
}

#[test]
fn a_study_still_yields_results_when_storage_is_blocked() {
    let mut phone = Phone::new(1);
    phone.storage.set_quota(Some(0));
    phone.join(&study_of(1));
    phone.solve();
    assert_eq!(phone.events(Kind::LevelComplete).len(), 1);
}
