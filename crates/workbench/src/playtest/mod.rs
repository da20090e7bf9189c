//! The Study and Results tabs: a playtest's link out, and its report back.

pub mod results;
pub mod study;
mod study_view;

use pinbloom_core::level::{Level, LevelLoader};
use pinbloom_core::rules::BoardState;
use pinbloom_core::solver::Solver;

use super::Desk;

/// This runs on the page's own thread, and any forged board needs a few hundred.
const SOLVER_BUDGET: usize = 50_000;

/// A draft that testers could play, with the active seconds that it took.
struct Finished {
    level: Level,
    seconds: u32,
}

/// The latest first.
fn finished_drafts(desk: &mut Desk) -> Vec<Finished> {
    let finished = |draft: super::drafts::Draft| {
        let level = LevelLoader::validate(draft.level).ok()?;
        let start = BoardState::start(level.puzzle());
        let is_solvable = Solver::with_budget(level.puzzle(), SOLVER_BUDGET).winnable(&start) == Ok(true);
        is_solvable.then(|| Finished { level, seconds: (draft.active_ms / 1000).try_into().unwrap_or(u32::MAX) })
    };
    desk.drafts.list().into_iter().filter_map(|(_, draft)| finished(draft)).collect()
}

/// A board that was only opened took no authoring, and would flatter the median.
fn authoring_seconds(drafts: &[Finished]) -> Vec<u32> {
    drafts
        .iter()
        .map(|draft| draft.seconds)
        .filter(|&seconds| seconds > 0)
        .take(pinbloom_playtest::study::MAX_BOARDS)
        .collect()
}
