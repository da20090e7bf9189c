//! Playing one board: previews, guards, and the ways back from a mistake.

use pinbloom_core::level::link;
use pinbloom_core::rules::MoveValidator;
use pinbloom_core::solver::{Reason, Solver};
use pinbloom_shell::App;
use pinbloom_testkit::sample;

use super::{on_sample, with_setting};
use crate::Event;
use crate::board::{Advice, HOLD_MILLIS, LOCK_MILLIS, MIX_GUARD_MILLIS};
use crate::journey::Player;

/// Plays well until a clean move would lose the game, makes that move, and returns its pin.
fn blunder(player: &mut Player) -> u16 {
    loop {
        let (puzzle, state) = (player.session().puzzle(), player.session().state());
        let loses = |&pin: &usize| !Solver::new(puzzle).winnable(&state.after(puzzle, pin)).unwrap();
        if let Some(pin) = MoveValidator::clean(puzzle, state).iter().find(loses) {
            let id = player.session().level.pin_id(pin);
            player.release(id);
            return id;
        }
        player.advance();
    }
}

fn play_to_dead_end(player: &mut Player) {
    while let Some(pin) = MoveValidator::clean(player.session().puzzle(), player.session().state()).first() {
        player.release(player.session().level.pin_id(pin));
    }
}

#[test]
fn one_tap_on_home_reaches_the_first_board() {
    let mut player = Player::open("");
    assert_eq!(player.controls().len(), 5);
    player.press(&["Play"]);
    assert_eq!((player.screen(), player.game.route().unwrap().as_str()), ("ready", "#/level/flower-1"));
}

#[test]
fn previews_say_what_will_happen() {
    let mut player = on_sample("seedling");
    player.tap(1);
    player.reads("Covered by the plate. Free that first.");
    player.tap(1);
    assert_eq!(player.snapshot().pins.len(), 9);
    player.tap(4);
    player.reads("Goes to the star tray. Tap again to release. Tray 2, slot 1.");
    player.tap(4);
    player.wait(LOCK_MILLIS);
    player.release(5);
    player.tap(6);
    player.reads("Joins the other triangle. Frees the plate and two pins under it. Tap again. Tray 1, slot 2.");
    player.tap(6);
    player.wait(LOCK_MILLIS);
    player.tap(7);
    player.reads("Makes three triangles.");

    let mut player = Player::open("#/level/flower-2");
    let start = player.snapshot();
    player.tap(*start.pins.iter().find(|pin| !start.legal.contains(pin)).unwrap());
    assert!(!player.markup().contains("Covered by the plate"), "a campaign plate is called what it looks like");
    player.reads("Covered by the ");

    let mut player = on_sample("canopy");
    player.tap(12);
    player.reads("Starts the triangles: three are free.");
}

#[test]
fn a_pin_tapped_during_the_lock_is_inspected_and_never_released() {
    const { assert!(LOCK_MILLIS <= 250) };
    let mut player = on_sample("seedling");
    for pin in [4, 4, 5, 5, 5] {
        player.tap(pin);
    }
    assert_eq!(player.screen(), "animating");
    player.wait(LOCK_MILLIS);
    assert_eq!((player.screen(), player.snapshot().pins.len()), ("inspecting", 8));
    assert_eq!(player.session().inspected(), player.session().level.pin_index(5).ok());
}

