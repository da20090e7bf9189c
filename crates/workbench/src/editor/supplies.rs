//! The site's automata, poses and bundled boards, fetched as they are needed.

use std::collections::BTreeMap;

use maud::Markup;
use pinbloom_art::{Automaton, Library, picture};
use pinbloom_core::level::{LevelFile, LevelLoader};

use crate::Desk;

pub fn automaton_path(name: &str) -> String {
    format!("automata/{name}.json")
}

pub fn poses_path(name: &str) -> String {
    format!("poses/{name}.json")
}

pub fn level_path(id: &str) -> String {
    format!("levels/{id}.json")
}

/// Everything is keyed by its path.
#[derive(Default)]
pub struct Supplies {
    files: Library,
    /// Each with its drawing taken out and set beside it, since that is drawn apart.
    automata: BTreeMap<String, (Automaton, String)>,
    boards: BTreeMap<String, (LevelFile, Markup)>,
    artless: Automaton,
}

/// A board without the automaton's drawing, which is heavy and unreadable when small.
pub fn thumbnail(file: &LevelFile) -> Markup {
    picture::field(file, &Automaton::default())
}

impl Supplies {
    pub fn request(&mut self, path: &str, desk: &mut Desk) {
        let _ = self.files.bytes(path);
        desk.fetch_for(&mut self.files);
    }

    /// A name from a level becomes a path only if the site lists it.
    pub fn request_automaton(&mut self, name: &str, desk: &mut Desk) {
        if desk.site.lineup.automata.iter().any(|known| known == name) {
            self.request(&automaton_path(name), desk);
        }
    }

    /// Returns whether the file came. One that did not is asked for again when next needed.
    pub fn receive(&mut self, path: &str, bytes: Option<Vec<u8>>) -> bool {
        let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok()).filter(|text| self.read(path, text).is_some());
        let came = text.is_some();
        self.files.receive(path, text.map(String::into_bytes));
        self.files.forget_failures();
        came
    }

    fn read(&mut self, path: &str, text: &str) -> Option<()> {
        if path.starts_with("automata/") {
            let mut automaton = Automaton::from_json(text).ok()?;
            let art = std::mem::take(&mut automaton.art);
            self.automata.insert(path.into(), (automaton, art));
        } else if path.starts_with("levels/") {
            let file = LevelLoader::load(text).ok()?.file().clone();
            let picture = thumbnail(&file);
            self.boards.insert(path.into(), (file, picture));
        }
        Some(())
    }

    /// A file that was requested, once it has come.
    pub fn text(&mut self, path: &str) -> Option<String> {
        self.files.text(path, |text| Some(text.to_owned())).ok()
    }

    /// An automaton with no plates, until the real one has come.
    pub fn automaton(&self, name: &str) -> &Automaton {
        self.automata.get(&automaton_path(name)).map_or(&self.artless, |(automaton, _)| automaton)
    }

    pub fn art(&self, name: &str) -> &str {
        self.automata.get(&automaton_path(name)).map_or("", |(_, art)| art)
    }

    /// A bundled board and its thumbnail.
    pub fn board(&self, id: &str) -> Option<&(LevelFile, Markup)> {
        self.boards.get(&level_path(id))
    }
}
