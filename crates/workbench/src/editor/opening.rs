//! Every way to start: blank, a draft, a bundled board, a file, a link or the forge. Each makes a draft
//! of its own, so nothing that is opened, good or bad, replaces the one in hand.

use maud::Markup;
use pinbloom_core::level::{Fault, LevelError, LevelFile, LevelLoader, Tier, lenient, link};
use serde::{Deserialize, Serialize};

use super::analysis::Answer;
use super::document::Document;
use super::supplies::{automaton_path, level_path, poses_path, thumbnail};
use super::{Action, Dialog, Editor, Selection, Tool, Walk};
use crate::design::Design;
use crate::drafts::{Draft, DraftId};
use crate::job::{Job, Lane, Reply};
use crate::widgets::sentence;
use crate::{Desk, File};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    Show(Source),
    Blank,
    Draft(DraftId),
    Duplicate(DraftId),
    Delete(DraftId),
    Restore,
    Bundled(String),
    LinkText(String),
    Link,
    /// Opens the faulty file that was just turned down.
    Anyway,
    ForgeAutomaton(String),
    ForgeTier(Tier),
    /// As typed, so it may not be a number.
    ForgeSeed(String),
    Forge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Drafts,
    Chapter(usize),
    Forge,
    Import,
}

/// The state of the Open dialog.
#[derive(Default)]
pub struct Opener {
    /// With their thumbnails.
    pub drafts: Vec<(DraftId, Draft, Markup)>,
    pub deleted: Option<(DraftId, Draft)>,
    pub link: String,
    pub rejection: Option<Rejection>,
    pub order: Option<Order>,
    pub forging: Answer<()>,
    /// The forge is waiting for its automaton's files.
    awaiting_files: bool,
}

/// Why a file or link was not opened.
pub struct Rejection {
    pub heading: String,
    pub causes: Vec<String>,
    /// The board, if its faults can be mended here.
    pub mendable: Option<Design>,
}

/// What the forge is asked for.
pub struct Order {
    pub automaton: String,
    pub tier: Tier,
    pub seed: String,
}

impl Opener {
    pub fn stop_forging(&mut self, desk: &mut Desk) {
        self.forging.stop(Lane::Search, desk);
        self.awaiting_files = false;
    }
}

fn sentences(faults: &[Fault]) -> Vec<String> {
    faults.iter().map(|fault| sentence(&fault.message)).collect()
}

impl Editor {
    pub(super) fn open(&mut self, opening: Opening, desk: &mut Desk) {
        let order = self.opener.order.as_mut();
        match opening {
            Opening::Show(source) => self.show(source, desk),
            Opening::Blank => self.take(Document::default(), desk),
            Opening::Draft(id) => self.open_draft(id, desk),
            Opening::Duplicate(id) => {
                if let Some(mut design) = desk.drafts.read(id).and_then(|draft| Design::from_file(&draft.level)) {
                    design.retitle(&format!("{} copy", design.title));
                    self.take(Document::new(design), desk);
                }
            }
            Opening::Delete(id) => {
                self.opener.deleted = desk.drafts.read(id).map(|draft| (id, draft));
                desk.drafts.remove(id);
                if self.document.id() == Some(id) {
                    self.parked.push(std::mem::take(&mut self.document));
                    self.changed(desk);
                }
                self.show(Source::Drafts, desk);
            }
            Opening::Restore => {
                self.opener.deleted.take().into_iter().for_each(|(id, draft)| desk.drafts.write(id, &draft));
                self.show(Source::Drafts, desk);
            }
            Opening::Bundled(id) => match self.supplies.board(&id) {
                Some((file, _)) => self.take_file(&file.clone(), desk),
                None => self.supplies.request(&level_path(&id), desk),
            },
            Opening::LinkText(text) => self.opener.link = text,
            Opening::Link => self.open_text(&self.opener.link.clone(), desk),
            Opening::Anyway => {
                if let Some(design) = self.opener.rejection.take().and_then(|rejection| rejection.mendable) {
                    self.take(Document::new(design), desk);
                }
            }
            Opening::ForgeAutomaton(name) => _ = order.map(|order| order.automaton = name),
            Opening::ForgeTier(tier) => _ = order.map(|order| order.tier = tier),
            Opening::ForgeSeed(text) => _ = order.map(|order| order.seed = text),
            Opening::Forge => {
                self.stop_search(desk);
                (self.opener.forging, self.opener.awaiting_files) = (Answer::BEGUN, true);
                self.forge_when_ready(desk);
            }
        }
    }

    /// What Enter does in a field.
    pub(super) fn submission(&self) -> Option<Action> {
        match self.dialog {
            Some(Dialog::Open(Source::Import)) if !self.opener.link.is_empty() => Some(Action::Open(Opening::Link)),
            _ => None,
        }
    }

    fn show(&mut self, source: Source, desk: &mut Desk) {
        self.dialog = Some(Dialog::Open(source));
        self.opener.rejection = None;
        match source {
            Source::Drafts => {
                self.save(desk);
                let pictured = |(id, draft): (DraftId, Draft)| {
                    let picture = thumbnail(&Design::from_file(&draft.level)?.to_file());
                    Some((id, draft, picture))
                };
                self.opener.drafts = desk.drafts.list().into_iter().filter_map(pictured).collect();
            }
            Source::Chapter(chapter) => {
                let boards = desk.site.lineup.boards.iter().filter(|board| board.chapter == chapter);
                let paths: Vec<String> = boards.map(|board| level_path(&board.id)).collect();
                paths.iter().for_each(|path| self.supplies.request(path, desk));
            }
            Source::Forge => {
                let (own, automata) = (&self.document.design().automaton, &desk.site.lineup.automata);
                let automaton =
                    automata.iter().find(|name| *name == own).or(automata.first()).cloned().unwrap_or_default();
                let seed = (desk.now % 1000).to_string();
                self.opener.order.get_or_insert(Order { automaton, tier: Tier::Sprout, seed });
            }
            Source::Import => {}
        }
    }

