//! One-tap release, and the one offer of it.

use pinbloom_core::level::link;
use pinbloom_shell::ReleaseMode;
use pinbloom_testkit::sample;

use super::with_setting;
use crate::board::MIX_GUARD_MILLIS;
use crate::board::gesture::LONG_PRESS_MILLIS;
use crate::journey::Player;
use crate::{Event, Input};

const OFFER: &str = "Release with one tap?";

fn on(name: &str) -> Player {
    with_setting("One tap", &link::write("", &sample(name), &[]))
}

#[test]
fn clean_moves_go_on_one_tap_with_no_lock_between_them() {
    let mut player = on("canopy");
    let solution = player.solution().unwrap();
    for (played, &pin) in solution.iter().enumerate() {
        assert_eq!((player.screen(), player.snapshot().pins.len()), ("ready", solution.len() - played));
        player.tap(pin);
    }
    assert!(player.snapshot().pins.is_empty());
}

#[test]
fn a_covered_pin_is_inspected_and_a_mixing_move_still_needs_its_warning() {
    let mut player = on("seedling");
    player.tap(1);
    assert_eq!((player.screen(), player.snapshot().pins.len()), ("inspecting", 9));

    let mut player = on("canopy");
    while player.mixing_pin().is_none() {
        player.tap(player.solution().unwrap()[0]);
    }
    let (pin, before) = (player.mixing_pin().unwrap(), player.snapshot());
    player.tap(pin);
    player.tap(pin);
    player.reads("it can never clear");
    assert_eq!(player.snapshot(), before);
    player.wait(MIX_GUARD_MILLIS);
    player.tap(pin);
    assert!(!player.snapshot().pins.contains(&pin));
}

#[test]
fn a_long_press_or_the_focus_previews_without_releasing() {
    for input in [Input::Press(4), Input::Focus(4)] {
        let mut player = on("seedling");
        player.send(Event::Own(input));
        player.wait(LONG_PRESS_MILLIS);
        player.wait(5000);
        player.send(Event::Own(Input::Lift));
        player.reads("Tap to release.");
        assert!(player.sees(4, "inspected"));
        assert_eq!(player.snapshot().pins.len(), 9);
        player.tap(4);
        assert_eq!(player.snapshot().trays[1], [4]);
    }
}

#[test]
fn the_three_ways_of_releasing_are_one_setting_that_survives_a_reload() {
    let mut player = Player::open("");
    assert_eq!(player.game.settings.release_mode(), ReleaseMode::TapTwice);
    let (one, hold) = (("One tap", ReleaseMode::OneTap), ("Hold", ReleaseMode::Hold));
    for (name, mode) in [one, hold, one, ("Tap twice", ReleaseMode::TapTwice), hold] {
        player.press(&["Settings", name, "Back"]);
        player.reload();
        assert_eq!(player.game.settings.release_mode(), mode);
    }
}

#[test]
fn it_is_offered_once_on_the_result_of_the_third_board() {
    let mut player = Player::open("#/level/flower-1");
    for board in 1..=4 {
        player.solve();
        assert_eq!(player.offers(OFFER), board == 3, "board {board}");
        player.press(&["Next"]);
    }
    player.follow("#/level/flower-3");
    player.solve();
    assert!(!player.offers(OFFER));
}

#[test]
fn taking_the_offer_changes_the_setting() {
    let mut player = Player::open("#/level/flower-3");
    player.solve();
    player.press(&[OFFER]);
    assert_eq!(player.another_tab("").game.settings.release_mode(), ReleaseMode::OneTap);
}
