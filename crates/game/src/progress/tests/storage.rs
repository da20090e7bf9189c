//! Reloads, and storage that is full, damaged or newer.

use pinbloom_shell::storage::{KeyValue, MemoryStorage};
use pinbloom_testkit::fixture;

use super::{picked, under_way};
use crate::journey::Player;
use crate::progress::Medal;

const GAME: &str = "pinbloom:board:flower-6";
const PROGRESS: &str = "pinbloom:progress";

#[test]
fn a_reload_after_any_move_resumes_the_position_and_its_undo_history() {
    let mut player = Player::open("#/level/flower-5");
    let mut positions = vec![player.snapshot()];
    for pin in player.solution().unwrap().split_last().unwrap().1 {
        player.tap(*pin);
        player.tap(*pin);
        assert_eq!(player.screen(), "animating");
        positions.push(player.snapshot());
        player.reload();
        player.reads("Saved today at Time 43200000.");
        player.press(&["Resume"]);
    }
    while let Some(position) = positions.pop() {
        assert_eq!(player.snapshot(), position);
        player.press(&["Undo"]);
        player.reload();
        if positions.len() > 1 {
            player.press(&["Resume"]);
        }
    }
}

#[test]
fn seeds_are_banked_once_whenever_the_page_reloads() {
    for wait in [0, 100, 300, 1500, 3000] {
        let mut player = Player::open("#/level/flower-1");
        while player.snapshot().pins.len() > 1 {
            player.advance();
        }
        let last = player.snapshot().pins[0];
        player.tap(last);
        player.tap(last);
        player.wait(wait);
        player.reload();
        assert_eq!((player.screen(), player.game.progress.seeds()), ("result", 2));
        player.reads("+2");
        player.follow("#/level/flower-1");
        player.solve();
        assert_eq!(player.game.progress.seeds(), 2);
    }
}

#[test]
fn a_reload_on_a_result_shows_it_again_and_a_copy_of_its_address_does_not() {
    let linked = pinbloom_core::level::link::write("", &pinbloom_testkit::sample("seedling"), &[]);
    for link in ["#/level/flower-6", "#/level/kite-fern-1", &linked] {
        let mut player = Player::open(link);
        player.advance();
        player.press(&["Undo"]);
        player.solve();
        let (page, stored) = (player.fresh_markup(), player.stored());
        assert_eq!(player.another_tab(link).screen(), "ready");
        player.reload();
        assert_eq!((player.fresh_markup(), player.stored()), (page, stored));
    }
}

#[test]
fn each_board_keeps_its_own_game_and_continue_finds_the_latest() {
    let mut player = under_way();
    let second = player.snapshot();
    player.follow("#/level/flower-3");
    player.advance();
    let third = player.snapshot();
    player.follow("#/level/flower-6");
    assert_eq!((player.screen(), player.snapshot()), ("resume", second));
    player.follow("");
    player.press(&["Continue"]);
    assert_eq!((player.screen(), player.snapshot()), ("resume", third));
}

#[test]
fn when_storage_fills_play_goes_on_and_the_last_good_save_survives() {
    let mut player = under_way();
    let (saved, position) = (player.stored(), player.snapshot());
    player.storage.set_quota(Some(0));
    player.advance();
    player.reads("Not saving");
    player.press(&["Pause", "Home"]);
    player.reads("Leave without saving?");
    player.press(&["Cancel", "Resume"]);
    player.solve();
    assert_eq!((player.game.progress.solves.len(), player.stored()), (2, saved));
    assert_eq!(player.another_tab("#/level/flower-6").snapshot(), position);

    player.storage.set_quota(None);
    player.press(&["Next"]);
    player.advance();
    assert!(!player.markup().contains("Not saving"));
    assert_eq!(player.another_tab("").game.progress.solves.len(), 2);
}

#[test]
fn blocked_storage_is_announced_before_the_first_move() {
    let storage = MemoryStorage::default();
    storage.set_quota(Some(0));
    let mut player = Player::on(storage, "", Default::default());
    player.reads("Not saving");
    player.press(&["Play"]);
    player.solve();
}

