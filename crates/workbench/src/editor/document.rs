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
    /// Runs from when the board was opened.
    pub clock: ActiveClock,
    as_opened: Design,
    /// How much of the clock's time the stored draft includes.
    credited_ms: u64,
    /// Where it is stored, and as what. A blank board is stored at its first edit.
    stored: Option<(DraftId, Draft)>,
}

impl Document {
    pub fn new(design: Design) -> Self {
        Self { as_opened: design.clone(), design, ..Self::default() }
    }

    pub fn open(id: DraftId, draft: Draft) -> Option<Self> {
        let design = Design::from_file(&draft.level)?;
        Some(Self { stored: Some((id, draft)), ..Self::new(design) })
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

    pub fn is_untouched_blank(&self) -> bool {
        self.stored.is_none() && self.design == Design::default()
    }

    /// Looking at a board, playing it or renaming it is not making one.
    fn authoring_ms(&self) -> u64 {
        let (now, then) = (&self.design, &self.as_opened);
        if now.pieces == then.pieces && now.trays == then.trays { 0 } else { self.clock.total_ms }
    }

    /// Saves what has changed. If another window has changed the draft too, both versions are kept, and this
    /// returns true.
    pub fn save(&mut self, desk: &mut Desk) -> bool {
        let is_saved = self.stored.as_ref().is_some_and(|(_, known)| known.level == self.design.to_file());
        !(is_saved && self.authoring_ms() == self.credited_ms) && self.save_as_latest(desk)
    }

    /// Saves even with nothing changed, so that a reload comes back to this draft.
    pub fn save_as_latest(&mut self, desk: &mut Desk) -> bool {
        if self.is_untouched_blank() {
            return false;
        }
        let (level, authoring_ms) = (self.design.to_file(), self.authoring_ms());
        let theirs = self.id().and_then(|id| desk.drafts.read(id));
        let (place, earlier_ms) = match (&self.stored, &theirs) {
            (None, _) => (None, 0),
            (Some((id, known)), Some(theirs)) if theirs.level == known.level => (Some(*id), theirs.active_ms),
            // Changed or deleted elsewhere, and not edited here since: there is nothing to keep.
            (Some((_, known)), _) if level == known.level => return false,
            (Some((_, known)), _) => (None, known.active_ms),
        };
        let active_ms = earlier_ms.saturating_sub(self.credited_ms).saturating_add(authoring_ms);
        let draft = Draft { level, active_ms, saved_at: desk.now };
        let id = match place {
            Some(id) => {
                desk.drafts.write(id, &draft);
                id
            }
            None => desk.drafts.add(&draft),
        };
        (self.stored, self.credited_ms) = (Some((id, draft)), authoring_ms);
        place.is_none() && theirs.is_some()
    }
}
