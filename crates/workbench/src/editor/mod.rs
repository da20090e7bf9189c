//! The Editor tab: a draft, the tools that change it, and what is known about it.

mod action;
mod analysis;
mod artwork;
mod document;
mod editing;
mod gesture;
mod handles;
mod importing;
mod opening;
mod sharing;
mod shelf;
mod shortcuts;
mod supplies;
mod view;
mod walk;

pub use action::Action;
use analysis::{Analysis, Answer};
use artwork::Artwork;
use document::Document;
pub use editing::Edit;
use gesture::Drag;
use maud::Markup;
use opening::Opener;
pub use opening::{Opening, Source};
use pinbloom_art::Automaton;
use pinbloom_core::level::LevelFile;
use pinbloom_core::rules::Color;
use pinbloom_shell::{Handover, Key};
use serde::{Deserialize, Serialize};
use sharing::Sharer;
pub use sharing::Sharing;
use shelf::Shelf;
pub use shelf::Shelving;
use supplies::Supplies;
use walk::Walk;
pub use walk::Walking;

use crate::design::Design;
use crate::job::{Lane, Reply};
use crate::{Desk, File, Pointer, Tab};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tool {
    #[default]
    Move,
    Pin,
    Reshape,
    Release,
}

/// Braces and pins are named by their ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Selection {
    #[default]
    Nothing,
    Brace(u16),
    Pin(u16),
    Corner(u16, usize),
}

enum Dialog {
    Open(Source),
    Share(Sharer),
    Play(usize),
}

#[derive(Default)]
pub struct Editor {
    document: Document,
    /// Drafts put down since the page loaded, for their undo histories.
    parked: Vec<Document>,
    supplies: Supplies,
    analysis: Analysis,
    recolouring: Answer<()>,
    tool: Tool,
    brush: Option<Color>,
    snap_off: bool,
    selection: Selection,
    drag: Option<Drag>,
    walk: Option<Walk>,
    /// The automaton whose plates are on show, if not the board's own.
    shapes_of: Option<String>,
    dialog: Option<Dialog>,
    opener: Opener,
    artwork: Artwork,
    shelf: Shelf,
    drawings: view::Drawings,
    /// What the last action has to say.
    notice: Option<String>,
    started: bool,
}

impl Tab for Editor {
    fn shown(&mut self, desk: &mut Desk) {
        if !std::mem::replace(&mut self.started, true) {
            let latest = desk.drafts.list().into_iter().find_map(|(id, draft)| Document::open(id, draft));
            self.document = latest.unwrap_or_default();
        }
        self.notice = None;
        self.changed(desk);
        self.follow_other_windows(desk);
    }

    fn catch_up(&mut self, desk: &mut Desk) {
        self.follow_other_windows(desk);
    }

    fn hidden(&mut self, desk: &mut Desk) {
        self.document.clock.pause();
        self.save(desk);
    }

    fn pasted(&mut self, text: &str, desk: &mut Desk) {
        self.open_text(text, desk);
    }

    fn given(&mut self, files: Vec<File>, desk: &mut Desk) {
        self.open_files(files, desk);
    }

    fn file_limit(&self) -> usize {
        pinbloom_import::MAX_BYTES
    }

    fn pointed(&mut self, pointer: Pointer, desk: &mut Desk) {
        self.document.clock.input(desk.now);
        self.point(pointer, desk);
    }

    fn shortcut(&self, key: &Key) -> Option<crate::Action> {
        self.action_of(key).map(Into::into)
    }

    fn keyed(&mut self, desk: &mut Desk) {
        self.document.clock.input(desk.now);
    }

    fn loaded(&mut self, path: &str, bytes: Option<Vec<u8>>, desk: &mut Desk) {
        let came = self.supplies.receive(path, bytes);
        self.fetched(came, desk);
    }

    fn handed(&mut self, handover: Handover, desk: &mut Desk) {
        self.report_handover(handover, desk);
    }

