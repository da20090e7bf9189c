//! Arms, own questions, struggle, and the report's opening.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::link;
use pinbloom_game::{board, result};
use pinbloom_playtest::record::{Context, Event, Kind, Page, Results};
use pinbloom_playtest::study::{Arm, Marks, OwnQuestion, Study};
use pinbloom_report::compare::{Difference, Telling};
use pinbloom_report::verdict::{self, Finding};
use pinbloom_report::{Estimate, Rate, Report, Shortfall};
use pinbloom_testkit::phone::{Phone, study_of};
use pinbloom_testkit::{assert_says, fixture, sample, simulated};

use crate::support::{cells, log_of, page, read, rows};

const HOSTILE: &str = "=1+1 <img src=x>";

fn experiment() -> Study {
    let arms = [HOSTILE, "None"].map(|name| Arm { name: name.into(), ..Arm::default() }).into();
    let choices = vec![HOSTILE.into(), "No".into()];
    let closed = OwnQuestion { id: "fair".into(), text: HOSTILE.into(), choices, after: None };
    let questions = vec![closed, OwnQuestion { id: "why".into(), text: "Why?".into(), ..OwnQuestion::default() }];
    Study { arms, questions, boards: vec!["flower-1".into(), link::write("", &sample("sprout"), &[])], ..study_of(1) }
}

/// `testers` who each answered whether it was fair, the first `yes` of them with yes.
fn answering(arm: &str, yes: usize, testers: usize) -> Vec<Results> {
    let context = Context { study: "trial".into(), round: Some(1), arm: arm.into(), ..Context::default() };
    let file = |tester: usize| {
        let start = Event { at: 1, marks: Some(Marks::default().to_string().into()), ..Event::of(Kind::StudyStart) };
        let answer = Some(if tester < yes { "yes" } else { "no" }.into());
        let said = Event { at: 2, question: Some("fair".into()), answer, ..Event::of(Kind::Answer) };
        Results::new(&format!("{arm}{tester}"), vec![Page { context: context.clone(), events: vec![start, said] }])
    };
    (0..testers).map(file).collect()
}

#[test]
fn a_difference_matches_newcombe_s_worked_example() {
    let rate = |yes, n| Estimate::from(Rate { yes, n });
    let difference = Difference::between(&rate(48, 80), &rate(56, 70));
    let (low, high) = difference.interval.unwrap();
    assert_eq!((format!("{low:.2} {high:.2}"), difference.telling), ("5.24 33.39".into(), Telling::Higher));
    assert_eq!(Difference::between(&rate(0, 4), &rate(40, 40)).telling, Telling::TooLittleData);
    assert_eq!(Difference::between(&rate(5, 10), &rate(7, 10)).telling, Telling::Unclear);
}

#[test]
fn arms_are_told_apart_only_with_enough_data() {
    let log = |yes, testers| log_of(&[answering("a", testers, testers), answering("b", yes, testers)].concat());
    assert_says(page(&log(0, 4)), "Too little data to tell the arms apart.");
    assert_says(page(&log(9, 10)), "No clear difference.");
    assert_says(page(&log(2, 10)), "Felt fair: <b>−80\u{a0}points</b> in <bdi>b</bdi>");
    assert_eq!(cells(&log(2, 10), "felt_fair", ["section", "value"]).last().unwrap(), &["arm_difference", "-80"]);
}

#[test]
fn the_testers_wanted_for_a_check_are_what_settles_it() {
    let fairness = |yes, testers| {
        let log = log_of(&answering("", yes, testers));
        let check = verdict::checks(&Report::new(&log, &[]).rounds[0], &[]).swap_remove(5);
        (check.finding(), Shortfall::of(&check, testers))
    };
    assert_eq!(fairness(6, 6), (Finding::Undecided, Some(Shortfall::Testers(3))));
    assert_eq!([fairness(8, 8).0, fairness(9, 9).0], [Finding::Undecided, Finding::Pass]);
    assert_eq!(fairness(5, 10).1, Some(Shortfall::Testers(11)));
    assert_eq!(fairness(11, 22).0, Finding::Fail);
    assert_eq!(fairness(7, 10).1, Some(Shortfall::TooClose));
    assert_says(page(&log_of(&answering("", 1, 10))), "data-deciding=\"fairness\"");
}

