//! A list's boards as they stand now, and whether testers could play each.

use std::collections::BTreeMap;

use pinbloom_core::level::{Level, Tier, is_name, link};

use super::board_list::Entry;
use super::{Finished, finished_drafts};
use crate::Desk;
use crate::draft_name::Name;
use crate::drafts::DraftId;
use crate::proofs::Proof;

pub struct Row {
    pub entry: Entry,
    pub name: Name,
    pub tier: Option<Tier>,
    pub source: &'static str,
    /// Unless it is bundled.
    pub level: Option<Level>,
    pub standing: Standing,
}

pub enum Standing {
    /// With what the study's file says for it.
    Ready(String),
    Awaited,
    /// With the reason, which follows "Board 3".
    Unfit(&'static str),
}

/// The device's drafts, as a study can use them.
#[derive(Default)]
pub struct Roster {
    pub(super) finished: Vec<Finished>,
    names: BTreeMap<DraftId, Name>,
}

impl Row {
    fn unfit(entry: &Entry, name: Name, source: &'static str, reason: &'static str) -> Self {
        Self { entry: entry.clone(), name, tier: None, source, level: None, standing: Standing::Unfit(reason) }
    }

    fn own(entry: &Entry, name: Name, source: &'static str, level: Level, desk: &mut Desk) -> Self {
        let standing = match (desk.proof_of(&level), entry) {
            (Proof::Solvable, Entry::Fixed(link)) => Standing::Ready(link.clone()),
            (Proof::Solvable, Entry::Draft(_)) => Standing::Ready(link::write("", &level, &[])),
            (Proof::Awaited, _) => Standing::Awaited,
            (Proof::Unsolvable, _) => Standing::Unfit("cannot be solved. Change it in the Editor, or remove it."),
            (Proof::Missing, _) => Standing::Unfit("could not be checked. Reload the page."),
        };
        Self { entry: entry.clone(), name, tier: Some(level.file().tier), source, level: Some(level), standing }
    }
}

impl Roster {
    pub fn read(desk: &mut Desk) -> Self {
        Self { finished: finished_drafts(desk), names: desk.drafts.names() }
    }

    pub fn name(&self, id: DraftId) -> Name {
        self.names.get(&id).cloned().unwrap_or_else(|| Name::of("An erased draft"))
    }

    pub fn row(&self, entry: &Entry, desk: &mut Desk) -> Row {
        match entry {
            Entry::Draft(id) => self.draft_row(entry, *id, desk),
            Entry::Fixed(board) => fixed_row(entry, board, desk),
        }
    }

    fn draft_row(&self, entry: &Entry, id: DraftId, desk: &mut Desk) -> Row {
        let (source, reason) = match self.finished.iter().find(|draft| draft.id == id) {
            Some(draft) => return Row::own(entry, self.name(id), "your draft", draft.level.clone(), desk),
            None if desk.drafts.contains(id) => ("has faults", "has faults. Mend it in the Editor, or remove it."),
            None if desk.drafts.is_deleted(id) => ("deleted", "was deleted. Restore it in the Editor, or remove it."),
            None => ("not on this device", "is no longer on this device. Remove it."),
        };
        Row::unfit(entry, self.name(id), source, reason)
    }
}

fn fixed_row(entry: &Entry, board: &str, desk: &mut Desk) -> Row {
    if let Some(listing) = desk.site.lineup.boards.iter().find(|listing| listing.stands_for(board)) {
        let (name, tier, source) = if listing.id == board {
            (Name::of(&listing.title), Some(listing.tier), "bundled")
        } else {
            (Name::of(board), None, "bundled, retired")
        };
        return Row { entry: entry.clone(), name, tier, source, level: None, standing: Standing::Ready(board.into()) };
    }
    let as_written = Name::of(&board.chars().take(40).collect::<String>());
    match link::read(board) {
        Ok(shared) => Row::own(entry, Name::of(&shared.level.file().title), "a copy", shared.level, desk),
        Err(_) if board.to_ascii_lowercase().ends_with(".json") => Row::unfit(
            entry,
            as_written,
            "a file’s path",
            "is a path, which only the command reads. Open that file in the Editor, and add the draft.",
        ),
        Err(_) if is_name(board) || !board.contains("board/") => {
            Row::unfit(entry, as_written, "not in this game", "is not in this game. Remove it.")
        }
        Err(_) => Row::unfit(entry, as_written, "damaged link", "is a link that is damaged or cut short. Remove it."),
    }
}
