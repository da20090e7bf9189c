use pinbloom_core::level::link;
use pinbloom_core::rules::MoveValidator;
use pinbloom_game::board;
use pinbloom_playtest::kit::Control;
use pinbloom_playtest::record::{Context, Event, Kind, Page, Results};
use pinbloom_playtest::study::{Marks, Study};
use pinbloom_report::verdict::{Decision, Finding};
use pinbloom_report::{Estimate, Log, Rate, Replays, Report, Unit, verdict};
use pinbloom_testkit::phone::{Phone, study_of};
use pinbloom_testkit::{assert_says, sample, simulated, valid};

use crate::support::{cells, log_of, page, rows};

fn custom(seed: u64, level: &pinbloom_core::level::Level) -> Phone {
    let study = Study { boards: vec![link::write("", level, &[])], ..study_of(1) };
    let mut phone = Phone::on_site(seed, "./studies/trial.json", &study.to_json());
    phone.open("#/study/trial");
    phone.press(Control::Agree);
    phone.skip_probes();
    phone
}

/// Plays the solution until a tray can be mixed, mixes it, and returns that pin.
fn spoil(phone: &mut Phone) -> u16 {
    loop {
        let (session, puzzle) = (phone.session(), phone.session().puzzle());
        let fatal = MoveValidator::mixing(puzzle, session.state()) & MoveValidator::legal(puzzle, session.state());
        let fatal = fatal.first().map(|pin| session.level.pin_id(pin));
        let pin = fatal.unwrap_or_else(|| session.level.solve(session.state()).unwrap().unwrap()[0]);
        phone.release(pin, 800);
        if fatal.is_some() {
            return pin;
        }
    }
}

/// `testers` who each gave one answer, the first `yes` of them "yes".
fn answering(question: &str, yes: usize, testers: usize, marks: Marks) -> Vec<Results> {
    let context = Context { study: "trial".into(), round: Some(1), ..Context::default() };
    let file = |tester: usize| {
        let answer = Some(if tester < yes { "yes" } else { "no" }.into());
        let start = Event { at: 1, marks: Some(marks.to_string().into()), ..Event::of(Kind::StudyStart) };
        let said = Event { at: 2, question: Some(question.into()), answer, ..Event::of(Kind::Answer) };
        Results::new(&tester.to_string(), vec![Page { context: context.clone(), events: vec![start, said] }])
    };
    (0..testers).map(file).collect()
}

#[test]
fn intervals_match_the_textbook() {
    let rounded = |estimate: Estimate| estimate.interval.map(|(low, high)| format!("{low:.1} {high:.1}"));
    assert_eq!(rounded(Rate { yes: 8, n: 10 }.into()).unwrap(), "49.0 94.3");
    assert_eq!(rounded(Rate { yes: 0, n: 20 }.into()).unwrap(), "0.0 16.1");
    let ranks = |n: u32| rounded(Estimate::median((1..=n).map(f64::from), Unit::Seconds));
    assert_eq!([ranks(5), ranks(6), ranks(100)], [None, Some("1.0 6.0".into()), Some("40.0 61.0".into())]);
    assert_says(Estimate::from(Rate { yes: 4, n: 4 }), "too little data");
}

#[test]
fn a_check_decides_only_when_its_whole_interval_does() {
    for (question, yes, testers, finding, decision) in [
        ("fair", 0, 4, Finding::TooLittleData, Decision::Undecided),
        ("fair", 8, 10, Finding::Undecided, Decision::Undecided),
        ("fair", 20, 20, Finding::Pass, Decision::Undecided),
        ("fair", 5, 20, Finding::Fail, Decision::Revise),
        ("slow", 18, 20, Finding::Fail, Decision::Kill),
    ] {
        let log = log_of(&answering(question, yes, testers, Marks::default()));
        let checks = verdict::checks(&Report::new(&log, &[]).rounds[0], &[]);
        let check = checks.iter().find(|check| check.evidence.estimate.n > 0).unwrap();
        assert_eq!((check.finding(), Decision::from_checks(&checks)), (finding, decision));
    }
}

#[test]
fn the_marks_are_the_studys_own_and_authoring_time_is_a_ceiling() {
    let marks = Marks::from([10, 10, 10, 10, 10, 10, 10, 20]);
    let study = Study { marks, ..study_of(1) };
    let log = log_of(&(0..12).map(|seed| simulated::tester(seed, &study)).collect::<Vec<_>>());
    let round = &Report::new(&log, &[]).rounds[0];
    let decision = |seconds: &[u32]| Decision::from_checks(&verdict::checks(round, seconds));
    assert_eq!(
        [&[600; 6], &[1500; 6], &[600; 2][..]].map(decision),
        [Decision::Keep, Decision::Kill, Decision::Undecided]
    );
    assert_says(page(&log), "Simulated data");
}