#[test]
fn planted_misses_refusals_and_a_stall_are_found_under_their_arm_and_board() {
    let mut phones = [1, 2, 3, 4].map(Phone::new);
    for phone in &mut phones {
        phone.join(&experiment());
        phone.solve();
        phone.act(result::Action::Next);
    }
    let [phone, ..] = &mut phones;
    let (level, arm) = (sample("sprout"), phone.run().arm().to_owned());
    let state = *phone.session().state();
    let covered = level.pin_id((state.pins() - level.puzzle().exposed(state.pins())).first().unwrap());
    (0..8).for_each(|_| phone.miss(Point::new(100, 200)));
    (0..4).for_each(|_| phone.act(board::Action::Pin(covered)));
    phone.release(level.solve(&state).unwrap().unwrap()[0], 800);
    phone.wait(14_000);
    phone.act(board::Action::Pause);
    phone.wait(60_000);
    phone.act(board::Action::Resume);
    phones.iter_mut().for_each(Phone::solve);

    let log = log_of(&phones.map(|mut phone| phone.results()));
    let found = rows(&log).into_iter().filter(|row| row["section"] == "struggle" && row["value"] != "0");
    let found: Vec<_> = found
        .map(|row| {
            format!("{} {} {} {}", row["arm"].trim_start_matches('\''), row["board"], row["measure"], row["value"])
        })
        .collect();
    let expected = ["misses 8".into(), "refusals 4".into(), "stalls 1".into(), format!("refused_pin_{covered} 4")];
    assert_eq!(found, expected.map(|figure: String| format!("{arm} sample-sprout {figure}")));
    assert_eq!(cells(&log, "needs_work_rank", ["board", "value"]), [["sample-sprout", "1"]]);
    ["data-taps=\"8\" transform=\"translate(100 200)\"", "data-moves=\"1\" data-seconds=\"15\""]
        .iter()
        .for_each(|mark| assert_says(page(&log), mark));
}

#[test]
fn a_designer_s_words_stay_text_and_every_figure_survives_the_events_table() {
    let log = log_of(&(0..12).map(|seed| simulated::tester(seed, &experiment())).collect::<Vec<_>>());
    assert!(
        !page(&log).contains("<img")
            && rows(&log).iter().flat_map(|row| row.values()).all(|cell| !cell.starts_with('='))
    );
    assert_eq!(rows(&read(log.events_csv())), rows(&log));
    let [own, fixed] = ["own_fair_1", "fair_yes"].map(|measure| cells(&log, measure, ["section", "n"]).pop().unwrap());
    assert!(own == fixed && own[1] != "0", "an own question must not be taken for the fixed one of its name");
    assert!(rows(&log).iter().any(|row| row["measure"].starts_with("prediction_shared_tray")));
    assert!(rows(&log).iter().any(|row| row["measure"].contains("_said_")));
}

#[test]
fn every_link_in_the_page_has_its_target_and_every_comment_a_link() {
    let page = page(&log_of(&(0..6).map(|seed| simulated::tester(seed, &experiment())).collect::<Vec<_>>()));
    let targets: Vec<&str> = page.split("<a href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert!(targets.len() > 20 && targets.iter().all(|id| page.contains(&format!("id=\"{id}\""))));
    let comments = page.split("data-question=\"own_why\"").nth(1).unwrap().split("</ul>").next().unwrap();
    assert_eq!(comments.matches("<li>").count(), comments.matches("-tester-").count());
}

#[test]
fn the_first_results_with_arms_and_their_table_agree() {
    let (results, table) = (read(fixture("formats/results-1-arms.txt")), read(fixture("formats/events-1-arms.csv")));
    assert!(
        results.skipped.is_empty()
            && rows(&results).iter().any(|row| row["measure"] == "misses" && row["value"] != "0")
    );
    assert_eq!(rows(&results), rows(&table));
}

#[test]
fn testers_are_split_by_language_only_when_there_are_several() {
    let speaking = |language: &str, yes| {
        let mut files = answering("", yes, 4);
        for (tester, file) in files.iter_mut().enumerate() {
            file.pages[0].events.iter_mut().for_each(|event| event.language = Some(language.into()));
            *file = Results::new(&format!("{language}{tester}"), file.pages.clone());
        }
        files
    };
    assert!(!page(&log_of(&speaking("de", 1))).contains("Languages side by side"));
    let log = log_of(&[speaking("de", 1), speaking("ja", 3)].concat());
    assert_says(page(&log), "Languages side by side");
    let counts = |language: &str| {
        rows(&log).iter().filter(|row| row["language"] == language).map(|row| row["value"].clone()).collect::<Vec<_>>()
    };
    assert!(!counts("de").is_empty() && counts("de") != counts("ja"));
}