#[test]
fn a_mixing_move_counts_only_once_its_warning_has_shown() {
    let mut player = on_sample("canopy");
    // Once to mix the tray, and once more to add to it.
    for _ in 0..2 {
        let pin = player.reach_a_mixing_move();
        let before = player.snapshot();
        player.tap(pin);
        player.reads("it can never clear");
        assert!(player.markup().contains(r#"class=" alert">"#));
        player.wait(MIX_GUARD_MILLIS - 1);
        player.tap(pin);
        assert_eq!(player.snapshot(), before);
        player.wait(1);
        player.tap(pin);
        player.wait(LOCK_MILLIS);
        assert!(!player.snapshot().pins.contains(&pin));
    }
}

#[test]
fn rewind_returns_to_the_last_winnable_position_and_names_the_cause() {
    for name in ["sprout", "canopy", "conservatory"] {
        let mut player = on_sample(name);
        let culprit = blunder(&mut player);
        let winnable = player.session().game.history().len() - 1;
        play_to_dead_end(&mut player);
        player.reads("Dead end: every free pin would mix a tray.");
        assert!(player.offers("Restart"));
        player.press(&["Rewind"]);
        assert_eq!(player.session().game.history().len(), winnable);
        player.reads(" under the ");
        let Some(Advice::Rewound(mistake)) = player.session().advice else { panic!("no mistake is marked") };
        assert_eq!(player.session().level.pin_id(mistake.pin), culprit);
        let Reason::LeftWaiting(waiting) = mistake.reason else { panic!("a clean move mixes nothing") };
        assert!(player.session().state().covering(player.session().puzzle(), waiting.pin).contains(waiting.under));
        assert!(player.sees(culprit, "blamed") && player.sees(player.session().level.pin_id(waiting.pin), "ringed"));
        player.solve();
    }
}

#[test]
fn undoing_out_of_a_jam_counts_down_to_a_winnable_position() {
    let mut player = on_sample("canopy");
    player.jam();
    assert_eq!(player.screen(), "jammed");
    let names: Vec<String> = player.controls().into_iter().map(|control| control.0).collect();
    assert_eq!(names[names.len() - 3..], ["Rewind", "Restart", "Undo"]);
    assert!(!player.markup().contains("inert"), "nothing covers the position");
    player.press(&["Undo"]);
    let Some(Advice::StepsBack(steps @ 1..)) = player.session().advice else { panic!("one undo should not be enough") };
    for left in (1..=steps).rev() {
        player.reads(&format!("{left} more step"));
        assert!(player.solution().is_none() && player.offers("Rewind"));
        player.press(&["Undo"]);
    }
    player.reads("can be won again");
    assert!(player.solution().is_some() && !player.offers("Rewind"));
}

#[test]
fn hints_alone_solve_a_board_and_offer_rewind_when_it_is_lost() {
    let mut player = on_sample("conservatory");
    blunder(&mut player);
    player.press(&["Hint", "Rewind"]);
    while player.screen() == "ready" {
        player.press(&["Hint"]);
        let Some(Advice::Hint(pin)) = player.session().advice else { panic!("no pin is marked") };
        player.release(player.session().level.pin_id(pin));
    }
    assert_eq!(player.screen(), "bloom");
}

#[test]
fn on_a_draft_with_no_solution_hint_and_rewind_say_so_and_nothing_is_saved() {
    let mut player = Player::open(&link::write("", &sample("unsolvable"), &[]).replace("board", "draft"));
    player.press(&["Hint"]);
    player.reads("no solution at all");
    play_to_dead_end(&mut player);
    player.press(&["Rewind"]);
    player.reads("no solution at all");
    assert_eq!(player.stored(), []);
}

#[test]
fn a_hidden_dead_end_is_told_only_with_the_early_warning_on() {
    let link = link::write("", &sample("conservatory"), &[]);
    for (mut player, warned) in [(Player::open(&link), false), (with_setting("Early", &link), true)] {
        blunder(&mut player);
        assert_eq!(player.session().dead_end(), None);
        assert_eq!((player.offers("Rewind"), player.markup().contains("Dead end ahead")), (warned, warned));
    }
}

#[test]
fn moves_count_undone_releases_and_restart_asks_before_zeroing_them() {
    let mut player = Player::open("#/level/flower-2");
    player.press(&["Pause", "Restart"]);
    assert_eq!(player.screen(), "ready");
    player.advance();
    player.press(&["Undo"]);
    player.advance();
    player.reads("2 moves");
    player.press(&["Pause", "Restart", "Cancel", "Resume"]);
    player.reads("2 moves");
    player.press(&["Pause", "Restart", "Restart"]);
    player.reads("0 moves");
    assert_eq!(player.stored(), []);
}

#[test]
fn with_hold_to_confirm_only_a_whole_hold_releases() {
    let mut player = with_setting("Hold", &link::write("", &sample("seedling"), &[]));
    for _ in 0..2 {
        player.send(Event::Own(crate::Input::Press(4)));
        player.wait(HOLD_MILLIS - 1);
        player.send(Event::Own(crate::Input::Lift));
        player.wait(HOLD_MILLIS);
    }
    assert_eq!((player.screen(), player.snapshot().pins.len()), ("inspecting", 9));
    player.send(Event::Own(crate::Input::Press(4)));
    player.wait(HOLD_MILLIS);
    assert_eq!(player.snapshot().trays[1], [4]);
}

#[test]
fn back_pauses_from_every_state_of_play() {
    let mut player = on_sample("canopy");
    for (taps, state) in [(0, "ready"), (1, "inspecting"), (2, "animating")] {
        (0..taps).for_each(|_| player.tap(2));
        assert_eq!(player.screen(), state);
        player.send(Event::Back);
        assert_eq!(player.screen(), "pause");
        player.press(&["Settings", "Back", "Resume"]);
    }
    player.jam();
    player.send(Event::Back);
    player.press(&["Resume"]);
    assert_eq!(player.screen(), "jammed");
}

#[test]
fn the_bloom_can_be_skipped_or_shortened() {
    for (mut player, skips) in
        [(Player::open("#/level/flower-1"), true), (with_setting("Short bloom", "#/level/flower-1"), false)]
    {
        player.solution().unwrap().into_iter().for_each(|pin| player.release(pin));
        assert_eq!(player.screen(), "bloom");
        if skips {
            player.press(&["Skip"])
        } else {
            player.wait(1000)
        }
        assert_eq!(player.screen(), "result");
    }
}

#[test]
fn acceptance_10_no_timer_life_loss_interstitial_or_paid_recovery() {
    let mut player = Player::open("#/level/flower-5");
    player.advance();
    player.reads("1 move");
    let before = (player.markup(), player.stored());
    assert_eq!(player.game.deadline(), None);
    player.wait(30 * 24 * 3_600_000);
    assert_eq!((player.markup(), player.stored()), before);
    for _ in 0..20 {
        player.jam();
        player.press(&["Restart", "Restart"]);
        assert_eq!(player.screen(), "ready");
    }
    player.jam();
    player.press(&["Rewind", "Hint"]);
    player.solve();
    assert_eq!(player.game.progress, Default::default());
}
