//! The sixty boards under `levels/`.

use std::collections::BTreeSet;

use pinbloom_art::automata;
use pinbloom_core::level::{Level, Tier};
use pinbloom_core::rules::{BoardState, Color, MoveValidator, PinSet, Puzzle};
use pinbloom_forge::rating;
use pinbloom_forge::rating::Build;
use pinbloom_testkit::bundled::{self, campaign};
use rayon::prelude::*;

/// Each chapter's folder, its automata in order, and its boards of each tier.
const CHAPTERS: [(&str, [&str; 5], [usize; 4]); 3] = [
    ("1-paper-conservatory", ["flower", "moth", "watering-can", "songbird", "seed-clock"], [3, 7, 7, 3]),
    (
        "2-sunlit-clockhouse",
        ["orrery-vine", "weather-vane", "tea-automaton", "bell-flower", "sundial-thistle"],
        [1, 4, 9, 6],
    ),
    (
        "3-cloud-nursery",
        ["kite-fern", "rain-beetle", "wind-blossom", "moon-greenhouse", "dew-dragonfly"],
        [1, 2, 7, 10],
    ),
];

fn levels() -> Vec<Level> {
    campaign().into_iter().map(|(_, level)| level).collect()
}

#[test]
fn acceptance_1_solver_confirms_every_bundled_board() {
    let levels = levels();
    assert!(levels.len() >= 60);
    levels.iter().for_each(bundled::assert_certified);
}

#[test]
fn every_board_is_in_its_band_over_fresh_games() {
    levels().par_iter().for_each(bundled::assert_in_band);
}

#[test]
fn every_board_is_well_made_and_in_the_form_the_tools_write() {
    for (path, level) in campaign() {
        bundled::assert_well_made(&level);
        assert_eq!(std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n"), level.file().to_json());
    }
}

#[test]
fn every_board_has_its_own_geometry_id_and_short_title() {
    let (mut geometries, mut ids, mut titles) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for level in levels() {
        let file = level.file();
        assert!(geometries.insert(bundled::geometry(&level)) && ids.insert(file.id.clone()), "{}", file.id);
        assert!(file.title.chars().count() <= 20 && titles.insert(file.title.clone()), "{}", file.title);
    }
}

#[test]
fn chapters_hold_their_automata_in_order_and_their_share_of_each_tier() {
    let campaign = campaign();
    for (folder, automata, tiers) in CHAPTERS {
        let boards: Vec<_> = campaign.iter().filter(|(path, _)| path.parent().unwrap().ends_with(folder)).collect();
        let count = |tier| boards.iter().filter(|(_, level)| level.file().tier == tier).count();
        assert_eq!(Tier::ALL.map(count), tiers, "{folder}");
        let runs: Vec<_> = boards.chunk_by(|a, b| a.1.file().automaton == b.1.file().automaton).collect();
        assert_eq!(runs.iter().map(|run| &run[0].1.file().automaton).collect::<Vec<_>>(), automata);
        for (run, automaton) in runs.into_iter().zip(automata) {
            assert!(run.len() <= automata::named(automaton).unwrap().stages.len(), "{automaton} needs more stages");
            for (number, (path, level)) in (1..).zip(run) {
                assert_eq!(level.file().id, format!("{automaton}-{number}"));
                assert!(path.to_string_lossy().ends_with(&format!("-{automaton}-{number}.json")), "{path:?}");
            }
        }
    }
}

#[test]
fn difficulty_climbs_one_tier_at_a_time_with_breathers() {
    let levels = levels();
    for pair in levels.windows(2) {
        assert!(pair[1].file().tier as usize <= pair[0].file().tier as usize + 1, "{}", pair[1].file().id);
    }
    for run in levels.windows(4) {
        assert!(run.iter().any(|level| level.file().tier < Tier::Conservatory), "{}", run[0].file().id);
    }
}

#[test]
fn about_half_the_pins_start_covered_from_sprout_up() {
    for level in levels().iter().filter(|level| level.file().tier >= Tier::Sprout) {
        let Build { pins, covered, .. } = Build::of(level.puzzle());
        assert!((40..=60).contains(&(100 * covered / pins)), "{}: {covered} of {pins}", level.file().id);
    }
}

fn free(puzzle: &Puzzle, color: Color) -> PinSet {
    MoveValidator::legal(puzzle, &BoardState::start(puzzle)) & puzzle.of_color(color)
}

fn losing_openings(puzzle: &Puzzle) -> PinSet {
    rating::openings(puzzle).unwrap().iter().filter(|opening| opening.loses).map(|opening| opening.pin).collect()
}

/// The most clean moves that can still be made.
fn longest_run(puzzle: &Puzzle, state: BoardState) -> usize {
    let clean = MoveValidator::clean(puzzle, &state);
    clean.iter().map(|pin| 1 + longest_run(puzzle, state.after(puzzle, pin))).max().unwrap_or(0)
}

#[test]
fn the_first_five_boards_each_set_up_their_lesson() {
    let levels = levels();
    let shape = |level: &Level| (level.file().tier, level.file().pins.len());
    assert_eq!(levels[0].file().title, "First Petals");
    assert_eq!(shape(&levels[0]), (Tier::Seedling, 6));
    assert_eq!(shape(&levels[1]), (Tier::Seedling, 12));

    let sharing = levels[2].puzzle();
    assert_eq!(shape(&levels[2]), (Tier::Sprout, 12));
    assert_eq!(sharing.families()[0].iter().map(|&color| free(sharing, color).len()).collect::<Vec<_>>(), [3, 1]);
    assert_eq!(losing_openings(sharing), free(sharing, sharing.families()[0][1]));

    let trap = levels[3].puzzle();
    assert_eq!((levels[3].file().tier, losing_openings(trap).len()), (Tier::Sprout, 2));
    for pin in losing_openings(trap).iter() {
        assert!(longest_run(trap, BoardState::start(trap).after(trap, pin)) <= 4, "the dead end must come soon");
    }

    assert_eq!(levels[4].file().tier, Tier::Canopy);
    assert!(!losing_openings(levels[4].puzzle()).is_empty(), "the first move must already need a plan");
}
