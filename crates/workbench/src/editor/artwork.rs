//! SVG drawings on their way to becoming drafts, one at a time.

use std::collections::VecDeque;

use pinbloom_core::level::Tier;

use super::analysis::Answer;
use super::importing::Rejection;
use super::{Dialog, Editor, Source};
use crate::Desk;
use crate::job::{Job, Lane, Reply};

pub struct Artwork {
    pub tier: Tier,
    /// By name. The first is being worked on.
    waiting: VecDeque<(String, Vec<u8>)>,
    /// The last one taken up, so that another tier can be tried on it.
    last: Option<(String, Vec<u8>)>,
    pub answer: Answer<()>,
    /// Each finished drawing's name and notes.
    pub receipts: Vec<(String, Vec<String>)>,
}

impl Default for Artwork {
    fn default() -> Self {
        Self { tier: Tier::Sprout, waiting: VecDeque::new(), last: None, answer: Answer::Unasked, receipts: Vec::new() }
    }
}

impl Artwork {
    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        self.waiting.push_back((name.into(), bytes.into()));
    }

    pub fn in_hand(&self) -> Option<&str> {
        self.last.as_ref().map(|(name, _)| name.as_str())
    }

    pub fn stop(&mut self, desk: &mut Desk) {
        self.waiting.clear();
        self.answer.stop(Lane::Import, desk);
    }
}

impl Editor {
    pub(super) fn import_next(&mut self, desk: &mut Desk) {
        let artwork = &mut self.artwork;
        if !artwork.answer.is_working()
            && let Some((name, bytes)) = artwork.waiting.pop_front()
        {
            artwork.last = Some((name.clone(), bytes.clone()));
            artwork.answer.start(Job::Import { name, bytes, tier: artwork.tier }, desk);
            (self.drag, self.dialog) = (None, Some(Dialog::Open(Source::Import)));
        }
    }

    pub(super) fn import_again(&mut self, desk: &mut Desk) {
        self.artwork.receipts.clear();
        self.artwork.waiting.extend(self.artwork.last.take());
        self.import_next(desk);
    }

    /// The dialog stays over the new draft, since its notes are too many for the status line.
    pub(super) fn hear_import(&mut self, reply: Reply, desk: &mut Desk) {
        let name = self.artwork.in_hand().unwrap_or_default().to_owned();
        let mut rejections = std::mem::take(&mut self.opener.rejections);
        if let Some(Reply::Imported(file, notes)) = self.artwork.answer.hear(reply) {
            self.artwork.answer = Answer::Unasked;
            self.take_file(&file, desk);
            self.artwork.receipts.push((name, notes));
            self.dialog = Some(Dialog::Open(Source::Import));
            desk.focus("receipts");
        } else if let Answer::Failed(cause) = &self.artwork.answer {
            rejections.push(Rejection::new(&name, cause));
            (self.artwork.answer, self.artwork.last) = (Answer::Unasked, None);
        }
        self.explain(rejections, desk);
        self.import_next(desk);
    }
}
