//! Telling what an earlier report left in a folder from the results beside it.

use maud::html;

use super::log::Record;
use super::{Log, event_sheet, page, sheet};

impl Log {
    /// Whether a file is empty, or an earlier report whose loss would take no event with it.
    pub fn supersedes(&self, bytes: &[u8]) -> bool {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        let is_page = text.starts_with("<!DOCTYPE html>") && text.contains(&html! { h1 { (page::TITLE) } }.0);
        let is_events = text.starts_with(&event_sheet::COLUMNS.join(","));
        text.is_empty()
            || is_page
            || text.starts_with(&sheet::COLUMNS[..sheet::FIRST_COLUMNS].join(","))
            || is_events && self.has_all_of(bytes)
    }

    fn has_all_of(&self, bytes: &[u8]) -> bool {
        let mut other = Self::default();
        other.add("", bytes);
        let has_all = |(tester, theirs): (&String, &Vec<Record>)| {
            let ours = self.testers.get(tester).map_or(&[][..], Vec::as_slice);
            theirs.iter().all(|record| ours.binary_search_by_key(&record.identity(), Record::identity).is_ok())
        };
        other.skipped.is_empty() && other.testers.iter().all(has_all)
    }
}
