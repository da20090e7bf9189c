//! Arms, a designer's own questions and boards, and the record of struggle.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::link as board_link;
use pinbloom_core::rules::MoveValidator;
use pinbloom_game::{board, navigation, result};
use pinbloom_playtest::kit::{Control, Step};
use pinbloom_playtest::record::{Consent, Kind};
use pinbloom_playtest::seam::HintRule;
use pinbloom_playtest::study::link::{self, Target};
use pinbloom_playtest::study::{Arm, Probes, Study};
use pinbloom_shell::ReleaseMode;
use pinbloom_shell::storage::KeyValue;
use pinbloom_testkit::phone::{Phone, link_to, study_of};
use pinbloom_testkit::{assert_says, fixture, repository, sample};
use serde_json::json;

const NO_PROBES: Probes = Probes { five_second: false, prediction: false, questions: false, one_more: false };

fn own(name: &str) -> String {
    board_link::write("", &sample(name), &[])
}

fn two_arms() -> Study {
    let keys = json!({
        "boards": ["flower-1", own("sprout")],
        "arms": [
            {"name": "plain"},
            {"name": "Quick", "release": "one-tap", "hint": false, "boards": [own("sprout"), own("canopy"), "flower-1"]},
        ],
        "questions": [
            {"id": "fair", "text": "<b>Fair?</b>", "choices": ["<i>Yes", "No"], "after": "sample-sprout"},
            {"id": "why", "text": "Why?"},
        ],
    });
    Study { probes: NO_PROBES, ..Study::from_utf8(keys.to_string().as_bytes(), "trial").unwrap() }
}

fn tester_in(arm: &str, study: &Study) -> Phone {
    let joined = |seed| {
        let mut phone = Phone::new(seed);
        phone.join(study);
        phone
    };
    (0..).map(joined).find(|phone| phone.run().arm() == arm).unwrap()
}

#[test]
fn a_study_with_arms_questions_and_its_own_boards_comes_back_from_its_link() {
    assert_eq!(link::read(&link_to(&two_arms())), Ok(Target::Whole(two_arms().into())));
    let study = Study::from_utf8(fixture("formats/study-1-arms.json").as_bytes(), "").unwrap();
    assert_eq!(link::read(&fixture("formats/study-link-2.txt")), Ok(Target::Whole(study.into())));
}

#[test]
fn a_link_is_refused_before_it_is_made() {
    let with =
        |board: String| link::whole("", &Study { boards: vec![own("sprout"), board], ..two_arms() }).unwrap_err();
    assert_says(with(own("canopy")[..80].into()), "cut short");
    assert_says(with(format!("https://example.org/{}", own("sprout"))), "lists a board twice");
    let lost = Study { boards: vec!["flower-1".into()], arms: Vec::new(), ..two_arms() };
    assert_says(link::whole("", &lost).unwrap_err(), "comes after \"sample-sprout\", which is none");
}

#[test]
fn every_example_plays_to_its_end() {
    for name in ["first-session", "one-tap-or-two", "offers"] {
        let study =
            Study::from_utf8(&std::fs::read(repository(&format!("www/studies/{name}.json"))).unwrap(), "").unwrap();
        let reaches_end = |seed| {
            let results = pinbloom_testkit::simulated::tester(seed, &study);
            results.pages.iter().flat_map(|page| &page.events).any(|event| event.event == Kind::StudyComplete)
        };
        assert!(study.name == name && (0..3).any(reaches_end));
    }
}

#[test]
fn arms_are_dealt_evenly_and_apart_from_a_split_offer() {
    for count in 2..=4 {
        let arms = (0..count).map(|arm| Arm { name: arm.to_string(), ..Arm::default() }).collect();
        let (study, mut dealt) = (Study { arms, ..study_of(1) }, vec![[0_usize; 2]; count]);
        for tester in (0..2000 * count).map(|tester| tester.to_string()) {
            let offer = study.offer_for(pinbloom_playtest::study::OfferPlan::Split, &tester).unwrap();
            dealt[study.plan_for(&tester).arm.parse::<usize>().unwrap()][offer as usize] += 1;
        }
        assert!(dealt.iter().flatten().all(|testers| (900..=1100).contains(testers)), "{dealt:?}");
    }
}

#[test]
fn an_arm_sets_its_boards_hint_and_release_and_leaves_the_settings_alone() {
    let mut phone = tester_in("Quick", &two_arms());
    assert_eq!((phone.session().level.puzzle(), phone.game.hint_rule()), (sample("sprout").puzzle(), HintRule::Off));
    let first = phone.session().level.solve(phone.session().state()).unwrap().unwrap()[0];
    phone.act(board::Action::Pin(first));
    assert_eq!(phone.events(Kind::PinRelease).len(), 1);
    assert!(phone.results().pages.iter().all(|page| page.context.arm == "Quick"));
    phone.act(navigation::Action::Home);
    assert_eq!(phone.game.release_mode(), ReleaseMode::TapTwice);

    let mut phone = tester_in("plain", &two_arms());
    phone.act(pinbloom_game::settings::Action::Release(ReleaseMode::OneTap));
    assert_eq!(
        (phone.session().level.file().id.as_str(), phone.game.release_mode()),
        ("flower-1", ReleaseMode::TapTwice)
    );
}

#[test]
fn a_tester_stays_in_their_arm_through_a_reload_a_new_id_and_an_edit() {
    for arm in ["plain", "Quick"] {
        let mut phone = tester_in(arm, &two_arms());
        let mut wider = two_arms();
        wider.arms.insert(0, Arm { name: "third".into(), ..Arm::default() });
        for _ in 0..4 {
            phone = phone.twin();
            phone.storage.remove(Consent::KEY);
            phone.join(&wider);
            assert_eq!(phone.run().arm(), arm);
        }
    }
}

