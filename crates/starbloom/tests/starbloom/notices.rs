use pinbloom_shell::Effect;
use pinbloom_shell::storage::{KeyValue, MemoryStorage};
use pinbloom_starbloom::input::Action;

use super::support::Tab;

#[test]
fn news_is_shown_and_spoken_on_one_scene_and_follows_to_no_other() {
    let damaged = |key: &str, link: &str| {
        let storage = MemoryStorage::default();
        storage.set(key, "{").unwrap();
        Tab::open(&storage, link)
    };
    let mut knocking = Tab::open(&MemoryStorage::default(), "");
    knocking.act(Action::Knock(3));
    for (mut tab, news) in [
        (Tab::open(&MemoryStorage::default(), "#/level/99"), "That link names no level here."),
        (damaged("starbloom:progress", ""), "A save could not be read, and was set aside."),
        (damaged("starbloom:game:1", "#/play/1"), "A save could not be read, and was set aside."),
        (knocking, "Win level 2 to open level 3."),
    ] {
        assert!(tab.shows(news) && tab.effects.contains(&Effect::Announce(news.into())), "{news}");
        for action in [Action::Select(1), Action::Play, Action::Pause, Action::Map] {
            tab.act(action);
            assert!(!tab.shows(news), "{news} after {action:?}");
        }
    }
}

#[test]
fn every_scene_says_when_nothing_is_being_saved() {
    let storage = MemoryStorage::default();
    storage.set_quota(Some(0));
    let mut tab = Tab::open(&storage, "#/level/1");
    for action in [Action::Map, Action::Select(1), Action::Play] {
        tab.act(action);
        assert!(tab.shows("Not saving"), "{action:?}");
    }
    tab.replay_win(1);
    tab.settle();
    assert!(tab.game.screen() == "result" && tab.shows("Not saving"));
}
