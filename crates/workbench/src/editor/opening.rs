//! Every way to start: blank, a draft, a bundled board, a file, a link or the forge. Each makes a draft
//! of its own, so nothing that is opened, good or bad, replaces the one in hand.

use pinbloom_core::level::{LevelFile, Tier};
use serde::{Deserialize, Serialize};

use super::analysis::Answer;
use super::document::Document;
use super::importing::Rejection;
use super::supplies::{automaton_path, level_path, poses_path};
use super::{Action, Dialog, Editor, Tool};
use crate::Desk;
use crate::design::Design;
use crate::drafts::DraftId;
use crate::job::{Job, Lane, Reply};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    Show(Source),
    Blank,
    Draft(DraftId),
    Duplicate(DraftId),
    Bundled(String),
    LinkText(String),
    Link,
    /// Opens the faulty file with this index among those just turned down.
    Anyway(usize),
    DrawingTier(Tier),
    DrawingAgain,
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
    Deleted,
}

/// The state of the Open dialog.
#[derive(Default)]
pub struct Opener {
    pub link: String,
    pub rejections: Vec<Rejection>,
    pub order: Option<Order>,
    pub forging: Answer<()>,
    /// The forge is waiting for its automaton's files.
    awaiting_files: bool,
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
            Opening::Bundled(id) => match self.supplies.board(&id) {
                Some((file, _)) => self.take_file(&file.clone(), desk),
                None => self.supplies.request(&level_path(&id), desk),
            },
            Opening::LinkText(text) => self.opener.link = text,
            Opening::Link => self.open_text(&self.opener.link.clone(), desk),
            Opening::Anyway(index) => self.open_anyway(index, desk),
            Opening::DrawingTier(tier) => self.artwork.tier = tier,
            Opening::DrawingAgain => self.import_again(desk),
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
        // What was said on one screen does not follow to the next.
        self.opener.rejections.clear();
        self.artwork.receipts.clear();
        (self.shelf.just_deleted, self.shelf.asks_to_erase) = (None, false);
        if !self.opener.forging.is_working() {
            self.opener.forging = Answer::Unasked;
        }
        match source {
            Source::Drafts | Source::Deleted => {
                self.save(desk);
                self.shelf.read(desk);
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
    pub(super) fn take(&mut self, document: Document, desk: &mut Desk) {
        self.save(desk);
        self.opener.stop_forging(desk);
        (self.dialog, self.shapes_of, self.notice, self.tool) = (None, None, None, Tool::Move);
        self.exchange(document, desk);
        // Later than the draft just put away, so that a reload comes back to this one.
        desk.now += 1;
        self.document.save_as_latest(desk);
    }

    pub(super) fn take_file(&mut self, file: &LevelFile, desk: &mut Desk) {
        if let Some(design) = Design::from_file(file) {
            self.take(Document::new(design), desk);
        }
    }

    fn open_draft(&mut self, id: DraftId, desk: &mut Desk) {
        if desk.drafts.read(id).is_some_and(|draft| self.document.is(id, &draft)) {
            self.dialog = None;
            return;
        }
        match self.unpark(id, desk) {
            Some(document) => self.take(document, desk),
            None => self.show(Source::Drafts, desk),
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
