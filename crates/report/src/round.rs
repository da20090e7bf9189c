//! One round of one study: its testers, its plan, and its boards by version.

use std::collections::BTreeMap;

use pinbloom_playtest::record::Kind;
use pinbloom_playtest::record::event::{unlisted, unspaced};
use pinbloom_playtest::study::{MAX_ARMS, MAX_BOARDS, Marks, Offer, Question};
use rustc_hash::FxHashMap;

use super::board::BoardResults;
use super::compare::Group;
use super::stats::counted;
use super::{Log, Tester, read};

/// So many fit side by side.
const MOST_LANGUAGES: usize = 8;

pub struct Round<'a> {
    /// Empty for play outside any study.
    pub study: &'a str,
    pub number: Option<u32>,
    pub testers: Vec<Tester<'a>>,
    /// As the round's earliest tester got them, so they cannot be moved afterwards.
    pub marks: Marks,
    /// Whether any file carried marks. If none did, `marks` are the defaults.
    pub marks_were_set: bool,
    /// Whether some testers' links carried other marks.
    pub marks_differ: bool,
    /// The most that any tester's link had. `None` outside a study, or if no file carried it.
    pub board_count: Option<usize>,
    pub authoring_seconds: Vec<u32>,
}

impl<'a> Round<'a> {
    /// In order of study and round.
    pub fn all_in(log: &'a Log) -> Vec<Self> {
        let mut rounds: BTreeMap<(&str, Option<u32>), Vec<Tester>> = BTreeMap::new();
        for (id, records) in &log.testers {
            for record in records {
                let context = &log.contexts[record.context];
                let testers = rounds.entry((&context.study, context.round)).or_default();
                if testers.last().is_none_or(|last| last.id != id) {
                    testers.push(Tester::new(id, testers.len()));
                }
                if let Some(tester) = testers.last_mut() {
                    tester.add(record, context);
                }
            }
        }
        rounds.into_iter().map(|((study, number), testers)| Self::new(study, number, testers)).collect()
    }

    fn new(study: &'a str, number: Option<u32>, testers: Vec<Tester<'a>>) -> Self {
        let mut starts: Vec<_> = testers.iter().flat_map(|tester| tester.events(Kind::StudyStart)).collect();
        starts.sort_by_key(|event| event.at);
        let mut sets = starts.iter().filter_map(|event| Marks::parse(event.marks.as_deref()?));
        let earliest = sets.next();
        let marks = earliest.unwrap_or_default();
        Self {
            study,
            number,
            marks,
            marks_were_set: earliest.is_some(),
            marks_differ: sets.any(|other| other != marks),
            board_count: testers.iter().filter_map(Tester::board_count).max().map(|boards| boards.min(MAX_BOARDS)),
            authoring_seconds: unspaced(starts.iter().find_map(|event| event.effort.as_deref())),
            testers,
        }
    }

    pub fn title(&self) -> String {
        match (self.study, self.number) {
            ("", _) => "Play outside a study".to_owned(),
            (study, None) => study.to_owned(),
            (study, Some(number)) => format!("{study}, round {number}"),
        }
    }

