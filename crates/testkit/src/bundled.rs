//! The boards that ship with the game, and what every forged board must be.

use std::path::{Path, PathBuf};

use pinbloom_art::automata;
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon};
use pinbloom_core::level::{Level, LevelLoader, link};
use pinbloom_forge as forge;
use pinbloom_forge::rating;
use pinbloom_forge::rating::Band;

use super::repository;

/// Neither the forge nor `pinbloom rate` plays these games.
const FRESH_SEED: u64 = 77;

/// What a folder holds, sorted by name.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn load(path: PathBuf) -> (PathBuf, Level) {
    let level = LevelLoader::load(&std::fs::read_to_string(&path).unwrap()).unwrap();
    (path, level)
}

/// In play order.
pub fn campaign() -> Vec<(PathBuf, Level)> {
    let chapters = entries(&repository("levels")).into_iter().filter(|folder| !folder.ends_with("retired"));
    chapters.flat_map(|chapter| entries(&chapter)).map(load).collect()
}

/// Each retired board, with the id of the one in its place.
pub fn retired() -> Vec<(Level, String)> {
    let successors = std::fs::read_to_string(repository("levels/retired/successors.txt")).unwrap();
    let pairs = successors.lines().map(|line| line.split_once(' ').unwrap());
    pairs.map(|(id, next)| (load(repository(&format!("levels/retired/{id}.json"))).1, next.into())).collect()
}

/// The same for a board in any colours.
pub fn geometry(level: &Level) -> Vec<Vec<Point>> {
    level.file().braces.iter().map(|brace| brace.outline.clone()).collect()
}

pub fn assert_certified(level: &Level) {
    let id = &level.file().id;
    let certificate = level.file().certificate.as_ref().unwrap_or_else(|| panic!("{id} has no certificate"));
    assert_eq!(level.verify(certificate), Ok(()), "{id}");
    assert!(level.certify().is_ok(), "the solver cannot clear {id}");
}

pub fn assert_in_band(level: &Level) {
    assert_within(level, &Band::of(level.file().tier));
}

/// For the daily pool and retired boards.
pub fn assert_in_band_but_for_depth(level: &Level) {
    assert_within(level, &Band::of(level.file().tier).without_depth());
}

fn assert_within(level: &Level, band: &Band) {
    let rating = rating::rate_with(level.puzzle(), rating::GAMES, FRESH_SEED);
    assert_eq!(band.misses(&rating), [], "{}", level.file().id);
}

/// Readable, drawn from its automaton's plates, and short enough to share.
pub fn assert_well_made(level: &Level) {
    let file = level.file();
    let (id, automaton) = (&file.id, automata::named(&file.automaton).unwrap());
    assert_eq!(forge::blemishes(level), [""; 0], "{id}");
    assert!(level.puzzle().pins().iter().all(|pin| pin.under.len() <= 2), "{id} has a pin under three braces");
    for brace in &file.braces {
        assert!(automaton.plate_for(&brace.outline).is_some(), "{id}, brace {}", brace.id);
        let away = polygon::centre(&brace.outline) - Point::new(FIELD_WIDTH / 2, FIELD_HEIGHT / 2);
        assert!(away.length() < 12 || away.dot(brace.release) > 0, "{id}: brace {} leaves inward", brace.id);
    }
    let length = link::write("https://example.org/pin-and-bloom/", level, &[]).len();
    assert!(length < 1_200, "the link to {id} has {length} characters");
}

/// All that a forged board must be.
pub fn assert_sound(level: &Level) {
    assert_certified(level);
    assert_in_band(level);
    assert_well_made(level);
}
