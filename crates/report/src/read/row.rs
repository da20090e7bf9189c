//! One event of an export, from its named cells.

use pinbloom_core::level::daily::Date;
use pinbloom_playtest::record::event::spaced;
use pinbloom_playtest::record::{Context, Event, Kind, Page};
use pinbloom_playtest::study::Offer;

use super::cell::{self, Numbers, Unread};
use super::property::Holds;
use super::{Reading, Rows, mend, quoted, vet};

const BLANKS: [&str; 7] = ["null", "NULL", "None", "NaN", "NA", "N/A", "\\N"];

/// Whether a cell is empty, or is what some tool writes for that.
pub fn is_blank(text: &str) -> bool {
    text.is_empty() || BLANKS.contains(&text)
}

/// A column's name without what exports put before it: `*.properties.pin` is `pin`.
pub fn column(heading: &str) -> String {
    let name = heading.trim_start_matches('\u{feff}').trim().trim_matches('"').trim();
    let name = name.to_ascii_lowercase().replace([' ', '-'], "_");
    let name = name.trim_start_matches("*.");
    name.strip_prefix("properties.").unwrap_or(name).to_owned()
}

/// An export, a row at a time.
#[derive(Default)]
pub struct Export {
    pub reading: Reading,
    numbers: Numbers,
    /// The lines and cells of rows with a number that only later rows can settle.
    waiting: Vec<(u64, Vec<(String, String)>)>,
}

enum Fault {
    Damaged(String),
    Ambiguous(String),
}

impl Export {
    /// Adds an event, or notes why its line is left out. Other products' events are passed over.
    pub fn add_row<N: AsRef<str>, T: AsRef<str>>(&mut self, line: u64, cells: &[(N, T)]) {
        let cells = cells.iter().map(|(name, text)| (name.as_ref(), text.as_ref()));
        match self.row(line, cells.clone()) {
            Ok(()) => {}
            Err(Fault::Damaged(cause)) => self.reading.leave_out(line, &cause),
            Err(Fault::Ambiguous(_)) => {
                let filled = cells.filter(|cell| !cell.1.is_empty());
                // Its other numbers were not reached, and may be the ones that settle it.
                for (_, text) in filled.clone().filter(|cell| Holds::of(cell.0) == Holds::Number) {
                    let _ = self.numbers.read(text.trim());
                }
                self.waiting.push((line, filled.map(|(name, text)| (name.to_owned(), text.to_owned())).collect()));
            }
        }
    }

    pub fn finish(mut self) -> Reading {
        for (line, cells) in std::mem::take(&mut self.waiting) {
            let cells = cells.iter().map(|(name, text)| (name.as_str(), text.as_str()));
            if let Err(Fault::Damaged(cause) | Fault::Ambiguous(cause)) = self.row(line, cells) {
                self.reading.leave_out(line, &cause);
            }
        }
        mend::contexts(&mut self.reading);
        self.reading
    }

