//! The box that opens a link which a chat app has mangled or split, or the file that was sent in its place.

use pinbloom_art::names::link_error;
use pinbloom_core::level::set::BoardSet;
use pinbloom_core::level::{LevelLoader, link};
use pinbloom_words::say;

use super::{Effect, Interlude, Kit};
use crate::seam::Order;
use crate::study::{self, MAX_STUDY_BYTES, Study};

/// A longer word is part of a code. So is a shorter one that ends in a checksum.
const LONGEST_WORD: usize = 24;

/// The route of a link that will open, or else a sentence on why not.
fn checked(text: &str) -> Result<String, String> {
    let route = link::tidy(text);
    match route.split('/').next() {
        Some("board") => link::read(&route).map(drop).map_err(|error| link_error(&error))?,
        Some("set") => BoardSet::read(&route).map(drop).map_err(|error| link_error(&error))?,
        Some("study") => study::link::read(&route).map(drop)?,
        Some("level" | "daily") => {}
        _ => return Err(say!("open.nothing")),
    }
    Ok(route)
}

/// Without the names, times and greetings that are copied along with a chat's messages.
fn without_chatter(link: &str) -> String {
    let is_piece = |word: &&str| {
        let is_code = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-\\".contains(&byte));
        let is_end = word.rsplit('-').next().is_some_and(|end| end.bytes().all(|byte| byte.is_ascii_hexdigit()));
        is_code && (word.len() > LONGEST_WORD || is_end)
    };
    let mut words = link.split_whitespace();
    words.next().into_iter().chain(words.filter(is_piece)).collect()
}

fn route_in(text: &str) -> Result<String, String> {
    if text.trim_start().starts_with('{') {
        let link = match LevelLoader::load(text) {
            Ok(level) => Ok(link::write("", &level, &[])),
            Err(fault) if text.contains("\"braces\"") => Err(fault.to_string()),
            Err(_) => Study::from_utf8(text.as_bytes(), "study").and_then(|study| study::link::whole("", &study)),
        };
        return checked(&link.map_err(|cause| say!("open.faultyFile", cause = cause))?);
    }
    // The box may already hold a link's first part when the whole is pasted.
    let link = &text[text.rfind("#/").unwrap_or(0)..];
    checked(link).or_else(|cause| checked(&without_chatter(link)).or(Err(cause)))
}

impl Kit {
    pub(super) fn pick_link_file(&mut self) {
        self.effects.push(Effect::PickText { accept: ".txt,.json", max_bytes: MAX_STUDY_BYTES });
    }

    /// `None` is a file that is too large or unreadable.
    pub(super) fn open_text(&mut self, text: Option<&str>) {
        if !matches!(self.interlude, Some(Interlude::LinkBox(_))) {
            return;
        }
        let text = text.filter(|text| text.len() <= MAX_STUDY_BYTES);
        match text.ok_or_else(|| say!("open.tooLarge", limit = MAX_STUDY_BYTES / 1024)).and_then(route_in) {
            Ok(route) => self.order(Order::Follow(format!("#/{route}"))),
            Err(cause) => self.interlude = Some(Interlude::LinkBox(Some(cause))),
        }
    }
}
