use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{OfferPlan, Study, link};
use pinbloom_shell::storage::MemoryStorage;
use pinbloom_testkit::phone::lineup;
use pinbloom_testkit::{assert_says, fixture, sample};
use pinbloom_workbench::drafts::{Draft, Drafts};
use pinbloom_workbench::playtest::{Action, Results, StudyTab};
use pinbloom_workbench::{Desk, Effect, Event, File, Site, Tab, widgets};

fn desk(drafts: &[(&str, u64)]) -> Desk {
    let site = Site { lineup: lineup(), address: "https://example.org/".into(), can_share: false };
    let mut desk = Desk { site, drafts: Drafts::new(MemoryStorage::default()), now: 0, effects: Vec::new() };
    for &(name, active_ms) in drafts {
        desk.drafts.add(&Draft { level: sample(name).file().clone(), active_ms, saved_at: 1 });
    }
    desk
}

fn fill_in(desk: &mut Desk, steps: &[(Action, &str)]) -> StudyTab {
    let mut tab = StudyTab::default();
    tab.update(Event::Shown, desk);
    for (action, value) in steps {
        tab.update(Event::Act { action: widgets::act(action), value: (*value).into() }, desk);
    }
    tab
}

#[test]
fn the_form_makes_a_link_that_carries_it() {
    let mut desk = desk(&[]);
    let steps = [(Action::Name, "Late May"), (Action::Round, "2"), (Action::Hint, "false"), (Action::Offer, "3")];
    fill_in(&mut desk, &[&steps[..], &[(Action::Mark(0), "90"), (Action::Copy, "")]].concat());
    let mut wanted =
        Study { name: "late-may".into(), round: 2, hint: false, offer: OfferPlan::Split, ..Study::default() };
    wanted.marks.tutorial = 90;
    let [Effect::Copy(link)] = &desk.effects[..] else { panic!("{:?}", desk.effects) };
    assert_eq!(link::read(link), Ok(Target::Whole(wanted)));
}

#[test]
fn a_custom_board_goes_in_a_file_with_its_authoring_time() {
    let mut desk = desk(&[("sprout", 540_000), ("unsolvable", 99_000)]);
    let tab = fill_in(&mut desk, &[(Action::Add, "#0"), (Action::Raise(5), ""), (Action::Download, "")]);
    assert_says(tab.view(&desk).into_string(), "studies/first-look.json");
    let [Effect::Download { text, .. }] = &desk.effects[..] else { panic!("{:?}", desk.effects) };
    let study = Study::read(text.as_bytes(), "").unwrap();
    assert_eq!(pinbloom_core::level::link::read(&study.boards[4]).unwrap().level.puzzle(), sample("sprout").puzzle());
    assert_eq!(study.authoring_seconds, [540]);
}

#[test]
fn a_faulty_form_gives_no_link() {
    let mut desk = desk(&[]);
    let tab = fill_in(&mut desk, &[(Action::Mark(2), ""), (Action::Copy, "")]);
    assert!(desk.effects.is_empty());
    assert_says(tab.view(&desk).into_string(), "whole number");
}

#[test]
fn dropped_files_become_a_report_with_the_drafts_authoring_time() {
    let (mut desk, mut tab) = (desk(&[("sprout", 540_000); 6]), Results::default());
    let file = |name: &str, text: String| File { name: name.into(), bytes: Some(text.into_bytes()) };
    tab.update(Event::Shown, &mut desk);
    tab.update(
        Event::Files(vec![file("a.txt", fixture("formats/results-1.txt")), file("b.txt", "?".into())]),
        &mut desk,
    );
    assert_eq!(desk.effects, [Effect::Fetch("automata/flower.json".into())]);
    tab.update(Event::Fetched { path: "automata/flower.json".into(), bytes: None }, &mut desk);
    let page = tab.view(&desk).into_string();
    ["1 tester", "b.txt", "9.0\u{a0}min"].iter().for_each(|text| assert_says(&page, text));
}
