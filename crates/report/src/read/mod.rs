//! From a file's bytes to events. What a file is comes from its contents, never its name.

mod json;
mod row;
mod table;

use pinbloom_core::text;
use pinbloom_playtest::record::{Kind, Page, Results};

/// About three times an export of a thousand testers.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// Events of one tester in one context.
pub struct Rows {
    pub tester: String,
    /// The id of a lone event, when the game did not make it.
    pub foreign_id: Option<Box<str>>,
    pub page: Page,
}

#[derive(Default)]
pub struct Reading {
    pub rows: Vec<Rows>,
    /// The lines that were left out.
    pub notes: Vec<String>,
    pub simulated: bool,
}

pub fn file(bytes: &[u8]) -> Result<Reading, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is too large; the limit is {} MiB, so split it", MAX_FILE_BYTES >> 20));
    }
    let text = text::decode(bytes)?;
    let is_json = |line: &str| line.trim_start().starts_with(['{', '[']);
    let mut reading = if text.trim().is_empty() {
        return Err("the file is empty".to_owned());
    } else if holds_results(&text) {
        // Chat apps and mail curl the quotes of pasted text, and wrap its long lines.
        let mended = || text.replace(['“', '”'], "\"").replace('\u{a0}', " ").replace('\n', "");
        results(&text).or_else(|cause| results(&mended()).or(Err(cause)))?
    } else if !table::has_header(&text) && text.lines().take(table::HEADER_WITHIN).any(is_json) {
        json::read(&text)
    } else {
        table::read(&text)?
    };
    reading.rows.iter_mut().for_each(|rows| rows.page.events.retain(|event| event.event != Kind::Unknown));
    reading.rows.retain(|rows| !rows.page.events.is_empty());
    if reading.rows.is_empty() {
        return Err(reading.notes.into_iter().next().unwrap_or_else(|| "it holds no playtest events".to_owned()));
    }
    Ok(reading)
}

/// The marker counts only as a key. Within a tester's words in an export, its quotes are escaped.
fn holds_results(text: &str) -> bool {
    text.match_indices(Results::MARKER).any(|(at, marker)| {
        let after = text[at + marker.len()..].strip_prefix(['"', '”']);
        !text[..at].ends_with("\\\"") && after.is_some_and(|after| after.trim_start().starts_with(':'))
    }) && !table::has_header(text)
}

/// One result, or several pasted among other text.
fn results(text: &str) -> Result<Reading, String> {
    let (mut reading, mut rest) = (Reading::default(), text);
    while let Some(open) = next_object(rest) {
        let mut stream = serde_json::Deserializer::from_str(&rest[open..]).into_iter::<Results>();
        let file = match stream.next() {
            Some(Ok(file)) if file.pinbloom_results == Results::VERSION => file,
            Some(Ok(_)) => return Err("a newer version of the game made it".to_owned()),
            Some(Err(error)) if !error.is_eof() => return Err(format!("it is damaged: {error}")),
            _ => return Err("it is cut short; ask for it again".to_owned()),
        };
        reading.simulated |= file.simulated;
        let tester = file.tester.to_ascii_lowercase();
        reading.rows.extend(file.pages.into_iter().map(|page| Rows { tester: tester.clone(), foreign_id: None, page }));
        rest = &rest[open + stream.byte_offset()..];
    }
    Ok(reading)
}

/// Where the next JSON object starts, passing over braces in the chat around it.
fn next_object(text: &str) -> Option<usize> {
    text.match_indices('{').map(|(at, _)| at).find(|&at| text[at + 1..].trim_start().starts_with(['"', '“', '”']))
}
