//! No single press throws away an attempt or spends an ability.

use pinbloom_starbloom::game::Ability;
use pinbloom_starbloom::input::{Action, Offset, Pointer, Tool};
use pinbloom_starbloom::scenes::Input;

use super::support::{Tab, at, one_of_each_ability};

const QUESTION: &str = "Restart this level?";

#[test]
fn restart_asks_before_it_wipes_an_attempt_from_pause_or_the_intro() {
    for way_there in [Action::Pause, Action::Select(5)] {
        let storage = one_of_each_ability();
        let mut tab = Tab::playing(&storage, 5);
        let start = tab.snapshot();
        tab.make_a_move();
        let played = tab.snapshot();
        for action in [way_there, Action::Restart, Action::Restart] {
            tab.act(action);
        }
        assert!(tab.shows(QUESTION));
        tab.escape();
        assert!(!tab.shows(QUESTION));
        assert_eq!(Tab::open(&storage, "#/play/5").snapshot(), played);
        tab.act(Action::Restart);
        tab.act(Action::ConfirmRestart);
        assert_eq!((tab.game.screen(), tab.snapshot()), ("ready", start));
    }
}

#[test]
fn restart_asks_once_any_ability_is_spent_and_not_before() {
    for ability in Ability::ALL {
        let mut tab = Tab::playing(&one_of_each_ability(), 5);
        tab.act(Action::Pause);
        tab.act(Action::Restart);
        assert_eq!(tab.game.screen(), "ready");
        tab.act(Action::Arm(ability));
        tab.input(Input::Press(at(0, 0)));
        tab.act(Action::Pause);
        tab.act(Action::Restart);
        assert!(tab.shows(QUESTION), "{ability:?}");
    }
}

#[test]
fn pause_puts_down_an_ability_or_a_chosen_charm() {
    for ability in Ability::ALL.map(Some).into_iter().chain([None]) {
        let mut tab = Tab::playing(&one_of_each_ability(), 5);
        let before = tab.snapshot();
        let (from, to) = before.grid.moves().next().unwrap();
        match ability {
            Some(ability) => tab.act(Action::Arm(ability)),
            None => tab.input(Input::Press(from)),
        }
        tab.act(Action::Pause);
        tab.act(Action::Close);
        tab.input(Input::Press(to));
        assert_eq!(tab.snapshot(), before, "{ability:?}");
    }
}

#[test]
fn a_finger_already_on_the_board_does_not_spend_what_another_arms() {
    let mut tab = Tab::playing(&one_of_each_ability(), 5);
    let (before, at) = (tab.snapshot(), Offset { x: 50, y: 50 });
    tab.input(Input::Pointer(Pointer::Down { id: 1, tool: Tool::Finger, at, primary: true }));
    tab.act(Action::Arm(Ability::Comet));
    tab.input(Input::Pointer(Pointer::Up { id: 1, at }));
    assert_eq!(tab.snapshot(), before);
}
