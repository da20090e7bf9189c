//! Exports as CSV, also after a spreadsheet has saved them.

use csv::{ReaderBuilder, StringRecord};

use super::row::column;
use super::{Reading, json};
use crate::sheet::unguarded;

/// Titles and blank rows may stand above the header.
pub const HEADER_WITHIN: usize = 20;

/// The header's line from 0, where it starts in the text, and the delimiter.
fn header(text: &str) -> Option<(u64, usize, u8)> {
    let mut start = 0;
    for (number, line) in (0..).zip(text.split_inclusive('\n').take(HEADER_WITHIN)) {
        let has_event = |delimiter: &u8| {
            let mut headings = line.split(char::from(*delimiter));
            line.contains(char::from(*delimiter))
                && headings.any(|name| column(name.trim().trim_matches('"')) == "event")
        };
        // A tester's words in a result file can look like headings.
        let is_json = line.contains("\":");
        if let Some(delimiter) = [b',', b';', b'\t', b'|'].into_iter().find(has_event).filter(|_| !is_json) {
            return Some((number, start, delimiter));
        }
        start += line.len();
    }
    None
}

pub fn has_header(text: &str) -> bool {
    header(text).is_some()
}

pub fn read(text: &str) -> Result<Reading, String> {
    let (lines_above, start, delimiter) =
        header(text).ok_or("it is not a result file, JSON Lines, or CSV with a column named event")?;
    let mut table = ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(&text.as_bytes()[start..]);
    let headings = table.headers().map_err(|error| error.to_string())?;
    let names: Vec<String> = headings.iter().map(|name| column(name.trim().trim_matches('"'))).collect();
    let nested = names.iter().position(|name| name == "properties");
    let (mut reading, mut record) = (Reading::default(), StringRecord::new());
    while table.read_record(&mut record).map_err(|error| error.to_string())? {
        let line = lines_above + record.position().map_or(0, csv::Position::line);
        let json = nested.and_then(|place| record.get(place)).map(str::trim).filter(|json| !json.is_empty());
        if record.iter().skip(names.len()).any(|cell| !cell.trim().is_empty()) {
            reading.note(line, "it has more cells than the header");
        } else if record.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        } else if let Ok(properties) = json.map(serde_json::from_str).transpose() {
            let properties = properties.map(json::cells).unwrap_or_default();
            let cells: Vec<(&str, &str)> = (names.iter().map(String::as_str).zip(record.iter().map(unguarded)))
                .chain(properties.iter().map(|(name, text)| (name.as_str(), text.as_str())))
                .collect();
            reading.add_row(line, cells.iter().copied());
        } else {
            reading.note(line, "its properties are not JSON");
        }
    }
    Ok(reading)
}
