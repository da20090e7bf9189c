//! The shelf, the unlock and the seed shop.

use pinbloom_shell::App;
use pinbloom_testkit::site::SITE;

use crate::Event;
use crate::journey::Player;
use crate::shop::{ITEMS, Kind};
use crate::view::root_classes;

/// At the Result of the campaign's `count`th board, having solved each in turn.
fn after(count: usize) -> Player {
    let mut player = Player::open("");
    for board in 0..count {
        player.press(&[if board == 0 { "Play" } else { "Next" }]);
        player.solve();
    }
    player
}

fn open_boards(player: &Player) -> Vec<usize> {
    (0..SITE.levels.len()).filter(|&index| player.game.campaign().is_open(index)).collect()
}

#[test]
fn three_unsolved_boards_are_always_open() {
    let mut player = Player::open("#/level/flower-2");
    assert_eq!(open_boards(&player), [0, 1, 2]);
    for solved in 1..10 {
        player.solve();
        assert_eq!(open_boards(&player), (0..3 + solved).collect::<Vec<_>>());
        player.press(&["Next"]);
    }
}

#[test]
fn a_locked_board_plays_by_link_and_changes_no_progress() {
    let mut player = Player::open(&format!("#/level/{}", SITE.lineup.boards[59].id));
    player.solve();
    player.reads("your shelf is unchanged");
    assert_eq!(player.stored_keys(), [pinbloom_shell::Settings::KEY]);
    player.press(&["Next"]);
    assert_eq!(player.game.route().unwrap(), "#/level/flower-1");
    player.follow("#/level/kite-fern-1");
    player.press(&["Pause", "Home", "Chapters"]);
    assert_eq!(player.game.chapter, 0);
}

#[test]
fn the_best_moves_are_kept() {
    let mut player = Player::open("");
    for (wasted, best) in [(2, 8), (1, 7), (3, 7)] {
        player.follow("#/level/flower-1");
        for _ in 0..wasted {
            player.advance();
            player.press(&["Undo"]);
        }
        player.solve();
        player.press(&["Shelf", "1, "]);
        player.reads(&format!("{best} best moves"));
    }
}

#[test]
fn a_locked_chapter_says_why() {
    let mut player = after(14);
    player.press(&["Shelf", "Chapter 2"]);
    player.reads("Solve 1 more board to open");
    player.reads("part of the full game");
    player.press(&["21, "]);
    assert_eq!(player.screen(), "shelf");
    player.press(&["Unlock", "Unlock", "Confirm", "Shelf", "Chapter 2"]);
    player.reads("Solve 1 more board to open");
    player.press(&["Back", "Continue"]);
    player.solve();
    assert!(player.game.campaign().is_open(20) && !player.game.campaign().is_open(40));
}

#[test]
fn a_tap_that_is_turned_down_says_why_and_the_words_stay_on_that_screen() {
    let mut player = after(1);
    player.press(&["Shelf", "5, "]);
    player.reads("to open that one");
    player.press(&["2 seeds"]);
    assert!(!player.markup().contains("to open that one"));
    player.press(&["Snail"]);
    player.reads("3 more seeds");
    player.send(Event::Back);
    assert!(!player.markup().contains("more seeds"));
}

#[test]
fn a_purchase_that_could_not_be_saved_says_so() {
    let mut player = Player::open("");
    player.press(&["Settings", "Full game", "Unlock"]);
    player.storage.set_quota(Some(0));
    player.press(&["Confirm"]);
    player.reads("Not saving");
}

#[test]
fn every_purchase_outcome_keeps_progress_and_the_whole_campaign_can_be_finished() {
    let mut player = after(20);
    let solves = player.game.progress.solves.clone();
    player.press(&["Next"]);
    player.reads("no money is taken");
    player.reads("40 more boards and 10 more automata");
    player.reads("$3.99");
    for (steps, outcome) in [
        (&["Restore"][..], "Nothing to restore"),
        (&["Try again", "Unlock", "Cancel"], "Purchase cancelled"),
        (&["Try again", "Unlock", "Simulate failure"], "Purchase failed"),
        (&["Try again", "Unlock", "Confirm"], "Unlocked"),
    ] {
        assert!(!player.game.campaign().is_open(20));
        player.press(steps);
        assert_eq!((player.screen(), &player.game.progress.solves), ("purchase-result", &solves));
        player.reads(outcome);
    }
    player.press(&["Shelf", "21, ", "Play"]);
    for _ in 20..60 {
        player.solve();
        player.press(&["Next"]);
    }
    let seeds = SITE.lineup.boards.iter().map(|board| board.pins / 3).sum();
    assert_eq!((player.screen(), player.game.progress.seeds()), ("shelf", seeds));
    assert!(
        ITEMS.iter().filter_map(|item| item.seeds).sum::<u32>() <= seeds,
        "the campaign alone should buy the whole shop"
    );

    player.press(&["Back", "Settings", "Reset", "Reset", "Settings", "Full game", "Restore"]);
    assert!(player.game.progress.owns("full-game"));
}

