//! CSV on its way to a spreadsheet, and back from one.

use pinbloom_playtest::record::{Context, Event, Kind, Page, Results};
use pinbloom_report::{Log, Report};
use pinbloom_testkit::{assert_says, fixture, seeded};
use proptest::prelude::*;

use crate::support::{causes, cells, log_of, read};

const EVENTS: usize = 22;

fn export() -> String {
    fixture("formats/events-1.csv")
}

/// The export with semicolons, and with `change` applied to each filled cell of these columns.
fn resaved(columns: &[&str], mut change: impl FnMut(&str) -> String) -> String {
    let export = export();
    let mut table = csv::Reader::from_reader(export.as_bytes());
    let (names, mut saved) =
        (table.headers().unwrap().clone(), csv::WriterBuilder::new().delimiter(b';').from_writer(vec![]));
    saved.write_record(&names).unwrap();
    for row in table.records().map(Result::unwrap) {
        let cell = |(name, cell): (&str, &str)| {
            if columns.contains(&name) && !cell.is_empty() { change(cell) } else { cell.to_owned() }
        };
        saved.write_record(names.iter().zip(&row).map(cell)).unwrap();
    }
    String::from_utf8(saved.into_inner().unwrap()).unwrap()
}

#[track_caller]
fn assert_unchanged(text: &str) {
    let log = read(text);
    assert_eq!((causes(&log), log.events_csv()), (vec![], read(export()).events_csv()));
}

fn commenting(words: &[impl AsRef<str>]) -> Log {
    let comment = |(at, words): (u64, &str)| Event {
        at,
        question: Some("comment".into()),
        answer: Some(words.into()),
        ..Event::of(Kind::Answer)
    };
    let file = |said: (u64, &str)| {
        let page = Page { context: Context::default(), events: vec![comment(said)] };
        Results::new(&format!("00000000-0000-4000-8000-{:012}", said.0), vec![page])
    };
    log_of(&(1..).zip(words.iter().map(AsRef::as_ref)).map(file).collect::<Vec<_>>())
}

#[test]
fn true_and_false_are_read_in_a_spreadsheets_own_language() {
    for (yes, no) in
        [("1", "0"), ("1,00", "0,00"), ("WAHR", "FALSCH"), ("VRAI", "FAUX"), ("ИСТИНА", "ЛОЖЬ"), ("DOĞRU", "YANLIŞ")]
    {
        assert_unchanged(&resaved(&["returning", "simulated"], |cell| if cell == "true" { yes } else { no }.into()));
    }
}

#[test]
fn an_unknown_word_for_true_keeps_its_row_and_never_makes_a_program_a_person() {
    let log = read(resaved(&["returning", "simulated"], |_| "KWELI".into()));
    assert_eq!((log.events(), log.simulated_count()), (EVENTS, 1));
    assert_says(causes(&log)[0], "write 1 or 0");
}

#[test]
fn numbers_are_read_in_any_format_that_leaves_no_doubt() {
    let grouped = |cell: &str, mark: &str| match cell.len() {
        0..=3 => cell.to_owned(),
        digits => format!("{}{mark}{}", &cell[..digits - 3], &cell[digits - 3..]),
    };
    let columns = ["ms", "pin", "round", "moves", "boards", "effort"];
    for (mark, decimals) in
        [("", ".0"), ("", ".000"), ("", ",000"), (",", ""), (".", ""), (",", ".000"), (".", ",00"), ("'", "")]
    {
        assert_unchanged(&resaved(&columns, |cell| grouped(cell, mark) + decimals));
    }
    assert_unchanged(&resaved(&["ms"], |cell| grouped(cell, "\u{202f}")));
    assert_unchanged(&resaved(&columns, |cell| format!("{:.2E}", cell.parse::<f64>().unwrap()).replace('.', ",")));
}

#[test]
fn a_lone_number_is_read_as_meant_or_named() {
    let solved_in = |ms: &str| read(export().replace(",6800,7,", &format!(",{ms},7,")));
    assert_eq!(cells(&solved_in("12000.000"), "median_time", ["value", "unit"]), [["12", "seconds"]]);
    assert_says(causes(&solved_in("12.000"))[0], "line 22 left out: ms \"12.000\" may be 12 or 12000");
    for ms in ["61.5", "-1", "1e99", "4294967296", "1 2", "########"] {
        assert_eq!(causes(&solved_in(ms)), [format!("line 22 left out: ms cannot be \"{ms}\"")]);
    }
}

