//! The report as CSV: one figure a row.

use std::borrow::Cow;

use pinbloom_playtest::study::question;

use super::compare::{self, Group};
use super::figures::{self, Figure};
use super::formula::guarded;
use super::own_question::OwnQuestion;
use super::verdict::{self, Decision};
use super::{Replays, Report, Round, Shortfall, Skipped, Struggle, Trouble, brief};

pub(super) const COLUMNS: [&str; 20] = [
    "source", "study", "round", "section", "offer", "board", "version", "measure", "value", "unit", "count", "n",
    "low", "high", "mark", "finding", "text", "arm", "tester", "language",
];
/// So many stand in every version's table.
pub(super) const FIRST_COLUMNS: usize = 17;

/// A CSV as a file's text. Without the byte order mark, Excel misreads every letter outside ASCII.
pub fn for_spreadsheets(csv: &str) -> String {
    format!("\u{feff}{csv}")
}

pub(super) struct Sheet(csv::Writer<Vec<u8>>);

impl Sheet {
    pub(super) fn new<'a>(columns: impl IntoIterator<Item = &'a str>) -> Self {
        let mut sheet = Self(csv::Writer::from_writer(Vec::new()));
        sheet.row(columns);
        sheet
    }

    pub(super) fn row<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) {
        self.write(cells.into_iter().map(guarded));
    }

    fn write<'a>(&mut self, cells: impl IntoIterator<Item = Cow<'a, str>>) {
        // Writing to memory fails only on a row of the wrong length, which no input can cause.
        let _ = self.0.write_record(cells.into_iter().map(Cow::into_owned));
    }

    /// A row of the figures' table, from the cells that it fills.
    fn sparse(&mut self, filled: &[&[(&str, &str)]]) {
        let cell = |column| filled.iter().copied().flatten().find(|cell| cell.0 == column).map_or("", |cell| cell.1);
        // These hold only the report's own numbers, and a guard would turn a negative one into text.
        let is_number = |column| ["value", "low", "high"].contains(&column);
        self.write(COLUMNS.map(|column| if is_number(column) { cell(column).into() } else { guarded(cell(column)) }));
    }

    fn figures(&mut self, scope: &[(&str, &str)], place: &[(&str, &str)], figures: &[Figure]) {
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

    /// Each group's figures, and then each later group's differences from the first.
    fn comparison(&mut self, scope: &[(&str, &str)], section: &str, round: &Round, groups: &[Group]) {
        let difference_section = format!("{section}_difference");
        for row in compare::rows(round, groups) {
            for (group, figure) in groups.iter().zip(&row.figures) {
                self.figures(scope, &[("section", section), (section, &group.name)], std::slice::from_ref(figure));
            }
            for (group, difference) in groups.iter().skip(1).zip(&row.differences) {
                let (low, high) = difference.interval.unzip();
                let own = [
                    ("section", difference_section.as_str()),
                    (section, &group.name),
                    ("measure", &row.figures[0].key),
                    ("value", &number(difference.value)),
                    ("unit", difference.unit.name()),
                    ("low", &number(low)),
                    ("high", &number(high)),
                    ("finding", difference.telling.name()),
                    ("text", &format!("{}, less {}", group.name, groups[0].name)),
                ];
                self.sparse(&[scope, &own]);
            }
        }
    }

    fn count(&mut self, scope: &[(&str, &str)], place: &[(&str, &str)], measure: &str, count: u32) {
        self.sparse(&[scope, place, &[("measure", measure), ("value", &count.to_string()), ("unit", "count")]]);
    }

    fn note(&mut self, scope: &[(&str, &str)], measure: &str, text: &str) {
        self.sparse(&[scope, &[("section", "note"), ("measure", measure), ("text", text)]]);
    }

    pub(super) fn finish(self) -> String {
        self.0.into_inner().ok().and_then(|bytes| String::from_utf8(bytes).ok()).unwrap_or_default()
    }
}

fn number(value: Option<f64>) -> String {
    // Adding zero turns a negative one into a plain one.
    value.map(|value| ((value * 10.0).round() / 10.0 + 0.0).to_string()).unwrap_or_default()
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
        let made_by = [("finding", decision), ("text", brief::deciding(&checks).map_or("", |check| check.title))];
        sheet.sparse(&[scope, &[("section", "decision"), ("measure", "decision"), ("n", &n)], &made_by]);
        for check in checks {
            let place = [("section", "check"), ("mark", &check.mark.to_string()), ("finding", check.finding().name())];
            sheet.figures(scope, &place, std::slice::from_ref(&check.evidence));
            if let Some(shortfall) = Shortfall::of(&check, everyone.len()) {
                let (measure, count) =
                    (format!("{}_wanted", check.evidence.key), shortfall.count().map(|count| count as f64));
                sheet.sparse(&[
                    scope,
                    &[
                        ("section", "wanted"),
                        ("measure", &measure),
                        ("value", &number(count)),
                        ("text", &shortfall.text()),
                    ],
                ]);
            }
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
        sheet.comparison(scope, "arm", round, &round.by_arm());
        sheet.comparison(scope, "language", round, &round.by_language());
        let fixed =
            question::ALL.map(|asked| (asked.name.to_owned(), figures::answers(&everyone, asked), round.words(asked)));
        let own = OwnQuestion::all_in(round)
            .into_iter()
            .map(|asked| (asked.key(), asked.shares(&everyone), asked.words(round)));
        for (key, shares, words) in fixed.into_iter().chain(own) {
            sheet.figures(scope, &[("section", "answers")], &shares);
            for (tester, text) in words {
                sheet.sparse(&[
                    scope,
                    &[
                        ("section", "words"),
                        ("measure", &key),
                        ("text", text),
                        ("arm", tester.arm),
                        ("tester", tester.id),
                        ("language", tester.language),
                    ],
                ]);
            }
        }
    }

    fn board_rows(&self, sheet: &mut Sheet, scope: &[(&str, &str)], round: &Round) {
        let (boards, arms) = (round.boards(self.log), round.by_arm());
        for (rank, Trouble { board, reasons, .. }) in (1..).zip(Trouble::worst_of(&boards)) {
            let place = [
                ("section", "needs_work"),
                ("board", boards[board].id),
                ("version", boards[board].version),
                ("text", &reasons.join("; ")),
            ];
            sheet.count(scope, &place, "needs_work_rank", rank);
        }
        for board in boards {
            let place = [("section", "board"), ("board", board.id), ("version", board.version)];
            sheet.figures(scope, &place, &[board.figures(), board.totals()].concat());
            let Some((level, replays)) = board.level.zip(Replays::of(&board)) else { continue };
            for (pin, losses) in replays.losses.iter().enumerate().filter(|(_, losses)| **losses > 0) {
                sheet.count(scope, &place, &format!("lost_by_pin_{}", level.pin_id(pin)), *losses);
            }
            for (arm, struggle) in Struggle::by_arm(&board, &replays, &arms) {
                let place = [("section", "struggle"), place[1], place[2], ("arm", arm)];
                for (measure, count) in ["misses", "refusals", "stalls"].into_iter().zip(struggle.totals()) {
                    sheet.count(scope, &place, measure, count);
                }
                for ((pin, reason), count) in &struggle.refusals {
                    sheet.count(
                        scope,
                        &[&place[..], &[("text", reason)]].concat(),
                        &format!("refused_pin_{pin}"),
                        *count,
                    );
                }
            }
        }
    }
}