    /// What a reader must know before trusting this round's figures.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if !self.marks_were_set {
            remarks.push("No file carried pass marks, so these are the defaults.".to_owned());
        }
        if self.marks_differ {
            remarks.push("This round’s links carried different marks; these are the earliest.".to_owned());
        }
        let is_shorter = |tester: &Tester| tester.board_count().is_some_and(|boards| Some(boards) < self.board_count);
        if self.testers.iter().any(is_shorter) {
            remarks.push("This round’s links had different numbers of boards.".to_owned());
        }
        let in_arms: usize = self.by_arm().iter().map(|arm| arm.testers.len()).sum();
        if (1..self.testers.len()).contains(&in_arms) {
            let testers = counted(self.testers.len() - in_arms, "tester");
            remarks.push(format!("The comparison of arms leaves out {testers} in none of them."));
        }
        let has_start = |tester: &Tester| tester.events(Kind::StudyStart).any(|event| event.returning.is_some());
        let unknown = self.testers.iter().filter(|tester| !has_start(tester)).count();
        if unknown > 0 && !self.study.is_empty() {
            let testers = counted(unknown, "tester");
            remarks.push(format!("No file says whether {testers} had played before; they count as first-time."));
        }
        let partial = self.testers.iter().flat_map(Tester::first_attempts).filter(|one| one.lacks_events()).count();
        if partial > 0 {
            let attempts = counted(partial, "attempt");
            remarks.push(format!("Events are missing from {attempts}, so counts of moves and help may be too low."));
        }
        remarks
    }

    pub fn everyone(&self) -> Vec<&Tester<'a>> {
        self.testers.iter().collect()
    }

    /// The testers of each offer that anyone met.
    pub fn by_offer(&self) -> Vec<(Offer, Vec<&Tester<'a>>)> {
        let met = |offer| (offer, self.testers.iter().filter(|tester| tester.offer == Some(offer)).collect::<Vec<_>>());
        Offer::ALL.into_iter().map(met).filter(|(_, testers)| !testers.is_empty()).collect()
    }

    /// In the study's own order, with those that nobody has had yet. Empty for a study with none.
    pub fn by_arm(&self) -> Vec<Group<'_>> {
        let starts = self.testers.iter().flat_map(|tester| tester.events(Kind::StudyStart));
        let mut names: Vec<String> = starts.flat_map(|event| unlisted(event.arms.as_deref())).collect();
        if names.is_empty() {
            names = self
                .testers
                .iter()
                .map(|tester| tester.arm.into())
                .filter(|arm: &String| !read::is_blank(arm))
                .collect();
        }
        let mut groups: Vec<Group> = Vec::new();
        for name in names {
            // An edited study may have had more arms than one can, but no file may make the report quadratic.
            if groups.len() < 2 * MAX_ARMS && !groups.iter().any(|group| group.name.eq_ignore_ascii_case(&name)) {
                let testers = self.testers.iter().filter(|tester| tester.arm.eq_ignore_ascii_case(&name)).collect();
                groups.push(Group { name, testers });
            }
        }
        groups
    }

    /// The commonest first. Empty unless there are several.
    pub fn by_language(&self) -> Vec<Group<'_>> {
        let mut languages: BTreeMap<String, Vec<&Tester>> = BTreeMap::new();
        for tester in self.testers.iter().filter(|tester| !tester.language.is_empty()) {
            languages.entry(tester.language.to_ascii_lowercase()).or_default().push(tester);
        }
        let mut groups: Vec<_> = languages.into_iter().map(|(name, testers)| Group { name, testers }).collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group.testers.len()));
        groups.truncate(if groups.len() > 1 { MOST_LANGUAGES } else { 0 });
        groups
    }

    /// What testers wrote, if the question asks for their own words.
    pub fn words(&self, question: &Question) -> Vec<(&Tester<'a>, &'a str)> {
        let writers = self.testers.iter().filter(|_| question.choices.is_empty());
        writers.filter_map(|tester| Some((tester, tester.answer(question)?))).collect()
    }

    /// In the order that testers met them.
    pub fn boards(&'a self, log: &'a Log) -> Vec<BoardResults<'a>> {
        let mut boards: FxHashMap<(&str, &str), (usize, BoardResults)> = FxHashMap::default();
        for tester in &self.testers {
            for (place, attempt) in tester.attempts.iter().enumerate() {
                let (id, version) = (attempt.context.board.as_str(), attempt.context.version.as_str());
                let level = log.levels.get(version);
                let empty = || (place, BoardResults { id, version, level, attempts: Vec::new() });
                let (earliest, board) = boards.entry((id, version)).or_insert_with(empty);
                *earliest = place.min(*earliest);
                board.attempts.push((tester, attempt));
            }
        }
        let mut boards: Vec<_> = boards.into_values().collect();
        boards.sort_by_key(|(earliest, board)| (*earliest, board.id, board.version));
        boards.into_iter().map(|(_, board)| board).collect()
    }
}
