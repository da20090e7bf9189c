//! The daily board: dates, medals and sharing.

use super::written;
use pinbloom_core::level::daily::{BOARDS_PER_PACK, Date, PACKS};
use pinbloom_shell::App;
use pinbloom_words::Style;

use crate::Event;
use crate::journey::{NOON, Player};
use crate::progress::Medal;

const HOUR: u64 = 3_600_000;

fn playing() -> Player {
    let mut player = Player::open("#/daily");
    player.press(&["Play"]);
    player
}

fn waste(player: &mut Player, moves: u32) {
    for _ in 0..moves {
        player.advance();
        player.press(&["Undo"]);
    }
}

fn medal(player: &mut Player) -> Medal {
    player.solve();
    player.game.progress.best("daily/2027-03-10").unwrap().medal()
}

#[test]
fn medals_follow_the_move_count() {
    for (wasted, expected) in [(0, Medal::Gold), (1, Medal::Silver), (6, Medal::Silver), (7, Medal::Bronze)] {
        let mut player = playing();
        waste(&mut player, wasted);
        assert_eq!(medal(&mut player), expected);
    }
}

#[test]
fn help_costs_the_gold_even_across_a_reload_and_a_restart() {
    let mut hinted = playing();
    hinted.press(&["Hint"]);
    hinted.reload();
    hinted.press(&["Resume", "Pause", "Restart"]);
    assert_eq!(medal(&mut hinted), Medal::Silver);
    hinted.reads("Gold also takes no Hint");

    let mut warned = playing();
    warned.press(&["Pause", "Settings", "Early", "Back", "Resume"]);
    assert_eq!(medal(&mut warned), Medal::Silver);
}

#[test]
fn restart_keeps_the_count_until_the_daily_is_solved_and_seeds_come_once() {
    let mut player = playing();
    waste(&mut player, 2);
    player.press(&["Pause", "Restart", "Restart"]);
    player.reads("2 moves");
    assert_eq!(medal(&mut player), Medal::Silver);
    let seeds = player.game.progress.seeds();
    player.press(&["Next", "Play"]);
    waste(&mut player, 2);
    player.press(&["Pause", "Restart", "Restart"]);
    assert_eq!((medal(&mut player), player.game.progress.seeds()), (Medal::Gold, seeds));
}

#[test]
fn a_game_begun_before_midnight_stays_that_days() {
    let mut player = playing();
    player.advance();
    let position = player.snapshot();
    player.wait(13 * HOUR);
    player.reload();
    player.press(&["Resume"]);
    assert_eq!(player.snapshot(), position);
    assert_eq!(medal(&mut player), Medal::Gold);
    player.follow("#/daily");
    player.reads(&written(Style::Date, Date::new(2027, 3, 11).unwrap()));
    assert!(
        player.offers("Play")
            && player.offers(&format!("{} 10, Gold", written(Style::Weekday, player.game.today().plus(-1))))
    );
}

#[test]
fn every_zone_meets_each_date_once_in_order() {
    for zone in [-720, -210, 0, 345, 840] {
        // The clocks go forward an hour on the second day and back on the fourth.
        let offset = |hour: u64| zone + if (38..86).contains(&hour) { 60 } else { 0 };
        let mut dates: Vec<Date> = (0..24 * 6).map(|hour| Date::at(NOON + hour * HOUR, offset(hour))).collect();
        dates.dedup();
        assert!(dates.len() >= 6 && dates.windows(2).all(|pair| pair[0].plus(1) == pair[1]), "{zone}: {dates:?}");
    }
}

#[test]
fn a_day_counts_once_it_has_begun_anywhere_and_says_so_until_then() {
    let mut player = Player::open("#/daily");
    assert!(!player.offers("Later"));
    player.press(&["Earlier", "Play"]);
    player.solve();
    for (date, counts) in [("2027-03-11", true), ("2027-03-13", false)] {
        player.follow(&format!("#/daily/{date}"));
        assert_eq!(player.markup().contains("no medal is kept"), !counts);
        player.press(&["Play"]);
        player.solve();
        assert_eq!((player.markup().contains("Gold"), player.markup().contains("no medal is kept")), (counts, !counts));
    }
    let kept: Vec<_> = player.game.progress.solves.iter().map(|solve| &solve.board).collect();
    assert_eq!(kept, ["daily/2027-03-06", "daily/2027-03-11"]);
}

#[test]
fn a_calendar_left_open_past_midnight_opens_the_day_that_it_names_and_gains_the_new_one() {
    let mut player = Player::open("#/daily");
    let named = player.controls();
    assert_eq!(player.game.deadline(), Some(12 * HOUR));
    player.wait(12 * HOUR);
    assert!(
        player.offers("Today 11")
            && player.offers(&format!("{} 10", written(Style::Weekday, player.game.today().plus(-1))))
    );
    for name in ["Today 10", "Play"] {
        player.send(Event::Act(named.iter().find(|control| control.0.starts_with(name)).unwrap().1));
    }
    assert_eq!(player.game.route().unwrap(), "#/daily/2027-03-10");
}

#[test]
fn the_shared_result_gives_away_no_move() {
    let mut player = playing();
    let par = player.snapshot().pins.len();
    player.solve();
    player.press(&["Share"]);
    let text = format!("Pin & Bloom daily 2027-03-10: Gold medal, {par} moves (par {par}).\n");
    assert_eq!(player.shared(), (text, "#/daily/2027-03-10".into()));
}

#[test]
fn the_catalogue_has_every_title_of_the_pool() {
    let mut player = Player::open("");
    for date in (0..(PACKS * BOARDS_PER_PACK) as i32).map(|day| player.game.today().plus(day)).collect::<Vec<_>>() {
        player.now.unix = date.unix_millis().unwrap();
        player.follow("#/daily");
        let level = player.game.daily.as_ref().unwrap();
        assert_eq!(super::title(level), level.file().title);
    }
}
