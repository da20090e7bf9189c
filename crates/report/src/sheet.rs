//! The report as CSV: one figure a row, or one event a row.

use pinbloom_playtest::delivery::posthog;
use pinbloom_playtest::record::Event;
use pinbloom_playtest::study::{Offer, question};

use super::figures::{self, Figure};
use super::formula::guarded;
use super::verdict::{self, Decision};
use super::{Log, Replays, Report, Round, Skipped};

pub(super) const COLUMNS: [&str; 17] = [
    "source", "study", "round", "section", "offer", "board", "version", "measure", "value", "unit", "count", "n",
    "low", "high", "mark", "finding", "text",
];

/// A CSV as a file's text. Without the byte order mark, Excel misreads every letter outside ASCII.
pub fn for_spreadsheets(csv: &str) -> String {
    format!("\u{feff}{csv}")
}

struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    fn new<'a>(columns: impl IntoIterator<Item = &'a str>) -> Self {
        let mut sheet = Self(csv::Writer::from_writer(Vec::new()));
        sheet.row(columns);
        sheet
    }

    fn row<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) {
        // Writing to memory fails only on a row of the wrong length, which no input can cause.
        let _ = self.0.write_record(cells.into_iter().map(|cell| guarded(cell).into_owned()));
    }

    /// A row of the figures' table, from the cells that it fills.
    fn sparse(&mut self, filled: &[&[(&str, &str)]]) {
        let cell = |column| filled.iter().copied().flatten().find(|cell| cell.0 == column).map_or("", |cell| cell.1);
        self.row(COLUMNS.map(cell));
    }

    fn figures(&mut self, scope: &[(&str, &str)], place: &[(&str, &str)], figures: &[Figure]) {
        let number =
            |value: Option<f64>| value.map(|value| ((value * 10.0).round() / 10.0).to_string()).unwrap_or_default();
        for Figure { key, label, estimate } in figures {
            let (low, high) = estimate.interval.unzip();
            let own = [
                ("measure", key.as_str()),
                ("value", &number(estimate.value)),
                ("unit", estimate.unit.name()),
                ("count", &estimate.yes.map(|yes| yes.to_string()).unwrap_or_default()),
                ("n", &estimate.n.to_string()),
                ("low", &number(low)),
                ("high", &number(high)),
                ("finding", if estimate.is_thin() { "too little data" } else { "" }),
                ("text", label),
            ];
            self.sparse(&[scope, place, &own]);
        }
    }

    fn note(&mut self, scope: &[(&str, &str)], measure: &str, text: &str) {
        self.sparse(&[scope, &[("section", "note"), ("measure", measure), ("text", text)]]);
    }

    fn finish(self) -> String {
        self.0.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
    }
}

fn source(is_simulated: bool) -> &'static str {
    if is_simulated { "simulated" } else { "testers" }
}

