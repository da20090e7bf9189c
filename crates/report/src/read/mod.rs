//! From a file's bytes to events. What a file is comes from its contents, never its name.

mod cell;
mod json;
mod mend;
mod property;
mod quoting;
mod results;
mod row;
mod table;
mod vet;

use std::borrow::Cow;
use std::fmt::Display;

pub use cell::truth;
use pinbloom_core::text;
use pinbloom_playtest::record::Page;
pub use row::is_blank;
use rustc_hash::FxHashSet;

/// About three times an export of a thousand testers.
pub const MAX_FILE_BYTES: usize = 256 << 20;
const MAX_NOTES: usize = 20;

/// Events of one tester in one context.
pub struct Rows {
    pub tester: String,
    /// The id of a lone event, when the game did not make it.
    pub foreign_id: Option<Box<str>>,
    /// Where they start in an export. A tester's own file has none.
    pub line: Option<u64>,
    pub page: Page,
}

#[derive(Default)]
pub struct Reading {
    pub rows: Vec<Rows>,
    /// What was left out.
    pub notes: Vec<String>,
    /// How many notes there were no room for.
    untold: usize,
    /// The testers who are programs.
    pub simulated: FxHashSet<String>,
}

impl Reading {
    fn note(&mut self, note: impl Display) {
        if self.notes.len() < MAX_NOTES {
            self.notes.push(note.to_string());
        } else {
            self.untold += 1;
        }
    }

    fn leave_out(&mut self, line: u64, cause: &str) {
        self.note(format_args!("line {line} left out: {cause}"));
    }
}

/// The start of a value, for a note.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.chars().take(40).collect::<String>())
}

pub fn file(bytes: &[u8]) -> Result<Reading, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is too large; the limit is {} MiB, so split it", MAX_FILE_BYTES >> 20));
    }
    // Decoding makes three copies, and would change nothing in the plain UTF-8 that large exports come in.
    let plain = str::from_utf8(bytes).ok().filter(|text| !text.contains(['\r', '\0', '\u{feff}']));
    let text = plain.map_or_else(|| text::decode(bytes).map(Cow::Owned), |text| Ok(text.into()))?;
    let is_json = |line: &str| line.trim_start().starts_with(['{', '[']);
    let mut reading = if text.trim().is_empty() {
        return Err("the file is empty".to_owned());
    } else if let Some(header) = table::header(&text) {
        table::read(&text, header)?
    } else if results::are_in(&text) {
        results::read(&text)?
    } else if text.lines().take(table::HEADER_WITHIN).any(is_json) {
        json::read(&text)?
    } else {
        return Err("it is not a result file, JSON Lines, or CSV with a column named event".to_owned());
    };
    if reading.rows.is_empty() {
        return Err(reading.notes.into_iter().next().unwrap_or_else(|| "it holds no playtest events".to_owned()));
    }
    if reading.untold > 0 {
        reading.notes.push(format!("and {} more that were left out or not counted", reading.untold));
    }
    Ok(reading)
}
