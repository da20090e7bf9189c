//! The draft in hand: its undo history, its editing time and its place in storage.

use crate::Desk;
use crate::design::Design;
use crate::drafts::{ActiveClock, Draft, DraftId};

const MOST_UNDOS: usize = 500;

#[derive(Clone, Debug, Default)]
pub struct Document {
    design: Design,
    past: Vec<Design>,
    future: Vec<Design>,
    /// Edits in a row with one name, such as the letters of a title, are undone together.
    run: Option<&'static str>,
    pub clock: ActiveClock,
    /// Where it is stored, and as what. A blank board is stored at its first edit.
    stored: Option<(DraftId, Draft)>,
}

impl Document {
    pub fn new(design: Design) -> Self {
        Self { design, ..Self::default() }
    }

    pub fn open(id: DraftId, draft: Draft) -> Option<Self> {
        let (design, clock) = (Design::from_file(&draft.level)?, ActiveClock::from(draft.active_ms));
        Some(Self { design, clock, stored: Some((id, draft)), ..Self::default() })
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn id(&self) -> Option<DraftId> {
        self.stored.as_ref().map(|(id, _)| *id)
    }

    /// Whether this is the stored draft's board, so that its history still applies.
    pub fn is(&self, id: DraftId, draft: &Draft) -> bool {
        self.stored.as_ref().is_some_and(|(own, stored)| *own == id && stored.level == draft.level)
    }

    /// Returns whether anything changed.
    pub fn commit(&mut self, design: Design, run: Option<&'static str>) -> bool {
        if design == self.design {
            return false;
        }
        let before = std::mem::replace(&mut self.design, design);
        if run.is_none() || run != self.run {
            self.past.push(before);
        }
        if self.past.len() > MOST_UNDOS {
            self.past.remove(0);
        }
        self.run = run;
        self.future.clear();
        true
    }

    pub fn end_run(&mut self) {
        self.run = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.run = None;
        self.future.extend(self.past.pop().map(|earlier| std::mem::replace(&mut self.design, earlier)));
    }

    pub fn redo(&mut self) {
        self.run = None;
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.design, later)));
    }

    /// Saves, unless it is a blank board that was never touched. If another window has changed the
    /// draft, both versions are kept, and this returns true.
    pub fn save(&mut self, desk: &mut Desk) -> bool {
        if self.stored.is_none() && self.design == Design::default() {
            return false;
        }
        let draft = Draft { level: self.design.to_file(), active_ms: self.clock.total_ms, saved_at: desk.now };
        let mut parted = false;
        let id = match &self.stored {
            None => desk.drafts.add(&draft),
            Some((id, known)) => match desk.drafts.read(*id) {
                Some(theirs) if theirs.level == known.level => {
                    desk.drafts
                        .write(*id, &Draft { active_ms: draft.active_ms.max(theirs.active_ms), ..draft.clone() });
                    *id
                }
                // Changed or deleted elsewhere, and not edited here since: there is nothing to keep.
                _ if draft.level == known.level => return false,
                theirs => {
                    parted = theirs.is_some();
                    desk.drafts.add(&draft)
                }
            },
        };
        self.stored = Some((id, draft));
        parted
    }
}
