//! Reads level files as people save them, and names every structural fault by its path.
//!
//! For the command and the Workbench. The game must not call it: it would add to the download.

mod json;
mod reader;

use json::Json;

use super::validate::unknown_format;
use super::{FORMAT, Fault, Level, LevelError, LevelFile, LevelLoader};
use crate::text;

/// A well-formed file, not yet validated, with a warning for each key that was ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub file: LevelFile,
    pub warnings: Vec<Fault>,
}

/// Reads a file whose board may still break the rules, as a draft does.
pub fn read(bytes: &[u8]) -> Result<Reading, LevelError> {
    LevelLoader::check_size(bytes.len())?;
    let json = text::decode(bytes).and_then(|text| json::parse(&text)).map_err(LevelError::whole)?;
    // A newer format may have any shape, so nothing else about it is worth saying.
    let claimed = json.get("format").and_then(Json::integer).and_then(|format| u32::try_from(format).ok());
    if let Some(format) = claimed.filter(|&format| format != FORMAT) {
        return Err(LevelError::whole(unknown_format(format)));
    }
    let mut schema = reader::schema_of::<LevelFile>();
    schema["properties"]["format"]["const"] = FORMAT.into();
    // Editors add this key to find the schema.
    schema["properties"]["$schema"] = true.into();
    let (mut file, warnings) = reader::read::<LevelFile>(&json, &schema)?;
    file.automaton = plain(&file.automaton);
    for outline in file.braces.iter_mut().map(|brace| &mut brace.outline) {
        // Drawing programs close a path by repeating its first point.
        if outline.len() > 1 && outline.first() == outline.last() {
            outline.pop();
        }
    }
    Ok(Reading { file, warnings })
}

/// Reads and validates a file, giving the level and the reader's warnings.
pub fn load(bytes: &[u8]) -> Result<(Level, Vec<Fault>), LevelError> {
    let Reading { file, warnings } = read(bytes)?;
    Ok((LevelLoader::validate(file)?, warnings))
}

/// The known word that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = plain(word);
    let distances = known.into_iter().map(|candidate| (strsim::osa_distance(&word, candidate), candidate));
    distances.filter(|(distance, candidate)| *distance <= candidate.len().div_ceil(3)).min().map(|(_, word)| word)
}

/// A name without its letter case, or the spaces that pasting leaves round it.
fn plain(name: &str) -> String {
    name.trim_matches(|end: char| end.is_whitespace() || matches!(end, '\u{200b}' | '\u{feff}')).to_lowercase()
}

/// The end of a message about an unknown word.
pub fn suggestion(meant: Option<&str>) -> String {
    meant.map(|word| format!("; did you mean \"{word}\"?")).unwrap_or_default()
}
