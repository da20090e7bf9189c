//! The Study tab: from a form to a link or a file.

use pinbloom_core::level::{Level, link as board_link};
use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{OfferPlan, Study, link};
use pinbloom_shell::Parcel;
use pinbloom_shell::ReleaseMode::{OneTap, TapTwice};
use pinbloom_shell::storage::{KeyValue, MemoryStorage};
use pinbloom_testkit::{fixture, sample};
use pinbloom_workbench::editor::{Edit, Shelving};
use pinbloom_workbench::playtest::board_list::{Entry, Listing};
use pinbloom_workbench::playtest::sending::Sending;
use pinbloom_workbench::playtest::study::{Action, Change};
use pinbloom_workbench::{Effect, Event, TabName};

use crate::bench::{Bench, storage_with};

const FORM_KEY: &str = "pinbloom:workbench:study";

fn at_form(storage: &MemoryStorage) -> Bench {
    Bench::at(TabName::Study, storage)
}

/// `None` if the form gives no study.
fn downloaded(bench: &mut Bench) -> Option<Study> {
    bench.act(Action::Download);
    let Effect::Hand(Parcel::Download { text, .. }) = bench.sent.pop()? else { panic!("no download") };
    Some(Study::from_utf8(text.as_bytes(), "").unwrap())
}

fn board(study: &Study, place: usize) -> Level {
    board_link::read(&study.boards[place]).unwrap().level
}

fn add(bench: &mut Bench, list: usize, entry: &str) {
    [Listing::Pick(entry.into()), Listing::AddPicked].into_iter().for_each(|step| bench.act(Action::List(list, step)));
}

/// `None` if the form gives no link.
fn copied(bench: &mut Bench) -> Option<Target> {
    bench.act(Action::Send(Sending::Copy));
    let Effect::Hand(Parcel::Copy(text)) = bench.sent.pop()? else { panic!("no link") };
    Some(link::read(&text).unwrap())
}

fn fill_in(bench: &mut Bench) {
    for (label, value) in
        [("Name", "Late May"), ("Round", "2"), ("Hint", "false"), ("Offer", "split"), ("Finish the tutorial", "90")]
    {
        bench.fill(label, value);
    }
}

#[test]
fn the_form_makes_a_link_that_carries_it() {
    let mut bench = at_form(&storage_with(&[]));
    fill_in(&mut bench);
    bench.act(Action::Send(Sending::Copy));
    let mut wanted =
        Study { name: "late-may".into(), round: 2, hint: false, offer: OfferPlan::Split, ..Study::default() };
    wanted.marks.tutorial = 90;
    wanted.boards = [1, 6, 7, 8, 9].map(|number| format!("flower-{number}")).into();
    let [Effect::Hand(Parcel::Copy(link))] = &bench.sent[..] else { panic!("{:?}", bench.sent) };
    assert_eq!(link::read(link), Ok(Target::Whole(wanted.into())));
}