#[test]
fn every_solve_restores_a_further_stage() {
    for name in &SITE.lineup.automata {
        let mut player = Player::open(&format!("#/level/{name}-1"));
        let (_, boards) = player.game.campaign().restoration(name);
        player.reads("moves");
        let automaton = player.game.library.automaton(name);
        let stages: Vec<usize> = (0..=boards).map(|solved| automaton.restored(solved, boards)).collect();
        assert!(stages.is_sorted_by(|a, b| a < b) && stages[boards] == automaton.stages.len(), "{name}: {stages:?}");
    }
}

#[test]
fn each_solve_wakes_its_own_stage_and_keeps_it_and_the_last_wakes_all() {
    let mut player = Player::open("#/level/flower-1");
    let waking = |player: &Player| {
        let waking = player.game.waking(player.session());
        (waking.before, waking.after, waking.is_one_stage)
    };
    for solved in 0..5 {
        let expected = (solved, solved + 1, solved < 4);
        assert_eq!(waking(&player), expected, "under the plates");
        player.solve();
        assert_eq!(waking(&player), expected, "in the bloom");
        player.press(&["Next"]);
    }
    player.follow("#/level/flower-1");
    assert_eq!(waking(&player), (5, 5, false), "a replay");
    player.follow("#/level/kite-fern-1");
    assert_eq!(waking(&player), (0, 4, false), "a locked board");
}

#[test]
fn the_room_opens_at_the_automaton_in_hand_and_keeps_a_choice_while_browsing() {
    let mut player = after(6);
    let chosen = |player: &Player| super::room::chosen(&player.game).to_owned();
    player.press(&["Shelf"]);
    assert_eq!(chosen(&player), "moth");
    player.press(&["Flower", "2, ", "Back"]);
    assert_eq!(chosen(&player), "flower");
    player.press(&["Chapter 2"]);
    assert_eq!(chosen(&player), "orrery-vine");
    player.press(&["Back", "Chapters"]);
    assert_eq!(chosen(&player), "moth");
}

#[test]
fn seeds_buy_things_that_change_the_look_and_are_spent_once() {
    let for_seeds = |kind| ITEMS.iter().filter(|item| item.kind == kind && item.seeds > Some(0)).count();
    assert!(for_seeds(Kind::Palette) >= 4 && for_seeds(Kind::Decoration) >= 8);
    let mut player = after(5);
    let seeds = player.game.progress.seeds();
    let shop = seeds.to_string() + " seeds";
    player.press(&["Shelf", &shop]);
    let mut other = player.another_tab("");
    other.press(&["Chapters", &shop]);

    player.press(&["Snail", "Meadow", "Cat"]);
    other.press(&["Meadow", "Toadstools"]);
    assert_eq!(
        (other.game.progress.seeds(), &other.game.progress.owned[..]),
        (seeds - 20, &["snail".into(), "meadow".into()][..])
    );
    assert!(root_classes(&player.game).contains("palette-meadow"));
    player.press(&["Back"]);
    assert!(player.markup().contains("decor-snail.svg"));
    player.press(&[&(seeds - 20).to_string(), "Snail", "Back"]);
    assert!(!player.markup().contains("decor-snail.svg"));
}

#[test]
fn a_broken_config_is_named_on_the_offer() {
    let mut player = Player::launching(Default::default(), Default::default());
    player.damaged = Some("./config.json");
    player.follow("");
    player.press(&["Settings", "Full game"]);
    player.reads("config.json cannot be read: expected value at line 1");
}
