//! Links into the game, good and bad, and loads that fail.

use pinbloom_core::level::link;
use pinbloom_shell::{App, Handover};
use pinbloom_testkit::{sample, valid};

use crate::Event;
use crate::journey::Player;

#[test]
fn a_shared_position_opens_with_its_history() {
    let mut sender = Player::open("#/level/flower-4");
    let start = sender.snapshot();
    sender.advance();
    sender.press(&["Pause", "Share"]);
    let mut friend = Player::open(&sender.shared().1);
    assert_eq!((friend.screen(), friend.snapshot()), ("ready", sender.snapshot()));
    friend.press(&["Undo"]);
    assert_eq!(friend.snapshot(), start);
    friend.solve();
    assert_eq!(friend.stored_keys(), [pinbloom_shell::Settings::KEY]);
}

#[test]
fn a_shared_solve_is_a_replay_to_step_through() {
    let mut sender = Player::open("#/level/flower-1");
    sender.solve();
    sender.press(&["Share"]);
    let mut friend = Player::open(&sender.shared().1);
    friend.press(&["Step"; 6]);
    assert_eq!(friend.session().game, sender.session().game);
}

#[test]
fn copied_is_said_only_when_it_was() {
    let mut player = Player::open("#/level/flower-1");
    player.press(&["Pause", "Share"]);
    player.send(Event::Handed(Handover::Failed));
    player.reads(&player.shared().1);
    assert!(!player.markup().contains("Copied"));
    player.press(&["Done"]);
    player.send(Event::Handed(Handover::Copied));
    player.reads("Copied");
}

#[test]
fn a_bad_link_names_its_cause_and_touches_no_save() {
    let good = link::write("", &sample("canopy"), &[]);
    let mut player = Player::open("#/level/flower-2");
    player.advance();
    let saved = player.stored();
    for (bad, cause) in [
        (good[..good.len() / 2].to_owned(), "cut short"),
        (good.replacen("board/A", "board/B", 1), "damaged"),
        (format!("#/board/{}", "A".repeat(20_000)), "too long"),
        (format!("#/board/{}", link::seal(&[200, 1, 2])), "newer version"),
        (link::write("", &sample("unsolvable"), &[]), "unsolvable"),
        (link::write("", &sample("canopy"), &[2, 2]), "impossible"),
        ("#/level/no-such-board".into(), "no board by the name"),
        ("#/daily/2027-02-29".into(), "not a real one"),
        ("#/elsewhere".into(), "leads nowhere"),
    ] {
        player.follow(&bad);
        assert_eq!(player.screen(), "error", "{cause}");
        player.reads(cause);
        player.press(&["Home"]);
        assert_eq!((player.screen(), player.stored()), ("home", saved.clone()));
    }
}

#[test]
fn links_survive_what_chat_apps_add() {
    for mangled in
        ["#/level/flower-2.", "#%2Flevel%2Fflower-2", "#/level/flower-2)", "?utm_source=chat#/level/flower-2?fbclid=1"]
    {
        assert_eq!(Player::open(mangled).game.route().unwrap(), "#/level/flower-2");
    }
}

#[test]
fn a_title_is_only_text_and_an_unknown_automaton_still_plays() {
    let mut file = sample("seedling").file().clone();
    (file.title, file.automaton) = ("<img src=x onerror=\"go()\">".into(), "gryphon".into());
    let mut player = Player::open(&link::write("", &valid(file), &[]));
    player.advance();
    player.reload();
    assert!(!player.markup().contains("<img"));
    player.press(&["Resume"]);
    player.solve();
    assert!(player.markup().contains("&lt;img") && !player.markup().contains("<img"));
}

#[test]
fn a_failed_load_can_be_retried_and_home_always_opens() {
    for (control, screen) in [("Chapters", "shelf"), ("Daily", "daily")] {
        let mut player = Player::open("");
        player.offline = true;
        player.press(&[control, "Retry", "Home", "Play"]);
        assert_eq!(player.screen(), "ready", "what was already loaded still plays");
        player.press(&["Pause", "Home", control]);
        player.offline = false;
        player.press(&["Retry"]);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn settings_needs_no_network() {
    let mut player = Player::open("");
    player.offline = true;
    player.press(&["Settings"]);
    assert_eq!(player.screen(), "settings");
}

#[test]
fn a_file_that_arrives_damaged_is_fetched_again_on_a_retry() {
    for (link, path) in [
        ("#/level/moth-1", "levels/moth-1.json"),
        ("#/level/moth-1", "automata/moth.json"),
        ("#/daily/2026-01-01", "daily/00.bin"),
    ] {
        let mut player = Player::open("");
        player.damaged = Some(path);
        player.follow(link);
        assert_eq!(player.screen(), "error", "{path}");
        player.damaged = None;
        player.press(&["Retry"]);
        assert!(player.offers("Pause") || player.offers("Play"), "{path}");
    }
}