#[test]
fn own_questions_come_after_their_board_or_at_the_end_and_stay_text() {
    let mut phone = tester_in("Quick", &two_arms());
    phone.solve();
    phone.act(result::Action::Next);
    phone.reload();
    assert_says(phone.html(), "&lt;b&gt;Fair?");
    assert!(!phone.html().contains("<i>Yes"));
    phone.answer("<i>Yes");
    assert_eq!(phone.step(), Step::Board(1));
    phone.act(board::Action::Pause);
    [Control::Finish, Control::ConfirmFinish].into_iter().for_each(|control| phone.press(control));
    phone.write(" Because ");
    let answers = phone.events(Kind::Answer);
    let said = answers
        .iter()
        .map(|event| [&event.question, &event.prompt, &event.answer].map(|text| text.as_deref().unwrap()));
    assert_eq!(said.collect::<Vec<_>>(), [["fair", "<b>Fair?</b>", "<i>Yes"], ["why", "Why?", "Because"]]);
}

fn fumble(phone: &mut Phone) {
    let session = phone.session();
    let covered = (session.state().pins() - session.puzzle().exposed(session.state().pins())).first().unwrap();
    let covered = session.level.pin_id(covered);
    (0..4).for_each(|_| phone.act(board::Action::Pin(covered)));
    [Point::new(10, 20), Point::new(-9, 340), Point::new(10, 500)].into_iter().for_each(|at| phone.miss(at));
}

#[test]
fn misses_and_every_refused_tap_are_recorded() {
    let mut phone = Phone::new(1);
    phone.join(&Study { boards: vec![own("sprout")], ..study_of(1) });
    fumble(&mut phone);
    phone.act(board::Action::Pause);
    phone.miss(Point::new(50, 50));
    phone.act(board::Action::Resume);
    let mixing = |phone: &Phone| {
        MoveValidator::mixing(phone.session().puzzle(), phone.session().state())
            & MoveValidator::legal(phone.session().puzzle(), phone.session().state())
    };
    while mixing(&phone).is_empty() {
        phone.release(phone.session().level.solve(phone.session().state()).unwrap().unwrap()[0], 500);
    }
    phone.release(phone.session().level.pin_id(mixing(&phone).first().unwrap()), 100);
    assert_eq!(
        phone.events(Kind::Miss).iter().map(|miss| (miss.x, miss.y)).collect::<Vec<_>>(),
        [(Some(10), Some(20)), (Some(0), Some(336))]
    );
    let reasons: Vec<_> =
        phone.events(Kind::Refusal).into_iter().map(|refusal| refusal.reason.unwrap().to_string()).collect();
    assert_eq!(reasons, ["covered", "covered", "covered", "covered", "too-soon"]);
}

#[test]
fn a_yes_that_did_not_name_taps_records_none() {
    let mut phone = Phone::new(1);
    phone.join(&Study { boards: vec![own("sprout")], ..study_of(1) });
    let consent = phone.storage.get(Consent::KEY).unwrap();
    phone.storage.set(Consent::KEY, &consent.replace(r#","details":true"#, "")).unwrap();
    fumble(&mut phone);
    assert_eq!([Kind::Miss, Kind::Refusal, Kind::PinPreview].map(|kind| phone.events(kind).len()), [0, 0, 1]);
}

#[test]
fn one_more_board_is_asked_about_before_results_can_be_sent() {
    for answer in [Control::OneMore, Control::NoMore] {
        let mut phone = Phone::new(1);
        phone.join(&Study { probes: Probes { one_more: true, ..NO_PROBES }, ..study_of(1) });
        phone.solve();
        phone.act(result::Action::Next);
        phone.reload();
        assert!(!phone.offers(&Control::Send));
        phone.press(answer.clone());
        if answer == Control::OneMore {
            phone.solve();
            phone.act(result::Action::Next);
        }
        phone.reload();
        (0..2).for_each(|_| phone.press(Control::Send));
        assert_eq!(phone.events(Kind::OneMore).len(), usize::from(answer == Control::OneMore));
        assert_eq!(phone.offers(&Control::OneMore), answer == Control::OneMore);
    }
}

#[test]
fn a_study_fixes_its_language_and_a_question_is_read_in_one_and_recorded_in_english() {
    let question = json!({"id": "bus", "text": {"en": "On a bus?", "de-AT": "Im Bus?"}, "choices": [{"en": "Yes", "de": "Ja"}, "No"]});
    let keys = json!({"boards": ["flower-1"], "language": "de", "questions": [question]});
    let study = Study { probes: NO_PROBES, ..Study::from_utf8(keys.to_string().as_bytes(), "trial").unwrap() };
    pinbloom_words::speak("de".into(), "", "");
    pinbloom_words::learn(pinbloom_words::ENGLISH).unwrap();
    let mut phone = Phone::new(1);
    phone.join(&study);
    assert_eq!(phone.spoken, ["de"]);
    phone.solve();
    phone.act(result::Action::Next);
    assert_says(phone.html(), "Im Bus?");
    assert_says(phone.html(), "Ja");
    phone.answer("Yes");
    let answer = serde_json::to_value(&phone.events(Kind::Answer)[0]).unwrap();
    assert_eq!([&answer["prompt"], &answer["answer"], &answer["language"]], ["On a bus?", "Yes", "de"]);
}
