//! The Editor tab: a draft, the tools that change it, and what is known about it.

mod action;
mod analysis;
mod document;
mod editing;
mod gesture;
mod handles;
mod library;
mod opening;
mod sharing;
mod view;

pub use action::{Action, Edit, Field, Opening, Sharing, Source, Walking};
use analysis::{Analysis, Answer};
use document::Document;
use gesture::Drag;
use library::Library;
use maud::Markup;
use opening::Opener;
use pinbloom_art::Automaton;
use pinbloom_core::level::{Level, LevelFile};
use pinbloom_core::rules::{BoardState, Color};
use serde::{Deserialize, Serialize};
use sharing::Sharer;

use super::design::Design;
use super::job::{Job, Lane, Reply, Verdict};
use super::{Desk, Effect, Event, Key, Tab, widgets};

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

/// A line of moves being stepped through, in place of editing.
struct Walk {
    name: &'static str,
    moves: Vec<u16>,
    step: usize,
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
    library: Library,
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
    drawings: view::Drawings,
    /// What the last action has to say.
    notice: Option<String>,
    started: bool,
}

impl Tab for Editor {
    fn name(&self) -> &'static str {
        "Editor"
    }

    fn update(&mut self, event: Event, desk: &mut Desk) {
        if matches!(event, Event::Act { .. } | Event::Key(_) | Event::Pointer(_)) {
            self.document.clock.input(desk.now);
        }
        match event {
            Event::Shown => self.resume(desk),
            Event::Hidden => {
                self.document.clock.pause();
                self.save(desk);
            }
            Event::Act { action, value } => {
                if let Some(action) = widgets::action(&action) {
                    self.act(action, &value, desk);
                }
            }
            Event::Key(key) => self.press(&key, desk),
            Event::Pointer(pointer) => self.point(pointer, desk),
            Event::Pasted(text) => self.open_text(&text, desk),
            Event::Files(files) => self.open_files(files, desk),
            Event::Fetched { path, bytes } => {
                let came = self.library.receive(&path, bytes);
                self.fetched(came, desk);
            }
            Event::Handed(outcome) => self.handed(outcome, desk),
            Event::Replied(Lane::Search, reply) => self.hear_search(reply, desk),
            Event::Replied(lane, reply) => self.analysis.hear(lane, reply, desk),
        }
    }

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
        self.library.automaton(&self.design().automaton)
    }

    /// Where the walk has got to.
    fn position(&self) -> Option<(&Level, BoardState)> {
        let (walk, level) = (self.walk.as_ref()?, self.analysis.level.as_ref()?);
        Some((level, *level.replay(&walk.moves[..walk.step]).ok()?.state()))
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

    fn resume(&mut self, desk: &mut Desk) {
        if !std::mem::replace(&mut self.started, true) {
            let latest = desk.drafts.list().into_iter().find_map(|(id, draft)| Document::open(id, draft));
            self.document = latest.unwrap_or_default();
        }
        self.changed(desk);
    }

    fn press(&mut self, key: &Key, desk: &mut Desk) {
        let action = match key.name.as_str() {
            "escape" => Some(Action::Dismiss),
            "enter" if key.typing => self.submission(),
            _ if self.dialog.is_some() || self.drag.is_some() => None,
            // The fields are part of the design, so they share its undo.
            _ if key.typing && !key.command => None,
            _ => Action::of_key(key, self.walk.is_some()),
        };
        let scrolls = matches!(action, Some(Action::Edit(Edit::Nudge(..)))) && self.layer().is_none();
        if let Some(action) = action.filter(|_| !scrolls) {
            desk.effects.push(Effect::ConsumeKey);
            self.act(action, "", desk);
        }
    }

    fn act(&mut self, action: Action, value: &str, desk: &mut Desk) {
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
            Action::Edit(edit) => self.edit(edit, value, desk),
            Action::Use(tool) => self.take_up(tool),
            Action::Dip(color) => self.dip(color, desk),
            Action::ToggleSnap => self.snap_off = !self.snap_off,
            Action::Select(selection) => self.select(selection),
            Action::SelectNext(way) => self.select_next(way),
            Action::ShapesOf => {
                self.library.request_automaton(value, desk);
                self.shapes_of = Some(value.into());
            }
            Action::StopAnalysis => self.analysis.stop(desk),
            Action::Reanalyse => self.analysis.ask_again(desk),
            Action::Recolour if self.analysis.level.is_some() => {
                self.recolouring.start(Job::Recolour { level: self.design().to_file(), seed: desk.now }, desk);
            }
            Action::StopSearch => self.stop_search(desk),
            Action::Walk(walking) => self.step(walking, value),
            Action::Open(opening) => self.open(opening, value, desk),
            Action::Share(sharing) => self.share(sharing, value, desk),
            Action::Play(phone) if self.analysis.level.is_some() => self.dialog = Some(Dialog::Play(phone)),
            Action::Recolour | Action::Play(_) => self.notice = Some(self.obstacle().into()),
            Action::Dismiss => match self.dialog.take() {
                Some(Dialog::Open(_)) => self.opener.stop_forging(desk),
                None if self.walk.take().is_none() => self.select(Selection::Nothing),
                _ => {}
            },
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

    fn travel(&mut self, through_history: fn(&mut Document), desk: &mut Desk) {
        through_history(&mut self.document);
        self.changed(desk);
        self.save(desk);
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
        self.library.request_automaton(&self.document.design().automaton, desk);
    }

    fn stop_search(&mut self, desk: &mut Desk) {
        self.recolouring.stop(Lane::Search, desk);
        self.opener.stop_forging(desk);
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

    fn step(&mut self, walking: Walking, value: &str) {
        match (walking, &mut self.walk) {
            (Walking::Begin, walk) => {
                self.selection = Selection::Nothing;
                *walk = match self.analysis.verdict() {
                    Answer::Known(Verdict::Solvable { solution, .. }) => {
                        Some(Walk { name: "Solution", moves: solution.clone(), step: 0 })
                    }
                    Answer::Known(Verdict::Unsolvable { attempt, .. }) => {
                        Some(Walk { name: "Stuck attempt", moves: attempt.clone(), step: attempt.len() })
                    }
                    _ => None,
                };
            }
            (Walking::Step(by), Some(walk)) => walk.step = walk.step.saturating_add_signed(by).min(walk.moves.len()),
            (Walking::Seek, Some(walk)) => walk.step = value.parse().unwrap_or(0).min(walk.moves.len()),
            (_, None) => {}
        }
    }
}