    fn replied(&mut self, lane: Lane, reply: Reply, desk: &mut Desk) {
        match lane {
            Lane::Search => self.hear_search(reply, desk),
            Lane::Verdict | Lane::Rating => self.analysis.hear(lane, reply, desk),
            Lane::Import => self.hear_import(reply, desk),
            Lane::Proof => {}
        }
    }

    fn proved(&mut self, _: &mut Desk) {}

    fn view(&self, desk: &Desk) -> Markup {
        view::editor(self, desk)
    }

    fn insets(&self) -> Vec<(&'static str, Markup)> {
        view::insets(self)
    }

    fn commands(&self, desk: &Desk) -> Markup {
        view::commands(self, desk)
    }
}

impl Editor {
    /// The design as it is drawn, which in a drag is ahead of the document.
    pub fn design(&self) -> &Design {
        self.drag.as_ref().map_or(self.document.design(), |drag| &drag.result)
    }

    fn automaton(&self) -> &Automaton {
        self.supplies.automaton(&self.design().automaton)
    }

    fn shapes_name(&self) -> &str {
        self.shapes_of.as_deref().unwrap_or(&self.design().automaton)
    }

    fn brush(&self) -> Color {
        self.brush.unwrap_or(Color::Poppy)
    }

    /// The layer of the selected brace, or of the brace that has the selected pin or corner.
    fn layer(&self) -> Option<usize> {
        let design = self.design();
        match self.selection {
            Selection::Nothing => None,
            Selection::Brace(brace) => design.layer_of(brace),
            Selection::Corner(brace, corner) => {
                design.layer_of(brace).filter(|&layer| corner < design.pieces[layer].outline.len())
            }
            Selection::Pin(pin) => design.pin(pin).map(|(layer, _)| layer),
        }
    }

    /// Why the board cannot be played or shared yet.
    fn obstacle(&self) -> &'static str {
        match self.analysis.verdict() {
            _ if self.design().pieces.is_empty() => "The board is empty. Add a brace first.",
            _ if self.analysis.level.is_none() => "The board has faults. Mend them first.",
            Answer::Known(_) => "The game opens only boards that it can solve. Change some colours first.",
            _ => "The board has not been proved solvable yet.",
        }
    }

    /// Makes a design the document's next state.
    fn commit(&mut self, design: Design, run: Option<&'static str>, desk: &mut Desk) {
        if design.is_workable() && self.document.commit(design, run) {
            self.changed(desk);
            self.save(desk);
        }
    }

    fn save(&mut self, desk: &mut Desk) {
        if self.document.save(desk) {
            self.notice = Some("Another window changed this draft, so yours goes on as a copy.".into());
        }
    }

    /// Brings everything that depends on the design up to date.
    fn changed(&mut self, desk: &mut Desk) {
        self.analysis.inspect(self.document.design());
        self.analysis.ask(desk);
        self.recolouring.stop(Lane::Search, desk);
        self.recolouring = Answer::Unasked;
        self.walk = None;
        if self.layer().is_none() {
            self.selection = Selection::Nothing;
        }
        self.supplies.request_automaton(&self.document.design().automaton, desk);
    }

    fn stop_search(&mut self, desk: &mut Desk) {
        self.recolouring.stop(Lane::Search, desk);
        self.opener.stop_forging(desk);
        self.artwork.stop(desk);
    }

    fn hear_search(&mut self, reply: Reply, desk: &mut Desk) {
        if !self.recolouring.is_working() {
            return self.hear_forge(reply, desk);
        }
        if let Some(Reply::Made(file)) = self.recolouring.hear(reply) {
            self.recolouring = Answer::Unasked;
            self.take_colours(&file, desk);
        }
    }

    fn take_colours(&mut self, file: &LevelFile, desk: &mut Desk) {
        if let Some(design) = Design::from_file(file) {
            self.drag = None;
            self.commit(design, None, desk);
            self.notice = Some(format!("Recoloured to the {} band.", file.tier.title()));
        }
    }
}