impl Report<'_> {
    /// Every figure of the page, and the testers' words.
    pub fn csv(&self) -> String {
        let mut sheet = Sheet::new(COLUMNS);
        for round in &self.rounds {
            let number = round.number.map(|number| number.to_string()).unwrap_or_default();
            let source = source(round.testers.iter().any(|tester| self.log.simulated.contains(tester.id)));
            let scope = [("source", source), ("study", round.study), ("round", &number)];
            self.round_rows(&mut sheet, &scope, round);
            self.board_rows(&mut sheet, &scope, round);
        }
        let scope = [("source", source(self.log.simulated_count() > 0))];
        for Skipped { file, cause } in &self.log.skipped {
            sheet.note(&scope, "left_out", &format!("{file}: {cause}"));
        }
        sheet.finish()
    }

    fn round_rows(&self, sheet: &mut Sheet, scope: &[(&str, &str)], round: &Round) {
        let (everyone, checks) = (round.everyone(), verdict::checks(round, self.authoring_seconds));
        let (decision, n) = (Decision::from_checks(&checks).name(), everyone.len().to_string());
        sheet.sparse(&[scope, &[("section", "decision"), ("measure", "decision"), ("n", &n), ("finding", decision)]]);
        for check in checks {
            let place = [("section", "check"), ("mark", &check.mark.to_string()), ("finding", check.finding().name())];
            sheet.figures(scope, &place, std::slice::from_ref(&check.evidence));
            check.remarks.iter().for_each(|remark| sheet.note(scope, &format!("{}_note", check.evidence.key), remark));
        }
        round.remarks().iter().for_each(|remark| sheet.note(scope, "round_note", remark));
        sheet.figures(scope, &[("section", "context")], &verdict::context(round));
        sheet.figures(scope, &[("section", "funnel")], &figures::funnel(round, &everyone));
        sheet.figures(scope, &[("section", "summary")], &figures::summary(round, &everyone));
        sheet.figures(scope, &[("section", "prediction")], &figures::predictions(&everyone));
        for (offer, testers) in round.by_offer() {
            sheet.figures(scope, &[("section", "offer"), ("offer", offer.name())], &figures::summary(round, &testers));
        }
        for question in question::ALL {
            sheet.figures(scope, &[("section", "answers")], &figures::answers(&everyone, question));
            for words in round.words(question) {
                sheet.sparse(&[scope, &[("section", "words"), ("measure", question.name), ("text", words)]]);
            }
        }
    }

    fn board_rows(&self, sheet: &mut Sheet, scope: &[(&str, &str)], round: &Round) {
        for board in round.boards(self.log) {
            let place = [("section", "board"), ("board", board.id), ("version", board.version)];
            sheet.figures(scope, &place, &[board.figures(), board.totals()].concat());
            let Some((level, replays)) = board.level.zip(Replays::of(&board)) else { continue };
            for (pin, losses) in replays.losses.iter().enumerate().filter(|(_, losses)| **losses > 0) {
                let (measure, value) = (format!("lost_by_pin_{}", level.pin_id(pin)), losses.to_string());
                sheet.sparse(&[scope, &place, &[("measure", &measure), ("value", &value), ("unit", "count")]]);
            }
        }
    }
}

pub(super) const EVENT_COLUMNS: [&str; 9] =
    ["uuid", "event", "distinct_id", "timestamp", "study", "round", "offer", "board", "version"];
/// How many properties stand before the `simulated` column. Newer ones follow it, and only in a table that has
/// a use for them, so that no column ever changes its place.
const FIRST_PROPERTIES: usize = 16;

impl Log {
    /// Every event once, in a table that [`Log::add`] reads back.
    pub fn events_csv(&self) -> String {
        let last_set = |event: &Event| event.cells().iter().rposition(|cell| !cell.is_empty());
        let events = self.testers.values().flatten().map(|record| &record.event);
        let used = events.filter_map(last_set).fold(FIRST_PROPERTIES, |used, last| used.max(last + 1));
        let (first, newer) = Event::PROPERTIES[..used].split_at(FIRST_PROPERTIES);
        let mut sheet = Sheet::new([&EVENT_COLUMNS[..], first, &["simulated"], newer].concat());
        for (tester, records) in &self.testers {
            for record in records {
                let (context, event) = (&self.contexts[record.context], &record.event);
                let id = record.foreign_id.as_deref().map_or_else(|| event.id(tester), str::to_owned);
                let (timestamp, properties) = (posthog::timestamp(event.at), event.cells());
                let round = context.round.map(|round| round.to_string()).unwrap_or_default();
                let offer = context.offer.map_or("", Offer::name);
                let place = [&context.study, &round, offer, &context.board, &context.version];
                let cells = [&id, event.event.name(), tester, &timestamp].into_iter().chain(place);
                let simulated = if self.simulated.contains(tester) { "1" } else { "" };
                let mut properties: Vec<&str> = properties[..used].iter().map(String::as_str).collect();
                properties.insert(FIRST_PROPERTIES, simulated);
                sheet.row(cells.chain(properties));
            }
        }
        sheet.finish()
    }
}
