//! Every tester's events, each held once however many files carry it.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use pinbloom_core::level::{Level, link};
use pinbloom_playtest::record::{Context, Event};
use rustc_hash::{FxHashMap, FxHashSet};

use super::read::{self, Reading};

/// A file, or a line of one, that was left out, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub file: String,
    pub cause: String,
}

pub(super) struct Record {
    pub context: usize,
    pub event: Event,
    /// Its id, if the game did not make it and its moment therefore does not name it.
    pub foreign_id: Option<Box<str>>,
    /// An export may have been through a spreadsheet, so its copy gives way to that of the tester's own file.
    is_exported: bool,
}

impl Record {
    /// What copies of an event share. A tester's records are in this order.
    pub fn identity(&self) -> (u64, Option<&str>) {
        (self.event.at, self.foreign_id.as_deref())
    }
}

#[derive(Default)]
pub struct Log {
    pub files: usize,
    pub skipped: Vec<Skipped>,
    /// Events that an earlier file or line had already brought.
    pub repeats: usize,
    /// The testers who are programs.
    pub(super) simulated: FxHashSet<String>,
    /// In order of time.
    pub(super) testers: BTreeMap<String, Vec<Record>>,
    pub(super) contexts: Vec<Context>,
    /// By version.
    pub(super) levels: FxHashMap<String, Level>,
    context_places: FxHashMap<Context, usize>,
    foreign_ids: FxHashSet<Box<str>>,
    codes_seen: FxHashSet<u64>,
    hasher: RandomState,
}

impl Log {
    /// Adds a result file or an export. A damaged one adds nothing and is listed in `skipped`.
    pub fn add(&mut self, file: &str, bytes: &[u8]) {
        let Reading { rows, notes, simulated, .. } = match read::file(bytes) {
            Ok(reading) => reading,
            Err(cause) => return self.skip(file, &cause),
        };
        self.files += 1;
        self.simulated.extend(simulated);
        self.skipped.extend(notes.into_iter().map(|cause| Skipped { file: file.to_owned(), cause }));
        let mut touched = FxHashSet::default();
        for read::Rows { tester, foreign_id, line, page } in rows {
            if foreign_id.as_ref().is_some_and(|id| !self.foreign_ids.insert(id.clone())) {
                self.repeats += 1;
                continue;
            }
            page.events.iter().filter_map(|event| event.code.as_deref()).for_each(|code| self.learn_board(code));
            let context = *self.context_places.entry(page.context).or_insert_with_key(|context| {
                self.contexts.push(context.clone());
                self.contexts.len() - 1
            });
            let record = |event| Record { context, event, foreign_id: foreign_id.clone(), is_exported: line.is_some() };
            let records = page.events.into_iter().map(record);
            self.testers.entry(tester.clone()).or_default().extend(records);
            touched.insert(tester);
        }
        for tester in touched {
            self.repeats += self.testers.get_mut(&tester).map_or(0, settle);
        }
    }

    pub fn skip(&mut self, file: &str, cause: &str) {
        self.skipped.push(Skipped { file: file.to_owned(), cause: format!("skipped: {cause}") });
    }

    /// A board is filed under its own fingerprint, so no file can pass one board off as another.
    fn learn_board(&mut self, code: &str) {
        if self.codes_seen.insert(self.hasher.hash_one(code))
            && let Ok(shared) = link::read(code)
        {
            self.levels.insert(shared.level.fingerprint(), shared.level);
        }
    }

    pub fn events(&self) -> usize {
        self.testers.values().map(Vec::len).sum()
    }

    pub fn tester_count(&self) -> usize {
        self.testers.len()
    }

    /// How many of the testers are programs.
    pub fn simulated_count(&self) -> usize {
        self.testers.keys().filter(|tester| self.simulated.contains(*tester)).count()
    }

    /// The automata whose art the report can use.
    pub fn automata(&self) -> Vec<String> {
        let mut names: Vec<String> = self.levels.values().map(|level| level.file().automaton.clone()).collect();
        names.sort();
        names.dedup();
        names
    }
}

/// Orders one tester's records and drops repeats, returning how many there were.
fn settle(records: &mut Vec<Record>) -> usize {
    let before = records.len();
    records.sort_by(|one, other| (one.identity(), one.is_exported).cmp(&(other.identity(), other.is_exported)));
    records.dedup_by(|later, earlier| later.identity() == earlier.identity());
    records.shrink_to_fit();
    before - records.len()
}
