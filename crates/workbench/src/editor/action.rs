//! Everything that a control or a shortcut can ask of the editor.

use pinbloom_core::rules::Color;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::{Dialog, Edit, Editor, Opening, Selection, Sharing, Shelving, Tool, Walking};
use crate::Desk;
use crate::job::Job;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Undo,
    Redo,
    Edit(Edit),
    Use(Tool),
    /// Paints the selected pin, or takes up the pin tool.
    Dip(Color),
    ToggleSnap,
    Select(Selection),
    SelectNext(isize),
    /// Shows the plates of the automaton with this name.
    ShapesOf(String),
    StopAnalysis,
    Reanalyse,
    Recolour,
    StopSearch,
    Walk(Walking),
    Open(Opening),
    Shelve(Shelving),
    Share(Sharing),
    /// Plays the board on the phone with this index.
    Play(usize),
    /// Backs out of a dialog, a drag, a walk or a selection.
    Dismiss,
}

impl Editor {
    pub(crate) fn act(&mut self, action: Action, desk: &mut Desk) {
        self.document.clock.input(desk.now);
        self.notice = None;
        if self.drag.take().is_some() {
            self.changed(desk);
            if action == Action::Dismiss {
                return;
            }
        }
        match action {
            Action::Undo => self.travel(Document::undo, desk),
            Action::Redo => self.travel(Document::redo, desk),
            Action::Edit(edit) => self.edit(edit, desk),
            Action::Use(tool) => self.take_up(tool),
            Action::Dip(color) => self.dip(color, desk),
            Action::ToggleSnap => self.snap_off = !self.snap_off,
            Action::Select(selection) => self.select(selection),
            Action::SelectNext(way) => self.select_next(way),
            Action::ShapesOf(name) => {
                self.supplies.request_automaton(&name, desk);
                self.shapes_of = Some(name);
            }
            Action::StopAnalysis => self.analysis.stop(desk),
            Action::Reanalyse => self.analysis.ask_again(desk),
            Action::Recolour if self.analysis.level.is_some() => {
                self.recolouring.start(Job::Recolour { level: self.design().to_file(), seed: desk.now }, desk);
            }
            Action::StopSearch => self.stop_search(desk),
            Action::Walk(walking) => self.step(walking),
            Action::Open(opening) => self.open(opening, desk),
            Action::Shelve(shelving) => self.shelve(shelving, desk),
            Action::Share(sharing) => self.share(sharing, desk),
            Action::Play(phone) if self.analysis.level.is_some() => self.dialog = Some(Dialog::Play(phone)),
            Action::Recolour | Action::Play(_) => self.notice = Some(self.obstacle().into()),
            Action::Dismiss => match self.dialog.take() {
                Some(Dialog::Open(_)) => self.opener.stop_forging(desk),
                None if self.walk.take().is_none() => self.select(Selection::Nothing),
                _ => {}
            },
        }
    }

    fn travel(&mut self, through_history: fn(&mut Document), desk: &mut Desk) {
        through_history(&mut self.document);
        self.changed(desk);
        self.save(desk);
    }
}
