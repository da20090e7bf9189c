//! The packs under `www/daily/`.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use pinbloom_art::automata;
use pinbloom_core::level::daily::{BOARDS_PER_PACK, Date, PACKS};
use pinbloom_core::level::{Level, Tier, daily, digest};
use pinbloom_testkit::{bundled, repository};
use rayon::prelude::*;

/// The start of each pack's SHA-256. A date's board is the same in every release: never update these.
const DIGESTS: [&str; PACKS] = [
    "9bef24dc2d50467c",
    "4be13c220e62dcfb",
    "7e413568d570b6a7",
    "4e42c43f869533e7",
    "c13e84739ddcbcbe",
    "2de3c50363f41a5e",
    "bacd9d1e3196b6ee",
    "956484660fcc6de2",
    "8737a66164381100",
    "ce339cffece1be8a",
    "12e3b04efdee5dc3",
    "3d7ff29dcf2e2979",
];

static POOL: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let unpack = |bytes: Vec<u8>| (0..BOARDS_PER_PACK).map(move |index| daily::unpack(&bytes, index).unwrap());
    (0..PACKS).map(read_pack).flat_map(unpack).collect()
});

fn read_pack(pack: usize) -> Vec<u8> {
    std::fs::read(repository("www").join(daily::pack_path(pack))).unwrap()
}

fn board_of(date: Date) -> &'static Level {
    let (pack, index) = date.slot();
    &POOL[pack * BOARDS_PER_PACK + index]
}

#[test]
fn the_packs_never_change() {
    for (pack, expected) in DIGESTS.into_iter().enumerate() {
        assert_eq!(&digest(&read_pack(pack))[..16], expected, "pack {pack}");
    }
}

#[test]
fn every_daily_board_is_valid_certified_and_well_made() {
    POOL.par_iter().enumerate().for_each(|(day, level)| {
        assert_eq!(level.file().id, format!("daily-{}", day + 1));
        assert!(level.file().tier >= Tier::Canopy && level.file().title.chars().count() <= 20, "day {day}");
        bundled::assert_certified(level);
        bundled::assert_well_made(level);
    });
}

#[test]
fn every_daily_board_is_in_its_band_over_fresh_games() {
    POOL.par_iter().for_each(bundled::assert_in_band_but_for_depth);
}

#[test]
fn no_board_repeats_inside_a_year_or_comes_from_the_campaign() {
    let campaign: BTreeSet<_> = bundled::campaign().iter().map(|(_, level)| bundled::geometry(level)).collect();
    for start in ["2026-01-01", "2026-12-25", "2027-07-01", "2040-02-29"] {
        let start = Date::parse(start).unwrap();
        let year: BTreeSet<_> = (0..366).map(|day| bundled::geometry(board_of(start.plus(day)))).collect();
        assert_eq!(year.len(), 366, "from {start}");
        assert!(year.is_disjoint(&campaign), "from {start}");
    }
}

#[test]
fn neighbouring_days_differ_and_every_automaton_has_its_turns() {
    for (today, tomorrow) in POOL.iter().zip(POOL.iter().cycle().skip(1)) {
        assert_ne!(today.file().automaton, tomorrow.file().automaton, "{}", today.file().id);
    }
    let automata: BTreeSet<_> = POOL.iter().map(|level| &level.file().automaton).collect();
    assert!(automata.len() == 15 && automata.iter().all(|name| automata::named(name).is_some()));
    assert_eq!(POOL.iter().map(|level| &level.file().title).collect::<BTreeSet<_>>().len(), POOL.len());
}