#[test]
fn a_board_s_figures_and_replays_are_what_its_testers_did() {
    let level = sample("canopy");
    let [mut flawless, mut recovers, mut quits] = [1, 2, 3].map(|seed| custom(seed, &level));
    flawless.wait(60_000);
    flawless.solve();
    let fatal = spoil(&mut recovers);
    recovers.act(board::Action::Undo);
    recovers.solve();
    spoil(&mut quits);
    let left_at = *quits.session().state();
    let files = [flawless.results(), recovers.results(), quits.results()];
    let log = log_of(&files);
    for (measure, yes, n) in [("completion", 2, 3), ("flawless", 1, 3), ("met_dead_end", 2, 3), ("within_target", 1, 2)]
    {
        assert_eq!(cells(&log, measure, ["count", "n"]), [[yes.to_string(), n.to_string()]], "{measure}");
    }
    assert_eq!(cells(&log, "undos", ["value", "n"]), [["1", "3"]]);
    assert_eq!(cells(&log, &format!("lost_by_pin_{fatal}"), ["value", "unit"]), [["2", "count"]]);

    let report = Report::new(&log, &[]);
    let board = &report.rounds[0].boards(&log)[0];
    let replays = Replays::of(board).unwrap();
    let quitter = board.attempts.iter().position(|(tester, _)| tester.id == files[2].tester).unwrap();
    assert_eq!(replays.positions[replays.attempts[quitter].frames.last().unwrap().position], left_at);
    assert!(replays.attempts.iter().all(|replay| !replay.has_gaps));
}

#[test]
fn a_missing_start_blames_no_pin() {
    let mut phone = custom(1, &sample("canopy"));
    spoil(&mut phone);
    let mut file = phone.results();
    let start = file.pages.iter_mut().flat_map(|page| &mut page.events).find(|event| event.code.is_some()).unwrap();
    start.path = Some("999".into());
    let log = log_of(&[file]);
    let report = Report::new(&log, &[]);
    let replays = Replays::of(&report.rounds[0].boards(&log)[0]).unwrap();
    assert!(replays.attempts[0].has_gaps && replays.losses.iter().all(|&losses| losses == 0));
}

#[test]
fn a_board_whose_geometry_moved_never_blends_with_the_old_one() {
    let level = sample("seedling");
    let mut moved = level.file().clone();
    moved.braces[0].outline[0].y += 1;
    let (mut before, mut after) = (custom(1, &level), custom(2, &valid(moved)));
    before.solve();
    let mut completion = cells(&log_of(&[before.results(), after.results()]), "completion", ["count", "n"]);
    completion.sort();
    assert_eq!(completion, [["0", "1"], ["1", "1"]]);
}

#[test]
fn rounds_stay_apart_and_a_returning_tester_is_no_evidence_for_the_tutorial() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(1));
    phone.join(&Study { round: 2, ..study_of(1) });
    let log = log_of(&[phone.results()]);
    assert_eq!(cells(&log, "returning", ["round", "count"]), [["1", "0"], ["2", "1"]]);
    assert_eq!(cells(&log, "tutorial", ["round", "n"]), [["1", "1"], ["2", "0"]]);
}

#[test]
fn testers_words_stay_text() {
    let words =
        ["=HYPERLINK(\"x\")", "</script><img src=x onerror=alert(1)>", " +1,event,", "'@a", "{\"pinbloom_results\":1}"];
    let mut files = answering("comment", 0, words.len(), Marks::default());
    files.iter_mut().zip(words).for_each(|(file, words)| file.pages[0].events[1].answer = Some(words.into()));
    let log = log_of(&files);
    let html = page(&log);
    assert!(!html.contains("<img") && html.matches("</script>").count() == 1);
    let texts: Vec<String> = cells(&log, "comment", ["text", "section"]).into_iter().map(|[text, _]| text).collect();
    assert_eq!(texts, ["'=HYPERLINK(\"x\")", words[1], "' +1,event,", "''@a", words[4]]);
    let mut again = Log::default();
    again.add("events.csv", log.events_csv().as_bytes());
    assert_eq!(rows(&again), rows(&log));
}
