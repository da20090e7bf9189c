//! Checks that the fuzz targets share.

use pinbloom_art::{Automaton, picture};
use pinbloom_core::level::codec::Proof;
use pinbloom_core::level::{Level, LevelLoader, codec, warnings};
use pinbloom_core::rules::BoardState;
use pinbloom_core::solver::Solver;

/// Enough to decide ordinary boards without letting a monster stall the run.
const BUDGET: usize = 2_000;

/// Whatever a parser accepts must be safe to draw and solve, and survive both formats unchanged.
pub fn exercise(level: &Level) {
    warnings(level);
    picture::board(level.file(), &Automaton::default());
    if let Some(certificate) = &level.file().certificate {
        let _ = level.verify(certificate);
    }
    let start = BoardState::start(level.puzzle());
    if let Ok(Some(line)) = Solver::with_budget(level.puzzle(), BUDGET).solve(&start) {
        let ids: Vec<u16> = line.iter().map(|&pin| level.pin_id(pin)).collect();
        assert!(level.replay(&ids).unwrap().state().pins().is_empty());
    }
    assert_eq!(LevelLoader::load(&level.file().to_json()).as_ref(), Ok(level));
    let decoded = codec::decode(&codec::encode(level, &[], Proof::Keep)).unwrap();
    assert_eq!(LevelLoader::validate(decoded.file).as_ref(), Ok(level));
}
