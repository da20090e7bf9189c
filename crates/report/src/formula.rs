//! Keeping text in a CSV from being run as a formula.

use std::borrow::Cow;

const STARTS: [char; 10] = ['=', '+', '-', '@', '\t', '\r', '＝', '＋', '－', '＠'];
/// A spreadsheet that splits rows at something other than commas sees none of our quotes as quotes, so for it
/// a cell may begin after any of these.
const BREAKS: [char; 5] = [';', '|', '\t', '\n', '\r'];

/// The places where a spreadsheet might begin a cell that it would run, were it not for an apostrophe.
fn dangers(text: &str) -> impl Iterator<Item = usize> {
    let starts = [0].into_iter().chain(text.match_indices(BREAKS).map(|(at, _)| at + 1));
    starts.filter(|&at| text[at..].trim_start_matches(['\'', '"', ' ']).starts_with(STARTS))
}

pub fn guarded(text: &str) -> Cow<'_, str> {
    edited(text, dangers(text), "'", 0)
}

/// Undoes [`guarded`].
pub fn unguarded(cell: &str) -> Cow<'_, str> {
    edited(cell, dangers(cell).filter(|&at| cell[at..].starts_with('\'')), "", 1)
}

/// Puts `new` for `old_length` bytes at each place.
fn edited<'a>(text: &'a str, places: impl Iterator<Item = usize>, new: &str, old_length: usize) -> Cow<'a, str> {
    let (mut edited, mut rest) = (None::<String>, 0);
    for at in places {
        edited.get_or_insert_default().extend([&text[rest..at], new]);
        rest = at + old_length;
    }
    edited.map_or(text.into(), |start| (start + &text[rest..]).into())
}