#[test]
fn an_unusable_save_is_set_aside_and_costs_only_what_it_held() {
    let good = under_way().storage.get(GAME).unwrap();
    let truncations = (0..good.len()).step_by(7).map(|length| good[..length].to_owned());
    let edits = [
        ("\"pins\":[", "\"pins\":[999,"),
        ("\"rules\":\"", "\"rules\":\"edited"),
        ("\"moves\":2", "\"moves\":0"),
        ("\"moves\":2", "\"moves\":-2"),
    ];
    for bad in truncations.chain(edits.map(|(from, to)| good.replace(from, to))).chain(["null".into(), "[]".into()]) {
        let mut player = under_way();
        player.storage.set(GAME, &bad).unwrap();
        player.reload();
        assert_eq!((player.screen(), player.session().tally.moves), ("ready", 0), "{bad}");
        player.reads("set aside");
        player.advance();
        assert_eq!(player.storage.get("pinbloom:set-aside:1:board:flower-6"), Some(bad));
        assert_eq!(player.game.progress.seeds(), 2);
    }
}

#[test]
fn the_shelf_survives_damage_to_its_own_record() {
    let mut player = under_way();
    player.storage.set(PROGRESS, "{\"version\":1,\"da").unwrap();
    player.reload();
    assert_eq!((player.screen(), player.game.progress.seeds()), ("resume", 2));
}

#[test]
fn saves_from_a_newer_version_are_never_overwritten() {
    const NEWER: &str = r#"{"version":2,"anything":true}"#;
    let keys = [GAME, PROGRESS, "pinbloom:settings"];
    let mut player = under_way();
    keys.iter().for_each(|key| player.storage.set(key, NEWER).unwrap());
    player.reload();
    player.advance();
    player.press(&["Pause", "Settings", "Large text"]);
    player.reads("a newer version made this save");
    player.press(&["Back", "Resume"]);
    player.solve();
    assert_eq!(player.game.progress.solves.len(), 2);
    assert!(keys.iter().all(|key| player.storage.get(key).unwrap() == NEWER));
}

#[test]
fn reset_asks_first_and_touches_only_progress() {
    let mut player = under_way();
    let others = ["another-app:save", "pinbloom:workbench:draft", "starbloom:progress"];
    others.iter().for_each(|key| player.storage.set(key, "kept").unwrap());
    player.press(&["Pause", "Settings", "Reset", "Cancel"]);
    assert_eq!(player.game.progress.seeds(), 2);
    player.press(&["Reset", "Reset"]);
    assert_eq!((player.screen(), player.game.progress.seeds()), ("home", 0));
    assert_eq!(player.stored().iter().map(|(key, _)| key).collect::<Vec<_>>(), others);
}

#[test]
fn the_first_format_of_every_save_opens_whole() {
    let records: std::collections::BTreeMap<String, serde_json::Value> =
        serde_json::from_str(&fixture("formats/saves-1.json")).unwrap();
    let stored = MemoryStorage::default();
    records.iter().for_each(|(key, record)| stored.set(key, &record.to_string()).unwrap());
    let mut imported = Player::open("");
    imported.press(&["Settings"]);
    imported.send(picked(fixture("formats/progress-export-1.txt").as_bytes()));
    for storage in [stored, imported.storage] {
        let player = Player::on(storage, fixture("formats/saves-1-link.txt").trim(), imported.now);
        let (progress, settings) = (&player.game.progress, &player.game.settings);
        assert_eq!((player.screen(), player.snapshot().trays), ("resume", vec![vec![5], vec![4], vec![]]));
        assert_eq!((player.session().tally.moves, player.session().tally.undos), (3, 1));
        assert_eq!((progress.seeds(), progress.palette.as_str(), progress.owns("full-game")), (1, "meadow", true));
        assert_eq!(progress.best("daily/2027-03-09").unwrap().medal(), Medal::Silver);
        assert_eq!(
            (settings.chimes_volume, settings.reduced_motion, settings.vision.name()),
            (30, Some(true), "tritanopia")
        );
    }
}

#[test]
fn a_save_from_any_time_has_a_resume_card() {
    // Natively a date is its style and its milliseconds. The calendar ends with the year 9999.
    let last_day = 253_402_214_400_000_u64;
    for (time, shown) in [(0, 0), (u64::from(u32::MAX) << 26, last_day), (u64::MAX, last_day)] {
        let mut player = under_way();
        let saved = player.storage.get(GAME).unwrap();
        player.storage.set(GAME, &saved.replace(&player.session().saved_at.to_string(), &time.to_string())).unwrap();
        player.reload();
        player.reads(&format!("Saved DayAndMonth {shown} at"));
    }
}
