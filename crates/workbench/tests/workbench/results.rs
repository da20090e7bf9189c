//! Testers' files, and the report that they become.

use pinbloom_report::{Log, Report, for_spreadsheets};
use pinbloom_shell::Parcel;
use pinbloom_testkit::fixture;
use pinbloom_workbench::playtest::results::Action;
use pinbloom_workbench::{Effect, Event, TabName};

use crate::bench::{Bench, storage_with};

#[test]
fn dropped_files_become_a_report_that_can_take_the_drafts_authoring_time() {
    let mut bench = Bench::at(TabName::Results, &storage_with(&[("sprout", 540_000); 6]));
    bench.holds_fetches = true;
    bench.drop_files([("a.txt", fixture("formats/results-1.txt")), ("b.txt", "?".into()), ("c.txt", String::new())]);
    assert_eq!(bench.sent, [Effect::Fetch("automata/flower.json".into())]);
    bench.send(Event::Loaded("automata/flower.json".into(), None));
    bench.act(Action::CountDrafts(true));
    ["1 tester", "b.txt", "c.txt", "9.0\u{a0}min"].iter().for_each(|text| bench.shows(text));
}

#[test]
fn the_page_agrees_with_the_command_whatever_drafts_the_device_has() {
    let (file, mut log) = (fixture("formats/events-1.csv"), Log::default());
    log.add("board.json", file.as_bytes());
    for active_ms in [0, 2000, 540_000] {
        let mut bench = Bench::at(TabName::Results, &storage_with(&[("sprout", active_ms); 20]));
        bench.drop_file(file.clone());
        bench.act(Action::DownloadFigures);
        let Some(Effect::Hand(Parcel::Download { text, .. })) = bench.sent.pop() else { panic!("no download") };
        assert_eq!(text, for_spreadsheets(&Report::new(&log, &[]).csv()));
    }
}
