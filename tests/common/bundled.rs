//! The boards that ship with the game, and what every forged board must be.

use std::path::PathBuf;

use pinbloom::cli::{families, input};
use pinbloom::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon};
use pinbloom::level::link;
use pinbloom::rating::{self, Band};
use pinbloom::{Level, forge};

use super::repository;

/// Neither the forge nor `pinbloom rate` plays these games.
const FRESH_SEED: u64 = 77;

/// In play order.
pub fn campaign() -> Vec<(PathBuf, Level)> {
    let loaded = input::load_all(&[repository("levels")]).unwrap();
    loaded.into_iter().map(|loaded| (loaded.path, loaded.level)).collect()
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

/// Readable, drawn from its family's plates, and short enough to share.
pub fn assert_well_made(level: &Level) {
    let file = level.file();
    let (id, family) = (&file.id, families::family(&file.automaton).unwrap());
    assert_eq!(forge::blemishes(level), [""; 0], "{id}");
    assert!(level.puzzle().pins().iter().all(|pin| pin.under.len() <= 2), "{id} has a pin under three braces");
    for brace in &file.braces {
        assert!(brace.outline.len() <= 24 && family.plate_for(&brace.outline).is_some(), "{id}, brace {}", brace.id);
        let away = polygon::centre(&brace.outline) - Point::new(FIELD_WIDTH / 2, FIELD_HEIGHT / 2);
        assert!(away.length() < 12 || away.dot(brace.release) > 0, "{id}: brace {} leaves inward", brace.id);
    }
    let length = link::write("https://example.org/pin-and-bloom/", level, &[]).len();
    assert!(length < 1_200, "the link to {id} has {length} characters");
}
