//! What counts as evidence, and what the report says when there is too little.

use pinbloom_playtest::kit::Control;
use pinbloom_playtest::record::{Context, Event, Kind, Page, Results};
use pinbloom_playtest::study::Study;
use pinbloom_report::verdict::{self, Finding};
use pinbloom_report::{Log, Report};
use pinbloom_testkit::phone::{Phone, study_of};
use pinbloom_testkit::{assert_says, simulated};

use crate::support::{cells, log_of, page, rows};

/// A first-time tester's file, with these events after the study's start.
fn file(tester: usize, events: impl IntoIterator<Item = Event>) -> Results {
    let context = Context { study: "trial".into(), round: Some(1), ..Context::default() };
    let start = Event { returning: Some(false), ..Event::of(Kind::StudyStart) };
    let events = (1..).zip([start].into_iter().chain(events)).map(|(at, event)| Event { at, ..event }).collect();
    Results::new(&tester.to_string(), vec![Page { context, events }])
}

fn events_of(file: &mut Results) -> impl Iterator<Item = &mut Event> {
    file.pages.iter_mut().flat_map(|page| &mut page.events)
}

fn solver_of(seed: u64, boards: usize) -> Results {
    let mut phone = Phone::new(seed);
    phone.join(&study_of(boards));
    for _ in 0..boards {
        phone.solve();
        phone.act(pinbloom_game::result::Action::Next);
    }
    phone.results()
}

/// Ends the study at the board in hand, and takes one more.
fn give_up_and_take_another(phone: &mut Phone) {
    phone.tell_kit(pinbloom_playtest::kit::Event::Act(pinbloom_playtest::kit::Action::Kit(Control::Finish)));
    phone.press(Control::ConfirmFinish);
    phone.skip_probes();
    phone.press(Control::OneMore);
}

#[test]
fn a_solved_extra_board_does_not_stand_for_one_that_was_given_up() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(2));
    phone.solve();
    phone.act(pinbloom_game::result::Action::Next);
    give_up_and_take_another(&mut phone);
    phone.solve();
    let log = log_of(&[phone.results()]);
    assert_eq!(phone.events(Kind::LevelComplete).len(), 2);
    for (measure, count) in [("solved_all", "0"), ("solved_1", "1"), ("solved_2", "0"), ("took_one_more", "1")] {
        assert_eq!(cells(&log, measure, ["count", "n"]), [[count, "1"]], "{measure}");
    }
}

#[test]
fn playing_extra_boards_changes_no_figure() {
    // After the chapter's last board, the extra one is the tutorial.
    let last = pinbloom_testkit::phone::lineup().boards.last().unwrap().id.clone();
    for study in [study_of(1), Study { boards: vec![last], ..study_of(1) }] {
        let mut phone = Phone::new(1);
        phone.join(&study);
        give_up_and_take_another(&mut phone);
        let (mut before, asked_at) = (phone.results(), phone.events(Kind::OneMore)[0].at);
        before.pages.iter_mut().for_each(|page| page.events.retain(|event| event.at <= asked_at));
        for _ in 0..5 {
            phone.solve();
            phone.act(pinbloom_game::result::Action::Next);
            phone.press(Control::OneMore);
        }
        assert_eq!(rows(&log_of(&[phone.results()])), rows(&log_of(&[before])));
    }
}

#[test]
fn every_board_means_those_of_the_testers_own_link() {
    let log = log_of(&[solver_of(1, 2), solver_of(2, 1)]);
    assert_eq!(cells(&log, "solved_all", ["count", "n"]), [["2", "2"]]);
    assert_says(page(&log), "different numbers of boards");

    let mut headless = solver_of(1, 2);
    headless.pages.iter_mut().for_each(|page| page.events.retain(|event| event.event != Kind::StudyStart));
    let log = log_of(&[headless]);
    assert_eq!(cells(&log, "solved_all", ["value", "n"]), [["", "0"]]);
    assert_says(page(&log), "No file says whether 1 tester had played before");
}

#[test]
fn no_figure_from_under_five_testers_lacks_its_warning() {
    let files: Vec<_> = (0..4).map(|seed| simulated::tester(seed, &study_of(5))).collect();
    let rows = rows(&log_of(&files));
    let is_estimate = |unit: &str| ["percent", "seconds", "minutes"].contains(&unit);
    let estimates = rows.iter().filter(|row| is_estimate(&row["unit"]) && row["measure"] != "simulated_win_rate");
    assert!(estimates.clone().any(|row| row["n"].parse::<u32>().unwrap() > 4));
    estimates.for_each(|row| assert_eq!(row["finding"], "too little data", "{row:?}"));
}

