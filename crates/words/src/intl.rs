//! Plurals, numbers, lists and dates. In a page they are the browser's `Intl`'s; elsewhere they are plain English.

use std::cell::Cell;

/// What to make of some text. `www/shell/intl.ts` has these in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Of a number: its plural category, such as `one`.
    Plural,
    Number,
    /// Of items, one a line.
    And,
    Or,
    Series,
    /// Of a local time, as milliseconds since 1970 began there.
    Weekday,
    DayAndMonth,
    Date,
    Time,
}

pub type Formatter = fn(Style, &str) -> String;

thread_local! {
    // A page gives its own, and must not carry the English one in its wasm.
    static FORMATTER: Cell<Formatter> = const { Cell::new(if cfg!(target_arch = "wasm32") { |_, text| text.into() } else { english }) };
}

pub fn format_with(formatter: Formatter) {
    FORMATTER.set(formatter);
}

pub fn styled(style: Style, text: &str) -> String {
    FORMATTER.get()(style, text)
}

/// For programs that have no browser's `Intl`. None of them shows a date, so that stays a number.
pub fn english(style: Style, text: &str) -> String {
    let list = |word: &str| match text.rsplit_once('\n') {
        Some((rest, last)) => format!("{}{word}{last}", rest.replace('\n', ", ")),
        None => text.into(),
    };
    match style {
        Style::Plural => if text == "1" { "one" } else { "other" }.into(),
        Style::Number => match text.split_at_checked(text.len().saturating_sub(3)) {
            Some((thousands, units)) if !thousands.is_empty() => format!("{},{units}", english(style, thousands)),
            _ => text.into(),
        },
        Style::And => list(" and "),
        Style::Or => list(" or "),
        Style::Series => list(", "),
        Style::Weekday | Style::DayAndMonth | Style::Date | Style::Time => format!("{style:?} {text}"),
    }
}

/// With the language's own digits and grouping.
pub fn number(value: impl std::fmt::Display) -> String {
    styled(Style::Number, &crate::text(value))
}

/// `millis` counts from the start of 1970 in the place whose time it is.
pub fn when(style: Style, millis: i64) -> String {
    styled(style, &crate::text(millis))
}

fn list(style: Style, items: &mut dyn Iterator<Item = String>) -> String {
    let lines = items.reduce(|lines, item| lines + "\n" + &item).unwrap_or_default();
    if lines.contains('\n') { styled(style, &lines) } else { lines }
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = String>) -> String {
    list(Style::And, &mut items.into_iter())
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = String>) -> String {
    list(Style::Or, &mut items.into_iter())
}

/// "a, b, c".
pub fn series(items: impl IntoIterator<Item = String>) -> String {
    list(Style::Series, &mut items.into_iter())
}
