//! What the workspace's tests and benchmarks share: boards, fixtures and a simulated tester.

pub mod boards;
pub mod bundled;
#[cfg(feature = "phone")]
pub mod collector;
#[cfg(feature = "phone")]
pub mod phone;
pub mod plain;
#[cfg(feature = "phone")]
pub mod simulated;
pub mod site;

use std::path::{Path, PathBuf};

use pinbloom_core::level::{Level, LevelFile, LevelLoader};
use proptest::test_runner::{Config, RngSeed};

/// A path from the top of the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The text of a file under `tests/fixtures/`.
pub fn fixture(path: &str) -> String {
    std::fs::read_to_string(repository("tests/fixtures").join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// A board of `tests/fixtures/boards/`: a tier's name, or `unsolvable`.
pub fn sample(name: &str) -> Level {
    LevelLoader::load(&fixture(&format!("boards/{name}.json"))).unwrap()
}

pub fn valid(file: LevelFile) -> Level {
    LevelLoader::validate(file).unwrap_or_else(|error| panic!("{error}"))
}

/// The same cases on every run, so that a failure always repeats.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_says(text: impl ToString, expected: &str) {
    let text = text.to_string();
    assert!(text.contains(expected), "expected {expected:?} in {text:?}");
}

/// A board's braces as an SVG, with no pins.
pub fn as_drawing(level: &Level) -> String {
    let polygon = |brace: &pinbloom_core::level::Brace| {
        format!(
            "<polygon points='{}'/>",
            brace.outline.iter().map(|at| format!("{},{} ", at.x, at.y)).collect::<String>()
        )
    };
    format!("<svg viewBox='-16 -16 344 368'>{}</svg>", level.file().braces.iter().map(polygon).collect::<String>())
}
