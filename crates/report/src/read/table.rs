//! Exports as CSV, also after a spreadsheet has saved them.

use std::borrow::Cow;

use csv::{Position, ReaderBuilder, StringRecord};

use super::row::{Export, column};
use super::{Reading, json, quoting};
use crate::formula::unguarded;

/// Titles and blank rows may stand above the header.
pub const HEADER_WITHIN: usize = 20;
/// Each lost quote may have the rest of the file read again.
const MOST_LOST_QUOTES: usize = 100;
const UNPAIRED: &str = "its quotes do not pair up";

/// Where to read from.
#[derive(Clone, Copy)]
pub struct Start {
    byte: usize,
    lines_above: u64,
    delimiter: u8,
}

pub fn header(text: &str) -> Option<Start> {
    let mut byte = 0;
    for (lines_above, line) in (0..).zip(text.split_inclusive('\n').take(HEADER_WITHIN)) {
        let has_event = |delimiter: &u8| {
            let delimiter = char::from(*delimiter);
            // In a query's answer, the list of columns has this word alone on a line.
            let names = || line.split(delimiter).map(column).filter(|name| !name.is_empty());
            line.contains(delimiter) && names().any(|name| name == "event") && names().count() > 1
        };
        // A tester's words in a result file can look like headings.
        let is_json = line.contains("\":");
        if let Some(delimiter) = [b',', b';', b'\t', b'|'].into_iter().filter(|_| !is_json).find(has_event) {
            return Some(Start { byte, lines_above, delimiter });
        }
        byte += line.len();
    }
    None
}

pub fn read(text: &str, mut start: Start) -> Result<Reading, String> {
    let mut table = Table::default();
    for _ in 0..=MOST_LOST_QUOTES {
        match table.read_from(text, start)? {
            Some(next) => start = next,
            None => return Ok(table.export.finish()),
        }
    }
    Err(format!("line {}: {UNPAIRED}, as in {MOST_LOST_QUOTES} lines above it", start.lines_above))
}

#[derive(Default)]
struct Table {
    export: Export,
    names: Vec<String>,
    /// Some programs leave off the empty cells that end a row.
    has_short_rows: bool,
}

impl Table {
    /// Reads to the end, or to a row that runs on over those below it; then it returns the line after that row's first.
    fn read_from(&mut self, text: &str, start: Start) -> Result<Option<Start>, String> {
        let rest = &text[start.byte..];
        let mut builder = ReaderBuilder::new();
        let mut rows =
            builder.delimiter(start.delimiter).flexible(true).has_headers(false).from_reader(rest.as_bytes());
        let mut record = StringRecord::new();
        while rows.read_record(&mut record).map_err(|error| error.to_string())? {
            let (from, to) =
                (record.position().cloned().unwrap_or_else(Position::new), rows.position().byte() as usize);
            let padded = &rest[from.byte() as usize..to];
            let row = padded.trim_start_matches('\n');
            let line = start.lines_above + from.line() + (padded.len() - row.len()) as u64;
            if quoting::is_sound(row.trim_end_matches('\n'), start.delimiter.into()) {
                self.add(line, &record, row.ends_with('\n'));
            } else if self.names.is_empty() {
                return Err(format!("line {line}: {UNPAIRED}"));
            } else {
                self.export.reading.leave_out(line, UNPAIRED);
                if let Some((_, below)) = row.split_once('\n').filter(|(_, below)| !below.is_empty()) {
                    return Ok(Some(Start { byte: start.byte + to - below.len(), lines_above: line, ..start }));
                }
            }
        }
        Ok(None)
    }

    fn add(&mut self, line: u64, record: &StringRecord, is_ended: bool) {
        let is_blank = |cell: &str| cell.trim().is_empty();
        if record.iter().all(is_blank) || record.len() == 1 && record[0].starts_with('#') {
            return;
        }
        let is_short = record.len() < self.names.len();
        // Exports that were joined end to end each bring a header, and their columns may differ.
        let has_heading = |name| record.iter().any(|cell| cell.contains(name) && column(cell) == name);
        if self.names.is_empty() || has_heading("event") && has_heading("distinct_id") {
            self.names = record.iter().map(column).collect();
        } else if !record.iter().skip(self.names.len()).all(is_blank) {
            self.export.reading.leave_out(line, "it has more cells than the header");
        } else if is_short && !is_ended && !self.has_short_rows {
            self.export.reading.leave_out(line, "it is cut short");
        } else {
            self.has_short_rows |= is_short;
            self.add_event(line, record);
        }
    }

    fn add_event(&mut self, line: u64, record: &StringRecord) {
        let named = || self.names.iter().map(String::as_str).zip(record);
        let nested = named().find(|(name, json)| *name == "properties" && !json.trim().is_empty());
        let Ok(properties) = nested.map(|(_, json)| json::cells(json)).transpose() else {
            return self.export.reading.leave_out(line, json::BAD_PROPERTIES);
        };
        let cells: Vec<(&str, Cow<str>)> = (named().map(|(name, cell)| (name, unguarded(cell))))
            .chain(properties.iter().flatten().map(|(name, text)| (name.as_str(), text.into())))
            .collect();
        self.export.add_row(line, &cells);
    }
}