#[test]
fn predictions_are_enough_from_five_testers_and_not_from_five_answers() {
    let right = Event { correct: Some(true), ..Event::of(Kind::Prediction) };
    for (testers, each, finding) in [(1, 5, "too little data"), (5, 1, "")] {
        let files: Vec<_> =
            (0..9).map(|one| file(one, vec![right.clone(); usize::from(one < testers) * each])).collect();
        assert_eq!(cells(&log_of(&files), "prediction_accuracy", ["n", "finding"]), [["5", finding]; 2]);
    }
}

#[test]
fn a_board_that_was_only_looked_at_is_no_authoring_time() {
    for (carried, given, n, finding, remarks) in [
        ("1 2 2 3 1 59", &[][..], 0, Finding::TooLittleData, &["leaves out 6 boards"][..]),
        ("", &[0; 6], 0, Finding::TooLittleData, &["given to the report", "leaves out 6 boards"]),
        ("2400 2400 2400 2400 2400 2400", &[2; 20], 6, Finding::Fail, &[]),
        ("600 1 1 1 1 1 1", &[600; 6], 6, Finding::Pass, &["given to the report"]),
    ] {
        let mut results = file(1, []);
        results.pages[0].events[0].effort = Some(carried.into());
        let log = log_of(&[results]);
        let report = Report::new(&log, given);
        let check = verdict::checks(&report.rounds[0], given).pop().unwrap();
        assert_eq!((check.evidence.estimate.n, check.finding(), check.remarks.len()), (n, finding, remarks.len()));
        for document in [report.csv(), report.html(&|_| Default::default())] {
            remarks.iter().for_each(|remark| assert_says(&document, remark));
        }
    }
}

#[test]
fn finishers_who_were_never_asked_about_help_do_not_fail_the_tutorial() {
    let log_with = |finishers: usize| -> Log {
        let steps = [Kind::TutorialStart, Kind::TutorialComplete].map(Event::of);
        log_of(
            &(0..6 + finishers).map(|one| file(one, steps[..1 + usize::from(one >= 6)].to_vec())).collect::<Vec<_>>(),
        )
    };
    for (finishers, finding) in [(0, "fail"), (2, "fail"), (94, "undecided")] {
        assert_eq!(cells(&log_with(finishers), "tutorial", ["n", "finding"]), [["6", finding]], "{finishers}");
    }
    assert_says(page(&log_with(94)), "leaves out 94 finishers");
}

#[test]
fn an_answer_that_is_no_choice_counts_for_neither_side() {
    let said =
        |answer: &str| Event { question: Some("Slow".into()), answer: Some(answer.into()), ..Event::of(Kind::Answer) };
    let files: Vec<_> =
        [" NO ", "false", "yes", "#NAME?"].iter().enumerate().map(|(one, word)| file(one, [said(word)])).collect();
    let log = log_of(&files);
    assert_eq!(cells(&log, "pace", ["count", "n"]), [["2", "3"]]);
    assert_says(&log.skipped[0].cause, "\"#NAME?\" is none of yes, no");
}

#[test]
fn a_solve_without_its_time_is_not_a_quick_one() {
    let mut results = solver_of(1, 5);
    assert_eq!(cells(&log_of(std::slice::from_ref(&results)), "five_in_ten_minutes", ["count", "n"]), [["1", "1"]]);
    events_of(&mut results).for_each(|event| event.ms = None);
    let log = log_of(&[results]);
    for measure in ["five_in_ten_minutes", "five_boards_time", "median_time", "within_target"] {
        assert_eq!(cells(&log, measure, ["value", "n"])[0], ["", "0"], "{measure}");
    }
}

#[test]
fn an_export_of_only_some_events_is_noticed() {
    let mut results = solver_of(1, 2);
    assert!(cells(&log_of(std::slice::from_ref(&results)), "round_note", ["text", "section"]).is_empty());
    results.pages.iter_mut().for_each(|page| page.events.retain(|event| event.event != Kind::PinRelease));
    assert_says(&cells(&log_of(&[results]), "round_note", ["text", "section"])[0][0], "missing from 2 attempts");
}

#[test]
fn a_program_among_people_is_counted_and_stays_a_program_through_an_export() {
    let log = log_of(&[file(1, []), Results { simulated: true, ..file(2, []) }]);
    for log in [&log, &crate::support::read(log.events_csv())] {
        assert_says(page(log), "A program played for 1 of these 2 testers.");
        assert_eq!(cells(log, "decision", ["source", "n"]), [["simulated", "2"]]);
    }
}