    fn row<'a>(&mut self, line: u64, cells: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> Result<(), Fault> {
        let trimmed = cells.map(|(name, text)| (name, if name == "answer" { text } else { text.trim() }));
        // People choose these two, and may well choose "None".
        let cells = trimmed
            .filter(|(name, text)| !text.trim().is_empty() && (matches!(*name, "answer" | "arm") || !is_blank(text)));
        let named = |wanted: &str| cells.clone().find(|cell| cell.0 == wanted).map(|cell| cell.1);
        let [id, tester] = [["uuid", "id"], ["distinct_id", "tester"]]
            .map(|names| names.into_iter().find_map(named).unwrap_or_default().to_ascii_lowercase());
        // The game's ids carry their moment, so whatever a spreadsheet did to the dates does no harm.
        let own = Event::moment_in(&id, &tester);
        let name = named("event").ok_or_else(|| Fault::Damaged("it names no event".to_owned()))?;
        let (mut context, mut event) = (Context::default(), Event::of(Kind::named(name)));
        if event.event == Kind::Unknown {
            return own.map_or(Ok(()), |_| Err(unsuited("event", name)));
        }
        let mut doubts = Vec::new();
        if let Some(text) = named("simulated").filter(|text| cell::truth(text) != Some(false)) {
            // A program's games must never pass for people's.
            self.reading.simulated.insert(tester.clone());
            doubts.extend(cell::truth(text).is_none().then(|| no_truth("simulated", text, "taken as 1")));
        }
        for (name, text) in cells.clone() {
            match name {
                "study" => context.study = text.to_ascii_lowercase(),
                "round" => context.round = Some(self.number(name, text)?.try_into().map_err(|_| unsuited(name, text))?),
                "offer" => {
                    let offer = Offer::ALL.into_iter().find(|offer| offer.name().eq_ignore_ascii_case(text));
                    context.offer = Some(offer.ok_or_else(|| unsuited(name, text))?);
                }
                "arm" => context.arm = text.into(),
                "board" => context.board = text.to_ascii_lowercase(),
                "version" => context.version = text.to_ascii_lowercase(),
                _ => doubts.extend(self.property(&mut event, name, text)?),
            }
        }
        if id.is_empty() || tester.is_empty() {
            return Err(Fault::Damaged("it needs a uuid and a distinct_id".to_owned()));
        }
        let at = own.or_else(|| moment(named("timestamp")?));
        event.at = at.ok_or_else(|| Fault::Damaged("its timestamp is not like 2027-01-31T09:30:00Z".to_owned()))?;
        if let Some(doubt) = doubts.into_iter().chain(vet::event(&mut event)).next() {
            self.reading.note(format_args!("line {line}: {doubt}"));
        }
        let (foreign_id, page) = (own.is_none().then(|| id.into()), Page { context, events: vec![event] });
        self.push(Rows { tester, foreign_id, line: Some(line), page });
        Ok(())
    }

    /// Neighbouring rows share one copy of their tester and context, which are most of a row's weight.
    fn push(&mut self, next: Rows) {
        let can_share = |rows: &Rows| rows.foreign_id.is_none() && !mend::is_needed(&rows.page.context);
        let is_like_next = |last: &&mut Rows| last.tester == next.tester && last.page.context == next.page.context;
        match self.reading.rows.last_mut().filter(is_like_next) {
            Some(last) if can_share(last) && can_share(&next) => last.page.events.extend(next.page.events),
            _ => self.reading.rows.push(next),
        }
    }

    /// Sets a property. An unknown word for true or false costs only its own cell, and is returned as a doubt.
    fn property(&mut self, event: &mut Event, name: &str, text: &str) -> Result<Option<String>, Fault> {
        let plain = match Holds::of(name) {
            Holds::Text => text,
            Holds::Truth => match cell::truth(text) {
                Some(truth) => &truth.to_string(),
                None => return Ok(Some(no_truth(name, text, "left out"))),
            },
            Holds::Number => &self.number(name, text)?.to_string(),
            Holds::Numbers => {
                let numbers: Result<Vec<_>, _> = text.split_whitespace().map(|item| self.number(name, item)).collect();
                &spaced(&numbers?)
            }
        };
        if event.set(name, plain) { Ok(None) } else { Err(unsuited(name, text)) }
    }

    fn number(&mut self, name: &str, text: &str) -> Result<u64, Fault> {
        self.numbers.read(text).map_err(|unread| match unread {
            Unread::NoWholeNumber => unsuited(name, text),
            Unread::Ambiguous(less, more) => {
                Fault::Ambiguous(format!("{name} {} may be {less} or {more}; write digits only", quoted(text)))
            }
        })
    }
}

fn unsuited(name: &str, text: &str) -> Fault {
    Fault::Damaged(format!("{name} cannot be {}", quoted(text)))
}

fn no_truth(name: &str, text: &str, fate: &str) -> String {
    format!("{name} {} is neither true nor false, and is {fate}; write 1 or 0", quoted(text))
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