#[test]
fn the_form_survives_a_reload_and_is_stored_as_its_frozen_copy_is() {
    let storage = storage_with(&[("sprout", 0)]);
    let frozen = fixture("formats/workbench-study-form-1.json");
    storage.set(FORM_KEY, frozen.trim()).unwrap();
    let mut bench = at_form(&storage);
    bench.fill("Round", "3");
    assert_eq!(storage.get(FORM_KEY).unwrap(), frozen.trim().replace(r#""round":"2""#, r#""round":"3""#));
    assert_eq!(downloaded(&mut at_form(&storage)).unwrap(), downloaded(&mut bench).unwrap());
}

#[test]
fn a_custom_board_goes_with_the_time_of_drafts_that_took_any() {
    let mut bench = at_form(&storage_with(&[("sprout", 540_000), ("unsolvable", 99_000), ("canopy", 0)]));
    bench.fill("Add a board", "#1");
    bench.act(Action::List(0, Listing::AddPicked));
    bench.act(Action::List(0, Listing::Raise(Entry::Draft(1))));
    let study = downloaded(&mut bench).unwrap();
    assert_eq!(board(&study, 4).puzzle(), sample("sprout").puzzle());
    assert_eq!(study.authoring_seconds, [540]);
}

#[test]
fn passing_through_the_list_of_boards_adds_none() {
    let mut bench = at_form(&storage_with(&[("sprout", 0), ("canopy", 0)]));
    let before = downloaded(&mut bench);
    ["#1", "#2"].iter().for_each(|option| bench.fill("Add a board", option));
    assert_eq!(downloaded(&mut bench), before);
    bench.act(Action::List(0, Listing::AddPicked));
    bench.act(Action::List(0, Listing::AddPicked));
    assert_eq!(downloaded(&mut bench).unwrap().boards.len(), 6);
}

#[test]
fn a_study_takes_each_draft_as_it_is_now_or_gives_no_link() {
    let mut bench = at_form(&storage_with(&[("sprout", 0)]));
    add(&mut bench, 0, "#1");
    let after = |bench: &mut Bench, action: pinbloom_workbench::Action| {
        bench.show(TabName::Editor);
        bench.act(action);
        bench.show(TabName::Study);
        downloaded(bench)
    };
    let renamed = after(&mut bench, Edit::Title("Newer".into()).into());
    assert_eq!(board(&renamed.unwrap(), 5).file().title, "Newer");
    assert_eq!(after(&mut bench, Shelving::Delete(1).into()), None);
    bench.shows("Board 6 was deleted");
    assert!(after(&mut bench, Shelving::Restore(1).into()).is_some());
}

#[test]
fn a_board_that_testers_could_not_play_gives_no_link() {
    let unsolvable = board_link::write("", &sample("unsolvable"), &[]);
    for (board, reason) in [("no-such-board", "is not in this game"), (&unsolvable, "cannot be solved")] {
        let mut bench = at_form(&storage_with(&[]));
        bench.drop_file(format!(r#"{{"boards": ["flower-1", "{board}"]}}"#));
        bench.work();
        assert_eq!(downloaded(&mut bench), None);
        bench.shows(&format!("Board 2 {reason}"));
    }
}

#[test]
fn a_faulty_form_gives_no_link() {
    let mut bench = at_form(&storage_with(&[]));
    bench.act(Change::Mark(2, String::new()));
    bench.act(Action::Send(Sending::Copy));
    assert!(bench.sent.is_empty());
    bench.shows("whole number");
}

#[test]
fn each_bad_file_is_explained_in_plain_words_until_the_next_action() {
    let mut bench = at_form(&storage_with(&[]));
    let before = downloaded(&mut bench);
    let level = fixture("boards/sprout.json");
    let files = [
        ("cut.json", r#"{"round": 2"#, "cut short"),
        ("comma.json", "{\n\"round\": 2,\n}", "look at line 3"),
        ("slip.json", r#"{"rund": 2}"#, "did you mean &quot;round&quot;?"),
        ("deep.json", r#"{"probes": {"questions": "yes"}}"#, "must be true or false"),
        (
            "arm.json",
            r#"{"arms": [{"name": "a"}, {"name": "b", "release": "two"}]}"#,
            "In arm 2, &quot;release&quot; must be one of tap-twice",
        ),
        (
            "key.json",
            r#"{"arms": [{"name": "a", "hnit": true}]}"#,
            "Arm 1 has no key &quot;hnit&quot;; did you mean &quot;hint&quot;?",
        ),
        ("text.json", r#"{"questions": [{"id": "a"}]}"#, "Question 1 lacks its &quot;text&quot;"),
        (
            "list.json",
            r#"{"questions": [{"id": "a", "text": "b", "choices": [1]}]}"#,
            "In question 1, &quot;choices&quot; must be a list",
        ),
        ("level.json", &level, "is a level"),
    ];
    bench.drop_files(files.map(|(name, text, _)| (name, text)));
    for (name, _, cause) in files {
        [name, cause].iter().for_each(|text| bench.shows(text));
    }
    bench.lacks("column");
    assert_eq!(downloaded(&mut bench), before);
    bench.lacks("was not opened");
}

#[test]
fn a_form_that_a_file_replaced_can_be_put_back() {
    let mut bench = at_form(&storage_with(&[]));
    fill_in(&mut bench);
    let typed = downloaded(&mut bench);
    bench.drop_file(r#"{"name": "other"}"#);
    bench.shows("Opened the study other.");
    bench.act(Action::PutBack);
    assert_eq!(downloaded(&mut bench), typed);
}

#[test]
fn arms_and_questions_with_drafts_travel_in_the_link_and_come_back_from_it() {
    let storage = storage_with(&[("sprout", 0), ("canopy", 0)]);
    let mut bench = at_form(&storage);
    bench.act(Change::AddArm);
    bench.fill("Release", "2");
    bench.fill("Its own boards", "true");
    add(&mut bench, 2, "#2");
    bench.act(Change::AddQuestion);
    assert_eq!(copied(&mut bench), None);
    bench.shows("The text of the question &quot;q1&quot; is empty");
    for (label, value) in [("Question<", "Too hard? "), ("Choices", "Yes\n\n No"), ("Asked", "#2")] {
        bench.fill(label, value);
    }
    let study = downloaded(&mut bench).unwrap();
    let (plans, question) = (study.plans(), &study.questions[0]);
    assert_eq!(
        plans.iter().map(|plan| (plan.boards.len(), plan.release)).collect::<Vec<_>>(),
        [(5, Some(TapTwice)), (6, Some(OneTap))]
    );
    assert_eq!((question.text.source(), &question.choices[..]), ("Too hard?", &["Yes".into(), "No".into()][..]));
    assert!(question.follows(&plans[1].boards[5]));
    assert_eq!(copied(&mut bench), Some(Target::Whole(study.clone().into())));

    bench.act(Action::StartAfresh);
    bench.drop_file(link::whole("", &study).unwrap());
    assert_eq!(downloaded(&mut at_form(&storage)), Some(study));
    bench.act(Action::List(2, Listing::Remove(Entry::Draft(2))));
    bench.shows("comes after &quot;a removed board&quot;");
    bench.act(Change::RemoveQuestion(0));
    (0..5).for_each(|place| bench.act(Action::List(2, Listing::Remove(Entry::Fixed(plans[0].boards[place].clone())))));
    bench.shows("The arm &quot;b&quot; has no boards");
}

#[test]
fn a_link_names_a_file_only_while_the_site_has_that_very_study() {
    let mut bench = at_form(&storage_with(&[]));
    let study = downloaded(&mut bench).unwrap();
    bench.holds_fetches = true;
    let mut link_if_site_has = |file: Option<String>| {
        bench.act(Action::CheckSite);
        let Some(Effect::Fetch(path)) = bench.sent.pop() else { panic!("nothing was fetched") };
        bench.send(Event::Loaded(path, file.map(String::into_bytes)));
        copied(&mut bench).unwrap()
    };
    let whole = Target::Whole(study.clone().into());
    assert_eq!(link_if_site_has(None), whole);
    assert_eq!(link_if_site_has(Some(Study { round: 2, ..study.clone() }.to_json())), whole);
    assert_eq!(link_if_site_has(Some(study.to_json())), Target::File(study.name));
    bench.fill("Round", "2");
    assert!(matches!(copied(&mut bench), Some(Target::Whole(_))));
}
