//! Boards that have left the campaign take nothing with them.

use std::collections::BTreeMap;

use pinbloom_shell::storage::{KeyValue, MemoryStorage};
use pinbloom_shell::{App, Moment};
use pinbloom_testkit::fixture;
use pinbloom_testkit::site::SITE;

use crate::journey::Player;

const SEEDS: u32 = 81;

/// Sixteen boards of the first release solved, and seven moves made on `songbird-4`.
fn from_first_release() -> Player {
    let records: BTreeMap<String, serde_json::Value> =
        serde_json::from_str(&fixture("formats/saves-1-campaign.json")).unwrap();
    let storage = MemoryStorage::default();
    records.iter().for_each(|(key, record)| storage.set(key, &record.to_string()).unwrap());
    Player::on(storage, "", Moment { unix: 1_804_690_000_000, ..Moment::default() })
}

#[test]
fn a_save_from_the_first_release_keeps_its_shelf_chapters_seeds_and_position() {
    let mut player = from_first_release();
    assert_eq!(player.game.progress.seeds(), SEEDS);
    assert_eq!(player.game.campaign().lock(1), None);
    player.press(&["Chapters"]);
    for words in ["16 of 20 solved", "Flower: Alive", "Watering Can: Alive", "Songbird: 3 of 4", "decor-snail"] {
        assert!(player.markup().contains(words), "{words}");
    }

    player.press(&["Back", "Continue"]);
    assert_eq!((player.screen(), player.game.route().unwrap()), ("resume", "#/level/songbird-4".into()));
    player.press(&["Resume"]);
    let session = player.session();
    assert_eq!((session.game.history().len(), session.tally.moves, session.tally.undos), (7, 9, 2));
    player.solve();
    player.reads("The songbird sings");
    player.press(&["Next"]);
    assert_eq!(player.session().board, SITE.lineup.boards[17].id);
}

#[test]
fn a_successor_earns_its_own_seeds_but_no_second_stage() {
    let mut player = from_first_release();
    let board = &SITE.lineup.boards[13];
    player.follow(&format!("#/level/{}", board.id));
    player.solve();
    assert_eq!(player.game.progress.seeds(), SEEDS + board.par().seeds);
    assert_eq!(player.game.campaign().restoration("songbird"), (3, 4));
    assert!(!player.markup().contains("3 of 4"));
}

#[test]
fn every_retired_board_opens_by_its_link_and_resumes() {
    for level in &SITE.retired {
        let mut player = Player::open(&format!("#/level/{}", level.file().id));
        player.advance();
        player.reload();
        assert_eq!((player.screen(), &player.session().level), ("resume", level));
    }
}
