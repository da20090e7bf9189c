//! The sixty boards under `levels/`.

use std::collections::BTreeSet;

use pinbloom_art::automata;
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon};
use pinbloom_core::level::{Level, Tier, digest};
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
            for (path, level) in run {
                let id = &level.file().id;
                assert!(
                    id.starts_with(automaton) && path.to_string_lossy().ends_with(&format!("-{id}.json")),
                    "{path:?}"
                );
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
    let mut choices: Vec<PinSet> = sharing.families()[0].iter().map(|&color| free(sharing, color)).collect();
    choices.sort_by_key(|pins| pins.len());
    assert_eq!((choices[0].len(), choices[1].len(), losing_openings(sharing)), (1, 3, choices[0]));

    let trap = levels[3].puzzle();
    assert_eq!((levels[3].file().tier, losing_openings(trap).len()), (Tier::Sprout, 2));
    for pin in losing_openings(trap).iter() {
        assert!(longest_run(trap, BoardState::start(trap).after(trap, pin)) <= 4, "the dead end must come soon");
    }

    assert_eq!(levels[4].file().tier, Tier::Canopy);
    assert!(!losing_openings(levels[4].puzzle()).is_empty(), "the first move must already need a plan");
}

#[test]
fn each_chapter_brings_its_own_ways_to_share_trays_on_a_small_board_that_shows_them() {
    let levels = levels();
    let sizes = |level: &Level| Build::of(level.puzzle()).families;
    let mut met = BTreeSet::new();
    let firsts = levels.chunks(20).map(|chapter| chapter.iter().map(sizes).filter(|&it| met.insert(it)).collect());
    let ideas = [vec![[1, 1, 0], [2, 1, 0], [2, 1, 1]], vec![[2, 2, 0], [2, 2, 1]], vec![[3, 1, 1]]];
    assert_eq!(firsts.collect::<Vec<Vec<_>>>(), ideas);

    // The game teaches at these places.
    for (place, idea) in [(22, [2, 2, 0]), (43, [3, 1, 1])] {
        let (puzzle, band) = (levels[place].puzzle(), rating::Band::of(levels[place].file().tier));
        assert_eq!(levels.iter().position(|level| sizes(level) == idea), Some(place));
        assert_eq!(puzzle.pins().len(), *band.pins.start());
        let mut sharers = puzzle.families().iter().filter(|family| family.len() > 1).flatten();
        assert!(sharers.all(|&color| !free(puzzle, color).is_empty()), "every choice must be in view at {place}");
        assert!(!losing_openings(puzzle).is_empty(), "the choice must matter at {place}");
    }
}

#[test]
fn every_board_has_a_focal_point_and_paper_around_it_and_at_most_half_are_symmetric() {
    let grid = || (4..FIELD_HEIGHT).step_by(8).flat_map(|y| (4..FIELD_WIDTH).step_by(8).map(move |x| Point::new(x, y)));
    let mut symmetric = 0;
    for level in levels() {
        let (file, automaton) = (level.file(), automata::named(&level.file().automaton).unwrap());
        let plates: Vec<_> = file.braces.iter().map(|brace| automaton.plate_for(&brace.outline).unwrap().0).collect();
        assert!(plates.iter().all(|plate| !plate.retired), "{}", file.id);
        assert!(plates.iter().any(|plate| plate.face.is_some() || plate.name == "clock-face"), "{}", file.id);

        let is_filled = |at: Point| file.braces.iter().any(|brace| polygon::contains(&brace.outline, at));
        let filled: Vec<Point> = grid().filter(|&at| is_filled(at)).collect();
        assert!(filled.len() * 10 <= grid().count() * 9, "{} fills the field", file.id);
        let mirrored = filled.iter().filter(|at| is_filled(Point::new(FIELD_WIDTH - at.x, at.y))).count();
        symmetric += usize::from(mirrored * 100 >= filled.len() * 95);
    }
    assert!(symmetric <= 30, "{symmetric}");
}

#[test]
fn retired_boards_never_change_and_each_has_a_successor_of_its_automaton() {
    let (levels, retired) = (levels(), bundled::retired());
    retired.par_iter().for_each(|(level, successor)| {
        bundled::assert_certified(level);
        bundled::assert_well_made(level);
        bundled::assert_in_band_but_for_depth(level);
        let successor = levels.iter().find(|each| each.file().id == *successor).unwrap();
        assert_eq!(successor.file().automaton, level.file().automaton);
    });
    let first_release: String = retired[..59].iter().map(|(level, _)| level.file().to_json()).collect();
    assert_eq!(&digest(first_release.as_bytes())[..16], "25858afb40ada406");
    assert!(levels[0].file().certificate.as_ref().unwrap().hash.starts_with("3edc57203c1ab472"), "flower-1's puzzle");
}

#[test]
fn no_campaign_board_has_a_retired_plate_since_the_game_does_not_fetch_those_for_it() {
    for level in levels() {
        let file = level.file();
        let automaton = automata::named(&file.automaton).unwrap();
        assert!(
            file.braces
                .iter()
                .all(|brace| automaton.plate_for(&brace.outline).is_some_and(|(plate, _)| !plate.retired)),
            "{}",
            file.id
        );
    }
}
