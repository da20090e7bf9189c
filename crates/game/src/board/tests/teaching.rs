//! What a hint says and rings, and the one explanation of a shared tray.

use pinbloom_core::level::Level;
use pinbloom_testkit::site::SITE;

use super::on_sample;
use crate::board::Advice;
use crate::journey::Player;

const SHARING: &str = "A shared tray takes";

fn hinted(player: &mut Player) -> usize {
    player.press(&["Hint"]);
    let Some(Advice::Hint(pin)) = player.session().advice else { panic!("no pin is marked") };
    pin
}

#[test]
fn the_first_hint_on_the_lesson_in_undoing_is_about_its_shared_tray() {
    let mut player = Player::open("#/level/flower-8");
    let pin = hinted(&mut player);
    let puzzle = player.session().puzzle();
    assert!(puzzle.shares_tray(puzzle.color(pin)));
    let id = player.session().level.pin_id(pin);
    assert!(player.sees(id, "suggested"));
    player.reads("Give the tray to the ");
}

#[test]
fn every_hint_gives_a_reason_and_keeps_the_board_winnable() {
    let reasons = ["makes three", "have the tray", "Give the tray", "helps free", "is safe"];
    let mut given = reasons.map(|_| false);
    for level in SITE.levels.iter().step_by(6) {
        let mut player = Player::open(&format!("#/level/{}", level.file().id));
        while player.screen() == "ready" {
            let (pin, page) = (hinted(&mut player), player.markup());
            given[reasons.iter().position(|reason| page.contains(reason)).expect("a reason")] = true;
            player.release(player.session().level.pin_id(pin));
        }
        assert_eq!(player.screen(), "bloom");
    }
    assert_eq!(given, [true; 5]);
}

#[test]
fn a_shared_tray_is_explained_on_the_first_board_where_one_is_played() {
    let mut player = on_sample("conservatory");
    player.reads(SHARING);
    player.follow("#/level/moth-3");
    player.reads(SHARING);
    player.advance();
    player.follow("#/level/moth-4");
    assert!(!player.markup().contains(SHARING));
    assert!(!player.another_tab("#/level/songbird-3").markup().contains(SHARING));
    // The lesson's own board always teaches it.
    player.follow("#/level/flower-7");
    player.reads(SHARING);
}

#[test]
fn each_later_chapter_teaches_its_idea_on_one_board() {
    for (line, place) in [("two trays are shared", 22), ("Three colours share", 43)] {
        let mut player = Player::open("#/level/flower-7");
        player.advance();
        let teaches = |(_, level): &(usize, &Level)| {
            player.follow(&format!("#/level/{}", level.file().id));
            player.markup().contains(line)
        };
        let places: Vec<usize> = SITE.levels.iter().enumerate().filter(teaches).map(|(place, _)| place).collect();
        assert_eq!(places, [place]);
    }
}
