//! Two tabs on one storage. A frozen tab hears of no change, so most of these send it none.

use pinbloom_shell::Event;
use pinbloom_shell::storage::{KeyValue, MemoryStorage};
use pinbloom_starbloom::game::{Ability, Status};
use pinbloom_starbloom::input::{Action, Offset, Pointer, Tool};
use pinbloom_starbloom::scenes::Input;

use super::support::{Tab, at, one_of_each_ability};

#[test]
fn whatever_wakes_an_idle_tab_it_takes_up_the_newer_game_and_writes_nothing() {
    let (from, to) = Tab::playing(&MemoryStorage::default(), 24).snapshot().grid.moves().next().unwrap();
    let down = Pointer::Down { id: 1, tool: Tool::Finger, at: Offset::default(), primary: true };
    for (earlier, waking) in [
        (None, Event::StorageChanged),
        (None, Event::Visible(true)),
        (None, Event::Own(Input::Swap(from, to))),
        (None, Event::Own(Input::Pointer(down))),
        (None, Event::Act(Action::Arm(Ability::Comet))),
        (Some(Event::Own(Input::Press(from))), Event::Own(Input::Press(to))),
        (Some(Event::Act(Action::Arm(Ability::Comet))), Event::Own(Input::Press(to))),
        (Some(Event::Act(Action::Pause)), Event::Act(Action::Restart)),
        (Some(Event::Act(Action::Select(24))), Event::Act(Action::Play)),
    ] {
        let (storage, case) = (one_of_each_ability(), format!("{waking:?}"));
        let [mut idle, mut busy] = [24, 24].map(|number| Tab::playing(&storage, number));
        earlier.into_iter().for_each(|event| idle.send(event));
        (0..13).for_each(|_| busy.make_a_move());
        let records = || ["starbloom:game:24", "starbloom:progress"].map(|key| storage.get(key));
        let before = records();
        idle.send(waking);
        assert_eq!((idle.snapshot(), records()), (busy.snapshot(), before), "{case}");
        assert!(idle.shows("Another tab"), "{case}");
    }
}

#[test]
fn a_yes_to_restart_does_not_wipe_moves_made_since_the_question() {
    let storage = MemoryStorage::default();
    let mut asking = Tab::playing(&storage, 24);
    asking.make_a_move();
    asking.act(Action::Pause);
    asking.act(Action::Restart);
    let mut busy = Tab::playing(&storage, 24);
    busy.make_a_move();
    asking.act(Action::ConfirmRestart);
    assert_eq!(Tab::open(&storage, "#/play/24").snapshot(), busy.snapshot());
}

#[test]
fn an_old_loss_neither_restarts_nor_rescues_over_a_newer_attempt() {
    for action in [Action::Restart, Action::Arm(Ability::Shears)] {
        let storage = one_of_each_ability();
        let mut idle = Tab::playing(&storage, 24);
        idle.play_to_the_end();
        idle.settle();
        let mut busy = Tab::playing(&storage, 24);
        busy.make_a_move();
        idle.act(action);
        idle.input(Input::Press(at(0, 0)));
        assert_eq!([idle.snapshot(), Tab::open(&storage, "#/play/24").snapshot()], [busy.snapshot(), busy.snapshot()]);
    }
}

#[test]
fn a_win_in_another_tab_ends_the_game_in_this_one() {
    let storage = MemoryStorage::default();
    let [mut idle, mut busy] = [1, 1].map(|number| Tab::playing(&storage, number));
    busy.replay_win(1);
    idle.input(Input::Press(at(0, 0)));
    assert!(idle.snapshot().status == Status::Won && idle.shows("Shears +2"));
}

#[test]
fn a_move_that_could_not_be_saved_gives_way_to_a_later_one_that_was() {
    let storage = MemoryStorage::default();
    let [mut idle, mut busy] = [24, 24].map(|number| Tab::playing(&storage, number));
    storage.set_quota(Some(0));
    idle.make_a_move();
    storage.set_quota(None);
    (0..3).for_each(|_| busy.make_a_move());
    idle.send(Event::StorageChanged);
    assert_eq!(idle.snapshot(), busy.snapshot());
}

#[test]
fn two_tabs_keep_both_wins_and_cannot_spend_one_ability_twice() {
    let storage = one_of_each_ability();
    let mut tabs = [5, 6].map(|number| Tab::playing(&storage, number));
    tabs.iter_mut().for_each(|tab| tab.act(Action::Arm(Ability::Shears)));
    tabs.iter_mut().for_each(|tab| tab.input(Input::Press(at(0, 0))));
    assert_eq!(tabs.each_ref().map(|tab| tab.snapshot().score > 0), [true, false]);
    for (tab, number) in tabs.iter_mut().zip([5, 6]) {
        tab.act(Action::ConfirmRestart);
        tab.replay_win(number);
    }
    assert!(Tab::open(&storage, "").shows("5 of 24 awake"));
}
