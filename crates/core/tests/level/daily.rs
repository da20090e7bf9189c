use std::collections::BTreeSet;

use pinbloom_core::level::daily;
use pinbloom_core::level::daily::{BOARDS_PER_PACK, Date, PACKS};
use pinbloom_testkit::{sample, valid};

fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

#[test]
fn known_dates_have_their_moment() {
    for (text, unix_seconds) in [
        ("1970-01-01", 0),
        ("2000-02-29", 951_782_400),
        ("2026-01-01", 1_767_225_600),
        ("2038-01-19", 2_147_472_000),
        ("2100-03-01", 4_107_542_400),
        ("9999-12-31", 253_402_214_400),
    ] {
        let day = Date::at(unix_seconds * 1000, 0);
        assert_eq!(
            (day, day.to_string().as_str(), i64::from(day.epoch_day())),
            (date(text), text, unix_seconds as i64 / 86_400)
        );
    }
    assert_eq!(date("0001-01-01").parts(), (1, 1, 1));
}

#[test]
fn the_date_turns_at_local_midnight() {
    let new_year: u64 = 1_767_225_600_000;
    for zone_minutes in [-720, -210, 0, 345, 840] {
        let midnight = new_year.strict_add_signed(-60_000 * i64::from(zone_minutes));
        assert_eq!(Date::at(midnight - 1, zone_minutes), date("2025-12-31"));
        assert_eq!(Date::at(midnight, zone_minutes), date("2026-01-01"));
    }
}

#[test]
fn four_centuries_of_days_read_back() {
    let first = date("1900-01-01");
    assert_eq!(first.plus(146_097), date("2300-01-01"));
    assert!((0..146_097).map(|days| first.plus(days)).all(|day| Date::parse(&day.to_string()) == Some(day)));
}

#[test]
fn only_real_dates_in_the_one_form_parse() {
    let unreal = ["2026-02-29", "2100-02-29", "2026-04-31", "2026-13-01", "2026-00-10", "0000-01-01"];
    let misspelt = ["", "2026-1-01", "2026/01/01", "2026-01-01x", "+026-01-01", "２０２６-01-01"];
    for text in unreal.into_iter().chain(misspelt) {
        assert_eq!(Date::parse(text), None, "{text}");
    }
}

#[test]
fn a_date_keeps_its_board_and_the_pool_is_used_before_it_repeats() {
    let slots = ["2026-01-01", "2026-02-01", "2026-12-25", "2027-01-08", "2025-12-31"].map(|text| date(text).slot());
    assert_eq!(slots, [(0, 0), (1, 0), (11, 17), (0, 0), (11, 30)]);
    let pool = PACKS * BOARDS_PER_PACK;
    let visited: BTreeSet<_> = (0..pool as i32).map(|days| date("2031-05-06").plus(days).slot()).collect();
    assert_eq!(visited.len(), pool);
}

#[test]
fn a_damaged_pack_never_yields_another_puzzle() {
    let level = valid(sample("sprout").certified().unwrap());
    let pack = daily::pack(std::slice::from_ref(&level));
    assert_eq!((daily::unpack(&pack, 0).as_ref(), daily::unpack(&pack, 1)), (Some(&level), None));
    for index in 0..pack.len() {
        assert_eq!(daily::unpack(&pack[..index], 0), None);
        let mut damaged = pack.clone();
        damaged[index] ^= 2;
        assert!(daily::unpack(&damaged, 0).is_none_or(|read| read.canonical_form() == level.canonical_form()));
    }
}