    /// Puts the draft in hand away and takes up another.
    fn take(&mut self, document: Document, desk: &mut Desk) {
        self.save(desk);
        self.document.clock.pause();
        self.parked.push(std::mem::replace(&mut self.document, document));
        self.opener.stop_forging(desk);
        (self.dialog, self.drag, self.shapes_of, self.notice) = (None, None, None, None);
        (self.tool, self.selection) = (Tool::Move, Selection::Nothing);
        self.changed(desk);
        // Later than the draft just put away, so that a reload comes back to this one.
        desk.now += 1;
        self.save(desk);
    }

    fn take_file(&mut self, file: &LevelFile, desk: &mut Desk) {
        if let Some(design) = Design::from_file(file) {
            self.take(Document::new(design), desk);
        }
    }

    fn open_draft(&mut self, id: DraftId, desk: &mut Desk) {
        let Some(draft) = desk.drafts.read(id) else { return self.show(Source::Drafts, desk) };
        if self.document.is(id, &draft) {
            self.dialog = None;
            return;
        }
        let parked = self.parked.iter().rposition(|document| document.is(id, &draft));
        if let Some(document) = parked.map(|index| self.parked.remove(index)).or_else(|| Document::open(id, draft)) {
            self.take(document, desk);
        }
    }

    fn reject(&mut self, subject: &str, causes: Vec<String>, mendable: Option<Design>) {
        self.drag = None;
        self.analysis.inspect(self.document.design());
        self.dialog = Some(Dialog::Open(Source::Import));
        self.opener.rejection = Some(Rejection { heading: format!("{subject} was not opened"), causes, mendable });
    }

    /// Opens a pasted link or level.
    pub(super) fn open_text(&mut self, text: &str, desk: &mut Desk) {
        if text.trim_start_matches(|start: char| start.is_whitespace() || start == '\u{feff}').starts_with('{') {
            return self.open_bytes("The pasted level", text.as_bytes(), desk);
        }
        match link::read(&text.replacen("#/draft/", "#/board/", 1)) {
            Ok(link::Shared { level, moves }) => {
                self.take_file(level.file(), desk);
                self.opener.link.clear();
                self.walk = (!moves.is_empty()).then_some(Walk { name: "Moves in the link", step: moves.len(), moves });
            }
            Err(link::LinkError::Truncated) if !link::tidy(text).starts_with("board/") => {
                self.reject("The link", vec!["It carries no board. A board’s link has #/board/ in it.".into()], None);
            }
            Err(error) => self.reject("The link", error.to_string().lines().map(sentence).collect(), None),
        }
    }

    /// Each good file becomes a draft; the last bad one is explained.
    pub(super) fn open_files(&mut self, files: Vec<File>, desk: &mut Desk) {
        let mut rejection = None;
        for File { name, bytes } in files {
            match bytes {
                Some(bytes) => self.open_bytes(&name, &bytes, desk),
                None => self.reject(&name, vec!["The browser could not read it.".into()], None),
            }
            rejection = self.opener.rejection.take().or(rejection);
        }
        if rejection.is_some() {
            (self.dialog, self.opener.rejection) = (Some(Dialog::Open(Source::Import)), rejection);
        }
    }

    fn open_bytes(&mut self, name: &str, bytes: &[u8], desk: &mut Desk) {
        self.opener.rejection = None;
        let reading = match lenient::read(bytes) {
            Ok(reading) => reading,
            Err(LevelError(faults)) => return self.reject(name, sentences(&faults), None),
        };
        match LevelLoader::validate(reading.file.clone()) {
            Ok(level) => {
                self.take_file(level.file(), desk);
                self.notice = reading.warnings.first().map(|first| match reading.warnings.len() - 1 {
                    0 => sentence(&first.message),
                    more => format!("{} And {more} more.", sentence(&first.message)),
                });
            }
            Err(LevelError(faults)) => self.reject(name, sentences(&faults), Design::from_file(&reading.file)),
        }
    }

    pub(super) fn fetched(&mut self, came: bool, desk: &mut Desk) {
        const OFFLINE: &str = "Part of the site did not load. Check your connection and try again.";
        if came {
            self.forge_when_ready(desk);
        } else if std::mem::take(&mut self.opener.awaiting_files) {
            self.opener.forging = Answer::Failed(OFFLINE.into());
        } else {
            self.notice = Some(OFFLINE.into());
        }
    }

    fn forge_when_ready(&mut self, desk: &mut Desk) {
        let Some(order) = self.opener.order.as_ref().filter(|_| self.opener.awaiting_files) else { return };
        let Ok(seed) = order.seed.trim().parse() else {
            self.opener.awaiting_files = false;
            self.opener.forging = Answer::Failed("the seed must be a whole number, such as 7".into());
            return;
        };
        let paths = [automaton_path(&order.automaton), poses_path(&order.automaton)];
        paths.iter().for_each(|path| self.supplies.request(path, desk));
        if let [Some(automaton), Some(poses)] = paths.map(|path| self.supplies.text(&path)) {
            let job = Job::Forge { name: order.automaton.clone(), automaton, poses, tier: order.tier, seed };
            self.opener.awaiting_files = false;
            self.opener.forging.start(job, desk);
        }
    }

    pub(super) fn hear_forge(&mut self, reply: Reply, desk: &mut Desk) {
        if let Some(Reply::Made(file)) = self.opener.forging.hear(reply) {
            self.opener.forging = Answer::Unasked;
            self.take_file(&file, desk);
        }
    }
}
