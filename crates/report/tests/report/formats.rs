//! Results and exports that earlier versions wrote, which every later one must read.

use pinbloom_report::Log;
use pinbloom_testkit::fixture;

use crate::support::read;

#[test]
fn a_result_file_and_both_exports_hold_the_same_events() {
    // True and false were once written as words.
    let expected = fixture("formats/events-1.csv").replace(",true", ",1").replace(",false", ",0");
    for name in ["results-1.txt", "events-1.jsonl", "events-1.csv"] {
        assert_eq!(read(fixture(&format!("formats/{name}"))).events_csv(), expected, "{name}");
    }
}

#[test]
fn a_newer_property_gets_a_column_after_all_the_released_ones_and_is_read_back() {
    let results = fixture("formats/results-1.txt").replacen(r#""pin_release","#, r#""pin_release","finish":true,"#, 1);
    let (written, released) = (read(results).events_csv(), fixture("formats/events-1.csv"));
    assert_eq!(written.lines().next().unwrap(), released.lines().next().unwrap().to_owned() + ",finish");
    assert_eq!(read(&written).events_csv(), written);
}

#[test]
fn copies_count_once_when_an_event_with_a_foreign_id_shares_their_moment() {
    let export = fixture("formats/events-1.csv");
    let twins: Vec<String> = export
        .lines()
        .skip(1)
        .enumerate()
        .map(|(row, line)| format!("other-{row},{}\n", line.split_once(',').unwrap().1))
        .collect();
    let both = export + &twins.concat();
    let mut log = Log::default();
    for copy in ["first", "second", "third"] {
        log.add(copy, both.as_bytes());
        assert_eq!(log.events(), 2 * twins.len());
    }
}
