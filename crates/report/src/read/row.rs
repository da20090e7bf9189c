//! One event of an export, from its named cells.

use pinbloom_core::level::daily::Date;
use pinbloom_playtest::record::event::Cell;
use pinbloom_playtest::record::{Context, Event, Kind, Page};
use pinbloom_playtest::study::Offer;

use super::{Reading, Rows};

const MAX_NOTES: usize = 20;

/// A column's name without what exports put before it: `*.properties.pin` is `pin`.
pub fn column(heading: &str) -> String {
    let name = heading.trim().to_ascii_lowercase().replace([' ', '-'], "_");
    let name = name.trim_start_matches("*.");
    name.strip_prefix("properties.").unwrap_or(name).to_owned()
}

impl Reading {
    /// Adds an event, or notes why its line is left out. Other products' events are passed over.
    pub fn add_row<'a>(&mut self, line: u64, cells: impl Iterator<Item = (&'a str, &'a str)> + Clone) {
        let kind = cells.clone().find(|cell| cell.0 == "event").map(|cell| Kind::named(cell.1.trim()));
        match kind {
            Some(Kind::Unknown) => {}
            None => self.note(line, "it names no event"),
            Some(kind) => match row(kind, cells, &mut self.simulated) {
                Ok(rows) => self.rows.push(rows),
                Err(cause) => self.note(line, &cause),
            },
        }
    }

    pub fn note(&mut self, line: u64, cause: &str) {
        if self.notes.len() < MAX_NOTES {
            self.notes.push(format!("line {line} left out: {cause}"));
        } else if self.notes.len() == MAX_NOTES {
            self.notes.push(format!("more lines were left out, from line {line} on"));
        }
    }
}

fn row<'a>(kind: Kind, cells: impl Iterator<Item = (&'a str, &'a str)>, simulated: &mut bool) -> Result<Rows, String> {
    let (mut context, mut event) = (Context::default(), Event::of(kind));
    let (mut id, mut tester, mut timestamp) = (String::new(), String::new(), "");
    for (name, text) in cells {
        let text = if name == "answer" { text } else { text.trim() };
        if text.trim().is_empty()
            || name != "answer" && matches!(text, "null" | "NULL" | "None" | "NaN" | "NA" | "N/A" | "\\N")
        {
            continue;
        }
        let unsuited = || format!("{name} cannot be \"{}\"", text.chars().take(40).collect::<String>());
        match name {
            "uuid" => id = text.to_ascii_lowercase(),
            "id" if id.is_empty() => id = text.to_ascii_lowercase(),
            "distinct_id" | "tester" => tester = text.to_ascii_lowercase(),
            "timestamp" => timestamp = text,
            "simulated" => *simulated |= bool::read(text) == Some(true),
            "study" => context.study = text.to_ascii_lowercase(),
            "round" => context.round = Some(u32::read(text).ok_or_else(unsuited)?),
            "offer" => {
                let offer = Offer::ALL.into_iter().find(|offer| offer.name().eq_ignore_ascii_case(text));
                context.offer = Some(offer.ok_or_else(unsuited)?);
            }
            "board" => context.board = text.to_ascii_lowercase(),
            "version" => context.version = text.to_ascii_lowercase(),
            _ if event.set(name, text) => {}
            _ => return Err(unsuited()),
        }
    }
    if id.is_empty() || tester.is_empty() {
        return Err("it needs a uuid and a distinct_id".to_owned());
    }
    // The game's ids carry their moment, so whatever a spreadsheet did to the dates does no harm.
    let own = Event::moment_in(&id, &tester);
    event.at = own.or_else(|| moment(timestamp)).ok_or("its timestamp is not like 2027-01-31T09:30:00Z")?;
    Ok(Rows { tester, foreign_id: own.is_none().then(|| id.into()), page: Page { context, events: vec![event] } })
}

/// Only order matters, and one export keeps to one zone, so the zone is not read.
fn moment(timestamp: &str) -> Option<u64> {
    let day = Date::parse(timestamp.get(..10)?)?;
    let field = |range| timestamp.get(range).and_then(|digits: &str| digits.parse::<u64>().ok());
    let seconds = field(11..13)? * 3600 + field(14..16)? * 60 + field(17..19)?;
    let fraction = timestamp.get(19..)?.strip_prefix('.').unwrap_or_default();
    let digits = fraction.bytes().take_while(u8::is_ascii_digit).chain(std::iter::repeat(b'0')).take(3);
    let millis = digits.fold(0, |millis, digit| millis * 10 + u64::from(digit - b'0'));
    Some(day.unix_millis()? + seconds * 1000 + millis)
}
