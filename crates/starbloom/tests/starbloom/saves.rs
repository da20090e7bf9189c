use pinbloom_shell::Settings;
use pinbloom_shell::storage::{KeyValue, MemoryStorage, Vault};
use pinbloom_starbloom::game::{Ability, Progress, SavedGame, Status};
use pinbloom_starbloom::input::{Action, MotionChoice, Setting};

use super::support::Tab;

const GAME: &str = include_str!("../../../../tests/fixtures/formats/starbloom-game-1.json");
const PROGRESS: &str = include_str!("../../../../tests/fixtures/formats/starbloom-progress-1.json");
const GAME_KEY: &str = "starbloom:game:8";

fn holding(key: &str, text: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.set(key, text).unwrap();
    storage
}

#[test]
fn frozen_formats_still_load_and_are_still_what_is_written() {
    assert_eq!(Vault::seal(&Vault::open::<SavedGame>(GAME).unwrap()), GAME.trim());
    let game = Tab::open(&holding(GAME_KEY, GAME), "#/play/8").snapshot();
    assert_eq!((game.status, game.moves_left), (Status::Playing, 13));

    let progress: Progress = Vault::open(PROGRESS).unwrap();
    assert_eq!(Vault::seal(&progress), PROGRESS.trim());
    assert_eq!((progress.stars(), Ability::ALL.map(|ability| progress.inventory().count(ability))), (4, [1, 1, 0]));
}

#[test]
fn a_reload_mid_cascade_resumes_on_the_settled_board_and_plays_on_the_same() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::playing(&storage, 5);
    tab.make_a_move();
    let mut reloaded = Tab::open(&storage, &tab.address());
    assert_eq!((tab.game.screen(), reloaded.game.screen()), ("animating", "ready"));
    tab.make_a_move();
    reloaded.make_a_move();
    assert_eq!(reloaded.snapshot(), tab.snapshot());
    assert_eq!(Tab::playing(&storage, 5).snapshot(), tab.snapshot());
}

#[test]
fn a_reload_during_the_winning_turn_keeps_the_win() {
    let storage = MemoryStorage::default();
    Tab::playing(&storage, 1).replay_win(1);
    let reloaded = Tab::open(&storage, "#/play/1");
    assert_eq!((reloaded.game.screen(), reloaded.snapshot().status), ("result", Status::Won));
    assert!(Tab::playing(&storage, 1).shows("Shears, 2 left"));
}

#[test]
fn a_damaged_game_is_set_aside_and_the_level_starts_afresh() {
    let changed = |pointer: &str, value: serde_json::Value| {
        let mut game: serde_json::Value = serde_json::from_str(GAME).unwrap();
        *game.pointer_mut(pointer).unwrap() = value;
        game.to_string()
    };
    let poppies = (1..=6).map(|id| serde_json::json!({"id": id, "color": "poppy", "special": null})).collect();
    for text in [
        GAME[..200].to_string(),
        changed("/data/board/grid/0", poppies),
        changed("/data/board/grid/6/0/color", serde_json::Value::Null),
        changed("/data/board/next_id", 3.into()),
        changed("/data/board/colors", 9.into()),
        changed("/data/board/blight/0/0", 7.into()),
        changed("/data/score", u32::MAX.into()),
    ] {
        let storage = holding(GAME_KEY, &text);
        let tab = Tab::open(&storage, "#/play/8");
        assert!(tab.snapshot().score == 0 && tab.shows("set aside"));
        assert_eq!(storage.get("starbloom:set-aside:1:game:8"), Some(text));
    }
}

#[test]
fn full_storage_says_so_plays_on_and_recovers() {
    let storage = MemoryStorage::default();
    storage.set_quota(Some(0));
    assert!(Tab::open(&storage, "").shows("Not saving"));
    let mut tab = Tab::playing(&storage, 1);
    tab.replay_win(1);
    tab.settle();
    tab.act(Action::Restart);
    assert!(tab.shows("Not saving") && tab.shows("Shears, 2 left"));
    storage.set_quota(None);
    tab.make_a_move();
    assert!(!tab.shows("Not saving") && Tab::open(&storage, "").shows("1 of 24 awake"));
}

#[test]
fn a_newer_save_is_left_alone() {
    let newer = r#"{"version":2,"data":{}}"#;
    let storage = holding(GAME_KEY, newer);
    let mut tab = Tab::playing(&storage, 8);
    tab.make_a_move();
    assert!(tab.shows("Not saving"));
    assert_eq!(storage.get(GAME_KEY).as_deref(), Some(newer));
}

#[test]
fn a_reload_on_a_result_shows_the_same_card() {
    let card = |tab: &Tab| tab.game.render().0.split_once("class=\"card\"").unwrap().1.to_string();
    let storage = MemoryStorage::default();
    let reload = |mut tab: Tab| {
        tab.settle();
        let reloaded = Tab::open(&storage, &tab.address());
        assert_eq!(card(&reloaded), card(&tab));
        reloaded
    };
    for is_first_win in [true, false] {
        let mut tab = Tab::playing(&storage, 1);
        tab.replay_win(1);
        let mut tab = reload(tab);
        assert_eq!(tab.shows("Shears +2"), is_first_win);
        tab.act(Action::Map);
        assert_eq!(tab.shows("plot waking"), is_first_win);
    }
    let mut tab = Tab::playing(&storage, 24);
    tab.play_to_the_end();
    let tab = reload(tab);
    assert!(tab.shows("Out of moves") && tab.shows("Shears, 2 left"));
}

#[test]
fn a_setting_changes_the_shared_record_and_nothing_else_in_it() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::open(&storage, "");
    let mut theirs = Settings::default();
    theirs.zoom = true;
    Vault::new(storage.clone()).write(Settings::KEY, &theirs);
    tab.act(Action::Set(Setting::Motion(MotionChoice::Reduced)));
    theirs.reduced_motion = Some(true);
    assert_eq!(Settings::load(&mut Vault::new(storage)), theirs);
}
