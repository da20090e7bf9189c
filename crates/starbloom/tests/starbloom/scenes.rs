use pinbloom_shell::storage::MemoryStorage;
use pinbloom_shell::{App, Effect, Event};
use pinbloom_starbloom::audio::Cue;
use pinbloom_starbloom::game::{Ability, Level};
use pinbloom_starbloom::input::{Action, Offset, Pointer, Tool};
use pinbloom_starbloom::presentation::{Edit, Tier};
use pinbloom_starbloom::scenes::{Input, Output, View};

use super::support::{Tab, at};

#[test]
fn typed_events_lead_from_the_map_through_a_win_and_back() {
    let mut tab = Tab::open(&MemoryStorage::default(), "");
    assert!(tab.shows("Level 2, Bluebell Bank, locked") && tab.game.snapshot().is_none());
    tab.act(Action::Select(1));
    tab.act(Action::Play);
    tab.replay_win(1);
    assert_eq!(tab.game.screen(), "animating");
    tab.settle();
    assert!(tab.shows("Shears +2") && tab.has_sounded(Cue::Win { stars: 3 }));
    tab.act(Action::Map);
    assert_eq!(
        tab.events(),
        ["navigation:map", "level:selected", "level:started", "level:completed", "navigation:map"]
    );
    assert!(tab.shows("plot waking") && tab.shows("1 of 24 awake") && !tab.shows("Bluebell Bank, locked"));
}

#[test]
fn the_whole_grove_can_be_woken() {
    let mut tab = Tab::open(&MemoryStorage::default(), "");
    for level in Level::all() {
        tab.act(Action::Select(level.number));
        tab.act(Action::Play);
        tab.replay_win(level.number);
        tab.settle();
    }
    tab.act(Action::Map);
    assert!(tab.shows("The whole grove is awake"));
}

#[test]
fn running_out_of_moves_fails_the_level_and_costs_nothing() {
    let mut tab = Tab::playing(&MemoryStorage::default(), 24);
    let start = tab.snapshot();
    tab.play_to_the_end();
    tab.settle();
    assert_eq!(tab.events().last(), Some(&"level:failed"));
    tab.act(Action::Restart);
    assert_eq!((tab.game.screen(), tab.snapshot()), ("ready", start));
}

#[test]
fn a_link_to_no_level_opens_the_map_and_says_so() {
    for link in ["#/level/0", "#/level/99", "#/level/two", "#/play/-1", "#/daily/1"] {
        let tab = Tab::open(&MemoryStorage::default(), link);
        assert!(tab.game.screen() == "home" && tab.shows("names no level"), "{link}");
    }
    assert_eq!(Tab::open(&MemoryStorage::default(), "#/play/3").address(), "#/level/3");
}

#[test]
fn pause_holds_a_turn_at_any_beat_and_resume_finishes_it() {
    // Swap, recognise, resolve and score.
    for beats in 0..4 {
        let mut tab = Tab::playing(&MemoryStorage::default(), 5);
        tab.make_a_move();
        let after = tab.snapshot();
        (0..beats).for_each(|_| tab.send(Event::Tick));
        tab.escape();
        let paused = tab.game.render().0;
        tab.send(Event::Tick);
        assert!(!tab.swap(after.grid.moves().next().unwrap()));
        assert_eq!(tab.game.render().0, paused);
        tab.act(Action::Close);
        assert!(tab.game.deadline().is_some());
        tab.settle();
        assert_eq!((tab.game.screen(), tab.snapshot()), ("ready", after));
    }
}

#[test]
fn an_ability_is_earned_by_a_win_and_spent_once_without_a_move() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::playing(&storage, 1);
    tab.act(Action::Arm(Ability::Shears));
    tab.input(Input::Press(at(0, 0)));
    assert_eq!(tab.snapshot().score, 0);
    for _ in 0..2 {
        tab.replay_win(1);
        tab.act(Action::Restart);
        assert!(tab.shows("Shears, 2 left"));
    }
    let before = tab.snapshot();
    tab.act(Action::Arm(Ability::Shears));
    tab.escape();
    tab.act(Action::Arm(Ability::Shears));
    tab.input(Input::Press(at(0, 0)));
    assert_eq!(
        (tab.snapshot().grid.find(before.grid[at(0, 0)].id), tab.snapshot().moves_left),
        (None, before.moves_left)
    );
    assert!(Tab::open(&storage, &tab.address()).shows("Shears, 1 left"));
}

#[test]
fn a_paused_beat_has_no_deadline_and_then_runs_whole() {
    let mut tab = Tab::playing(&MemoryStorage::default(), 5);
    assert_eq!(tab.game.deadline(), None);
    tab.make_a_move();
    let length = tab.game.deadline().unwrap();
    tab.escape();
    assert_eq!(tab.game.deadline(), None);
    tab.now.ticks = 5000;
    tab.escape();
    assert_eq!(tab.game.deadline(), Some(5000 + length));
}

#[test]
fn only_leaving_the_map_by_a_button_adds_to_the_history() {
    let mut tab = Tab::open(&MemoryStorage::default(), "");
    for action in [Action::Select(1), Action::Play, Action::Select(2), Action::Map] {
        tab.act(action);
    }
    tab.send(Event::Link("#/level/3".into()));
    assert_eq!(tab.effects.iter().filter(|&effect| *effect == Effect::Visit).count(), 1);
}

#[test]
fn the_way_back_to_the_map_gives_up_the_entry_that_leaving_it_added() {
    let returns = |left_from_map| Some(Effect::Own(Output::ReturnedToMap { left_from_map }));
    let mut tab = Tab::open(&MemoryStorage::default(), "#/level/1");
    tab.act(Action::Map);
    assert_eq!(tab.effects.pop(), returns(false));
    for action in [Action::Select(1), Action::Play, Action::Select(2), Action::Map] {
        tab.act(action);
    }
    assert_eq!(tab.effects.pop(), returns(true));
    tab.act(Action::Select(1));
    tab.send(Event::Link("#/level/3".into()));
    tab.act(Action::Map);
    assert_eq!(tab.effects.pop(), returns(false));
}

#[test]
fn a_link_to_the_present_address_changes_nothing() {
    let mut tab = Tab::open(&MemoryStorage::default(), "#/");
    tab.act(Action::Guide);
    tab.send(Event::Link("https://example.test/starbloom/?from=chat#/".into()));
    assert_eq!((tab.game.screen(), tab.events()), ("settings", vec!["navigation:map"]));
}

#[test]
fn a_drag_redraws_the_charms_alone_and_only_when_they_move() {
    let mut tab = Tab::playing(&MemoryStorage::default(), 5);
    tab.input(Input::Pointer(Pointer::Down { id: 1, tool: Tool::Mouse, at: Offset { x: 250, y: 350 }, primary: true }));
    assert!(tab.game.view().unwrap().page.markup.is_some());
    let pull = Input::Pointer(Pointer::Move { id: 1, at: Offset { x: 290, y: 350 } });
    tab.input(pull);
    let View { page, changes, .. } = tab.game.view().unwrap();
    assert!(page.markup.is_none() && page.insets.is_empty());
    let moved = changes.iter().map(|change| (change.tier, change.slot, &change.edit));
    let placed = |style: &str| Edit::Attribute("style", style.into());
    assert!(
        moved.eq([
            (Tier::Charms, 20, &placed("translate:240% 300%")),
            (Tier::Charms, 21, &placed("translate:260% 300%"))
        ])
    );
    tab.input(pull);
    assert!(tab.game.view().is_none());
}
