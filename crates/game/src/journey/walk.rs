//! A seeded random walk over every control finds no dead end, loses no progress, and leaves a mounted board as
//! a fresh drawing would be.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::journey::Player;
use crate::{Action, Dialog, Event, navigation, settings};

/// Home is never more than a few steps away, by Back or by a button.
fn go_home(player: &mut Player) {
    for _ in 0..6 {
        if player.screen() == "home" {
            return;
        }
        if player.offers("Home") { player.press(&["Home"]) } else { player.send(Event::Back) }
    }
    panic!("no way home from {}", player.screen());
}

/// An action without its data.
fn kind_of(action: &Action) -> String {
    format!("{action:?}").split('(').take(2).collect()
}

fn step(player: &mut Player, dice: &mut Pcg32) {
    let on_board = matches!(player.screen(), "ready" | "inspecting");
    match dice.random_range(0..100) {
        0..2 => {
            let position = player.game.session.as_ref().map(|session| session.game.clone());
            let unfinished =
                position.as_ref().is_some_and(|game| !game.history().is_empty()) && player.session().reward.is_none();
            player.reload();
            if unfinished {
                player.press(&["Resume"]);
                assert_eq!(Some(player.session().game.clone()), position);
            }
        }
        2 => go_home(player),
        3 => player.follow(["#/level/flower-5", "#/daily", "#/board/broken"].choose(dice).unwrap()),
        4..8 => player.send(Event::Back),
        8..20 => player.wait(dice.random_range(0..2500)),
        20 if on_board && player.mixing_pin().is_some() => player.jam(),
        20..60 if on_board && player.solution().is_some() => {
            let pin = player.solution().unwrap()[0];
            player.tap(pin);
            player.tap(pin);
            player.wait(dice.random_range(0..800));
        }
        _ => {
            let mut controls = player.controls();
            assert!(!controls.is_empty(), "{} has no controls", player.screen());
            let resetting = player.game.dialog == Some(Dialog::Reset);
            controls.retain(|(_, action)| !(resetting && *action == settings::Action::ConfirmReset.into()));
            // That screen is the kit's, and this walk has none.
            controls.retain(|(_, action)| *action != navigation::Action::OpenLink.into());
            // Choosing a kind first keeps thirty pins from crowding out one Pause.
            let mut kinds: Vec<String> = controls.iter().map(|(_, action)| kind_of(action)).collect();
            kinds.dedup();
            let kind = kinds.choose(dice).unwrap();
            controls.retain(|(_, action)| kind_of(action) == *kind);
            player.send(Event::Act(controls.choose(dice).unwrap().1));
        }
    }
}

#[test]
fn a_random_walk_meets_every_screen_and_never_loses_progress() {
    let mut seen = BTreeSet::new();
    for seed in 0..8 {
        let (mut player, mut dice) = (Player::open(""), Pcg32::seed_from_u64(seed));
        for turn in 0..2500 {
            let before = player.game.progress.clone();
            step(&mut player, &mut dice);
            seen.insert(player.screen());
            if turn % 25 == 0 {
                assert!(player.markup() == player.fresh_markup(), "seed {seed}: the page has drifted by turn {turn}");
            }
            let now = &player.game.progress;
            assert!(
                before.solves.iter().all(|solve| now.best(&solve.board).is_some_and(|best| best.moves <= solve.moves)),
                "seed {seed}"
            );
            assert!(before.owned.iter().all(|name| now.owns(name)), "seed {seed}");
        }
        assert_eq!(player.another_tab("").game.progress, player.game.progress);
    }
    let expected = "animating bloom daily error home inspecting jammed pause preview purchase-result ready result resume settings shelf unlock";
    assert_eq!(seen.into_iter().collect::<Vec<_>>().join(" "), expected);
}
