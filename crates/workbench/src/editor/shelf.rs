//! The drafts as the Open dialog lists them: deleting, restoring, and keeping up with other windows.

use maud::Markup;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::supplies::thumbnail;
use super::{Dialog, Editor, Selection, Source};
use crate::Desk;
use crate::design::Design;
use crate::draft_name::Name;
use crate::drafts::{Draft, DraftId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shelving {
    Delete(DraftId),
    Restore(DraftId),
    /// Asks whether to erase the deleted drafts, or withdraws the question.
    AskToErase(bool),
    Erase,
}

#[derive(Default)]
pub struct Shelf {
    pub kept: Vec<Listed>,
    pub deleted: Vec<Listed>,
    pub just_deleted: Option<DraftId>,
    pub asks_to_erase: bool,
}

pub struct Listed {
    pub id: DraftId,
    pub name: Name,
    pub draft: Draft,
    pub picture: Markup,
}

impl Shelf {
    pub fn read(&mut self, desk: &mut Desk) {
        let names = desk.drafts.names();
        let mut before: Vec<Listed> = self.kept.drain(..).chain(self.deleted.drain(..)).collect();
        let mut listed = |(id, draft): (DraftId, Draft)| {
            // Drawing is the slow part, and most drafts are as they were.
            let picture = match before.iter().position(|old| old.id == id && old.draft.level == draft.level) {
                Some(place) => before.swap_remove(place).picture,
                None => thumbnail(&Design::from_file(&draft.level)?.to_file()),
            };
            Some(Listed { id, name: names.get(&id)?.clone(), draft, picture })
        };
        self.kept = desk.drafts.list().into_iter().filter_map(&mut listed).collect();
        self.deleted = desk.drafts.deleted().into_iter().filter_map(&mut listed).collect();
    }
}

impl Editor {
    pub(super) fn shelve(&mut self, shelving: Shelving, desk: &mut Desk) {
        let was_asked = std::mem::take(&mut self.shelf.asks_to_erase);
        self.shelf.just_deleted = None;
        match shelving {
            Shelving::Delete(id) => {
                desk.drafts.delete(id);
                self.shelf.just_deleted = Some(id);
                if self.document.id() == Some(id) {
                    self.exchange(Document::default(), desk);
                }
            }
            Shelving::Restore(id) => {
                desk.drafts.restore(id);
                if let Some(document) = self.document.is_untouched_blank().then(|| self.unpark(id, desk)).flatten() {
                    self.exchange(document, desk);
                }
            }
            Shelving::AskToErase(asks) => self.shelf.asks_to_erase = asks,
            Shelving::Erase if was_asked => self.shelf.deleted.iter().for_each(|listed| desk.drafts.erase(listed.id)),
            Shelving::Erase => {}
        }
        self.shelf.read(desk);
    }

    /// A stored draft, with its undo history if that still applies.
    pub(super) fn unpark(&mut self, id: DraftId, desk: &mut Desk) -> Option<Document> {
        let draft = desk.drafts.read(id)?;
        let parked = self.parked.iter().rposition(|document| document.is(id, &draft));
        parked.map(|index| self.parked.remove(index)).or_else(|| Document::open(id, draft))
    }

    /// Parks the draft in hand, without saving it, for another.
    pub(super) fn exchange(&mut self, document: Document, desk: &mut Desk) {
        let mut last = std::mem::replace(&mut self.document, document);
        last.clock.pause();
        if last.can_undo() || last.can_redo() {
            self.parked.push(last);
        }
        (self.drag, self.selection) = (None, Selection::Nothing);
        self.changed(desk);
    }

    /// Takes up what another window has done to the draft in hand, so that the next edit builds on it.
    pub(super) fn follow_other_windows(&mut self, desk: &mut Desk) {
        if let Some((document, news)) = self.newer_elsewhere(desk) {
            self.exchange(document, desk);
            self.notice = Some(news.into());
            // Share and Play hold the board as it was.
            self.dialog.take_if(|dialog| !matches!(dialog, Dialog::Open(_)));
        }
        if matches!(self.dialog, Some(Dialog::Open(Source::Drafts | Source::Deleted))) {
            let asked_about = self.shelf.deleted.len();
            self.shelf.read(desk);
            self.shelf.asks_to_erase &= self.shelf.deleted.len() == asked_about;
        }
    }

    /// A drag is left to finish, and then goes on as a copy.
    fn newer_elsewhere(&self, desk: &mut Desk) -> Option<(Document, &'static str)> {
        let id = self.document.id().filter(|_| self.drag.is_none())?;
        match desk.drafts.read(id) {
            Some(draft) if self.document.is(id, &draft) => None,
            Some(draft) => Some((Document::open(id, draft)?, "Updated with the changes made in another window.")),
            None if desk.drafts.is_deleted(id) => {
                Some((Document::default(), "Another window deleted the draft. Restore it under Open, Deleted."))
            }
            None => None,
        }
    }
}
