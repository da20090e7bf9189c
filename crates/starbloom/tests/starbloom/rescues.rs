//! Abilities at the end of a game.

use pinbloom_shell::storage::{MemoryStorage, Vault};
use pinbloom_starbloom::game::{Ability, GameController, Objective, SavedGame, Status};
use pinbloom_starbloom::input::Action;
use pinbloom_starbloom::scenes::Input;

use super::support::{Tab, at, level, one_of_each_ability};

const OFFER: &str = "may still win it";

/// Level 1 while its last move plays, which leaves it this many points short.
fn falling_short(storage: &MemoryStorage, points: u32) -> Tab {
    let [Objective::Score(goal)] = level(1).objectives[..] else { panic!("Level 1 wants a score") };
    let mut game = GameController::new(level(1));
    let (start, (from, to)) = (game.save(), game.board().grid().moves().next().unwrap());
    game.swap(from, to);
    let saved = SavedGame { score: goal - points - game.tally().score, moves_left: 1, ..start };
    Vault::new(storage.clone()).write(&SavedGame::key(level(1)), &saved);
    let mut tab = Tab::open(storage, "#/play/1");
    assert!(tab.swap((from, to)));
    assert_eq!((tab.game.screen(), tab.snapshot().status), ("animating", Status::Lost));
    tab
}

#[test]
fn an_ability_rescues_a_level_when_armed_during_the_last_move_or_from_the_loss() {
    for ability in [Ability::Shears, Ability::Comet] {
        for waits_for_the_loss in [false, true] {
            let storage = one_of_each_ability();
            let mut tab = falling_short(&storage, 20);
            if waits_for_the_loss {
                tab.settle();
                assert!(tab.shows("You were 20 points short.") && tab.shows(OFFER));
            }
            tab.act(Action::Arm(ability));
            tab.settle();
            assert_eq!(tab.game.screen(), "ready");
            tab.input(Input::Press(at(0, 0)));
            tab.settle();
            assert_eq!((tab.events().last(), tab.snapshot().moves_left), (Some(&"level:completed"), 0));
            assert_eq!(Tab::open(&storage, "#/play/1").snapshot().status, Status::Won);
        }
    }
}

#[test]
fn a_rescue_that_is_put_away_costs_nothing_and_allows_no_swap() {
    let mut tab = falling_short(&one_of_each_ability(), 20);
    tab.settle();
    for way_out in [&[Action::Arm(Ability::Shears)][..], &[Action::PutDown], &[Action::Pause, Action::Close]] {
        tab.act(Action::Arm(Ability::Shears));
        assert!(!tab.swap(tab.snapshot().grid.moves().next().unwrap()));
        way_out.iter().for_each(|&action| tab.act(action));
        assert!(tab.game.screen() == "result" && tab.shows("Shears, 1 left"));
    }
}

#[test]
fn only_an_ability_that_is_held_and_clears_charms_is_offered() {
    let mut tab = Tab::playing(&one_of_each_ability(), 24);
    tab.play_to_the_end();
    tab.act(Action::Arm(Ability::Breeze));
    tab.settle();
    assert!(tab.game.screen() == "result" && !tab.shows("Breeze"));
    for (ability, name) in [(Ability::Shears, "Shears"), (Ability::Comet, "Comet")] {
        assert!(tab.shows(OFFER) && tab.shows(name));
        tab.act(Action::Arm(ability));
        tab.input(Input::Press(at(0, 0)));
        tab.settle();
        assert!(tab.shows("Out of moves") && !tab.shows(name));
    }
    assert!(!tab.shows(OFFER));
}

#[test]
fn no_ability_is_offered_once_the_level_is_won() {
    let mut tab = Tab::playing(&one_of_each_ability(), 5);
    tab.replay_win(5);
    assert_eq!(tab.game.render().0.matches(" disabled").count(), Ability::ALL.len());
    tab.act(Action::Arm(Ability::Comet));
    tab.settle();
    assert_eq!(tab.game.screen(), "result");
}
