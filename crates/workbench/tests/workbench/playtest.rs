//! A study's link out, and its report back.

use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{OfferPlan, Study, link};
use pinbloom_shell::Parcel;
use pinbloom_shell::storage::MemoryStorage;
use pinbloom_testkit::phone::lineup;
use pinbloom_testkit::{fixture, sample};
use pinbloom_workbench::drafts::Draft;
use pinbloom_workbench::playtest::study::Action;
use pinbloom_workbench::{Effect, Event, File, Input, TabName};

use crate::bench::Bench;

/// At a tab, with drafts that took so many milliseconds each.
fn at(tab: TabName, drafts: &[(&str, u64)]) -> Bench {
    let mut bench = Bench::unlaunched(lineup(), &MemoryStorage::default(), 0);
    bench.follow("");
    for &(name, active_ms) in drafts {
        bench.drafts.add(&Draft { level: sample(name).file().clone(), active_ms, saved_at: 1 });
    }
    bench.act(pinbloom_workbench::Action::Show(tab));
    bench.sent.clear();
    bench
}

#[test]
fn the_form_makes_a_link_that_carries_it() {
    let mut bench = at(TabName::Study, &[]);
    for (label, value) in
        [("Name", "Late May"), ("Round", "2"), ("Hint", "false"), ("Offer", "split"), ("Finish the tutorial", "90")]
    {
        bench.fill(label, value);
    }
    bench.act(Action::Copy);
    let mut wanted =
        Study { name: "late-may".into(), round: 2, hint: false, offer: OfferPlan::Split, ..Study::default() };
    wanted.marks.tutorial = 90;
    let [Effect::Hand(Parcel::Copy(link))] = &bench.sent[..] else { panic!("{:?}", bench.sent) };
    assert_eq!(link::read(link), Ok(Target::Whole(wanted)));
}

#[test]
fn a_custom_board_goes_in_a_file_with_its_authoring_time() {
    let mut bench = at(TabName::Study, &[("sprout", 540_000), ("unsolvable", 99_000)]);
    bench.fill("Add a board", "#0");
    bench.act(Action::Raise(5));
    bench.act(Action::Download);
    bench.shows("studies/first-look.json");
    let [Effect::Hand(Parcel::Download { text, .. })] = &bench.sent[..] else { panic!("{:?}", bench.sent) };
    let study = Study::read(text.as_bytes(), "").unwrap();
    assert_eq!(pinbloom_core::level::link::read(&study.boards[4]).unwrap().level.puzzle(), sample("sprout").puzzle());
    assert_eq!(study.authoring_seconds, [540]);
}

#[test]
fn a_faulty_form_gives_no_link() {
    let mut bench = at(TabName::Study, &[]);
    bench.act(Action::Mark(2, String::new()));
    bench.act(Action::Copy);
    assert!(bench.sent.is_empty());
    bench.shows("whole number");
}

#[test]
fn dropped_files_become_a_report_with_the_drafts_authoring_time() {
    let mut bench = at(TabName::Results, &[("sprout", 540_000); 6]);
    let file = |name: &str, text: String| File { name: name.into(), bytes: Some(text.into_bytes()) };
    let files = vec![file("a.txt", fixture("formats/results-1.txt")), file("b.txt", "?".into())];
    bench.holds_fetches = true;
    bench.send(Event::Own(Input::Files(TabName::Results, files)));
    assert_eq!(bench.sent, [Effect::Fetch("automata/flower.json".into())]);
    bench.send(Event::Loaded("automata/flower.json".into(), None));
    ["1 tester", "b.txt", "9.0\u{a0}min"].iter().for_each(|text| bench.shows(text));
}
