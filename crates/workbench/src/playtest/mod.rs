//! The Set, Study and Results tabs: a link out, and a report back.

mod arms;
pub mod board_list;
mod form;
mod news;
mod questions;
pub mod results;
mod roster;
pub mod sending;
pub mod set;
pub mod study;
mod study_view;

use pinbloom_core::level::{Level, LevelLoader};

use crate::Desk;
use crate::drafts::{Draft, DraftId};
use crate::proofs::Proof;

/// A draft with no faults, and the active seconds that it took.
struct Finished {
    id: DraftId,
    level: Level,
    proof: Proof,
    seconds: u32,
}

/// The latest first.
fn finished_drafts(desk: &mut Desk) -> Vec<Finished> {
    let drafts = desk.drafts.list();
    let finished = |(id, draft): (DraftId, Draft)| {
        let level = LevelLoader::validate(draft.level).ok()?;
        let seconds = (draft.active_ms / 1000).try_into().unwrap_or(u32::MAX);
        Some(Finished { id, proof: desk.proof_of(&level), level, seconds })
    };
    drafts.into_iter().filter_map(finished).collect()
}

/// A board that was only opened took no authoring, and would flatter the median.
fn authoring_seconds(drafts: &[Finished]) -> Vec<u32> {
    let authored = drafts.iter().filter(|draft| draft.proof == Proof::Solvable && draft.seconds > 0);
    authored.map(|draft| draft.seconds).take(pinbloom_playtest::study::MAX_BOARDS).collect()
}
