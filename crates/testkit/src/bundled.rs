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

/// In play order.
pub fn campaign() -> Vec<(PathBuf, Level)> {
    let load = |path: PathBuf| {
        let level = LevelLoader::load(&std::fs::read_to_string(&path).unwrap()).unwrap();
        (path, level)
    };
    entries(&repository("levels")).iter().flat_map(|chapter| entries(chapter)).map(load).collect()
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
    let rating = rating::rate_with(level.puzzle(), rating::GAMES, FRESH_SEED);
    assert_eq!(Band::of(level.file().tier).misses(&rating), [], "{}", level.file().id);
}

/// Readable, drawn from its automaton's plates, and short enough to share.
pub fn assert_well_made(level: &Level) {
    let file = level.file();
    let (id, automaton) = (&file.id, automata::named(&file.automaton).unwrap());
    assert_eq!(forge::blemishes(level), [""; 0], "{id}");
    assert!(level.puzzle().pins().iter().all(|pin| pin.under.len() <= 2), "{id} has a pin under three braces");
    for brace in &file.braces {
        assert!(brace.outline.len() <= 24 && automaton.plate_for(&brace.outline).is_some(), "{id}, brace {}", brace.id);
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