#[test]
fn a_mangled_version_or_a_lost_round_makes_no_new_board_or_round() {
    for mangled in ["6,34E+11", "6.34E+11", "634.000.000.000", "34000000001", "#######", ""] {
        for every in [1, 2] {
            let mut row = 0;
            assert_unchanged(&resaved(&["version"], |cell| {
                row += 1;
                if row % every == 0 { mangled } else { cell }.into()
            }));
        }
    }
    assert_unchanged(&export().replacen(",simulated,2,", ",simulated,,", 9));
}

#[test]
fn a_mangled_version_that_nothing_restores_is_named() {
    let log = read(resaved(&["version", "code"], |_| "6,34E+11".into()));
    assert!(cells(&log, "completion", ["board", "version"]).is_empty());
    assert_says(causes(&log)[0], "line 5 left out: version \"6,34e+11\" has lost digits");
}

#[test]
fn a_testers_own_file_wins_over_a_spreadsheets_copy() {
    let (own, rounded) = (fixture("formats/results-1.txt"), resaved(&["ms"], |_| "1E+04".into()));
    for files in [[&own, &rounded], [&rounded, &own]] {
        let mut log = Log::default();
        files.iter().for_each(|file| log.add("file", file.as_bytes()));
        assert_eq!(log.events_csv(), read(&own).events_csv());
    }
}

#[test]
fn a_lost_closing_quote_costs_its_own_row_and_is_named() {
    let log = read(export().replacen("1,2\",", "1,2,", 1));
    assert_eq!((log.events(), causes(&log)), (EVENTS - 1, vec!["line 3 left out: its quotes do not pair up"]));
    assert_eq!(cells(&log, "left_out", ["section", "text"]), [["note", &format!("file: {}", causes(&log)[0])]]);
}

#[test]
fn no_lost_quote_costs_a_row_in_silence_or_more_than_one() {
    let words = ["a, b", "say \"hi\"", ", c", "two\nlines", "plain", "d, e"];
    let export = commenting(&words).events_csv();
    for (at, _) in export.match_indices('"') {
        let log = read([&export[..at], &export[at + 1..]].concat());
        let most_lost = usize::from(!log.skipped.is_empty());
        assert!(words.len() - log.events() <= most_lost, "at {at}: {:?}", causes(&log));
    }
}

#[test]
fn a_last_row_that_is_cut_short_is_named() {
    let export = export();
    let log = read(&export[..export.find("00,7,1,0").unwrap()]);
    assert_eq!(causes(&log), ["line 22 left out: it is cut short"]);
}

#[test]
fn exports_joined_end_to_end_may_have_different_columns() {
    let export = export();
    let lines: Vec<&str> = export.lines().collect();
    let later: String = [lines[0]].iter().chain(&lines[9..]).map(|line| format!("extra,{line}\n")).collect();
    assert_unchanged(&format!("{}\n\n{later}", lines[..9].join("\n")));
}

#[test]
fn a_formula_after_a_semicolon_stays_text() {
    assert_eq!(cells(&commenting(&["ok;=1+1"]), "comment", ["section", "text"]), [["words", "ok;'=1+1"]]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_separator_makes_words_a_formula_and_they_come_back_whole(words in "[a=+@'\" ,;|\t\n-]{0,8}z") {
        let log = commenting(&[&words]);
        for text in [log.events_csv(), Report::new(&log, &[]).csv()] {
            for delimiter in *b",;\t|" {
                let mut table = csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text.as_bytes());
                for row in table.records().map(Result::unwrap) {
                    prop_assert!(!row.iter().any(|cell| cell.trim_start().starts_with(['=', '+', '-', '@'])), "{row:?}");
                }
            }
        }
        let again = read(log.events_csv());
        let report = Report::new(&again, &[]);
        prop_assert_eq!(report.rounds[0].words(&pinbloom_playtest::study::question::COMMENT)[0].1, &words);
    }
}
