use pinbloom_core::level::link;
use pinbloom_core::rules::Finish;
use pinbloom_game::board::Advice;
use pinbloom_game::{board, navigation, result, unlock};
use pinbloom_playtest::kit::{Control, Step};
use pinbloom_playtest::record::Kind;
use pinbloom_playtest::seam::HintRule;
use pinbloom_playtest::study::{Forecast, OfferPlan, Position, Study, question};
use pinbloom_shell::{App, Event, Handover};
use pinbloom_testkit::phone::{Phone, link_to, study_of};
use pinbloom_testkit::{assert_says, sample};

#[test]
fn the_five_second_test_lasts_five_seconds_and_asks_for_words_before_choices() {
    let mut phone = Phone::new(1);
    phone.open(&link_to(&study_of(1)));
    phone.press(Control::Agree);
    phone.press(Control::Watch);
    phone.wait(4999);
    assert!(phone.step() == Step::Teaser && phone.html().contains("blooming"));
    phone.wait(1);
    phone.write(&"é".repeat(999));
    assert_eq!(phone.events(Kind::Answer)[0].answer.as_deref(), Some("é".repeat(300).as_str()));
    assert_eq!(phone.step(), Step::Ask(&question::PAYOFF));
}

#[test]
fn every_probe_can_be_skipped_and_one_more_board_is_a_real_one() {
    let mut phone = Phone::new(1);
    phone.join(&Study { offer: OfferPlan::Unlock, ..study_of(1) });
    phone.solve();
    assert!(phone.offers(&Control::Send));
    phone.act(result::Action::Next);
    phone.skip_probes();
    assert!(phone.events(Kind::Answer).is_empty() && phone.events(Kind::Prediction).is_empty());
    phone.press(Control::OneMore);
    phone.reload();
    assert_eq!((phone.screen(), phone.session().level.file().id.as_str()), ("ready", "flower-6"));
    phone.solve();
    phone.act(result::Action::Next);
    assert_eq!((phone.step(), phone.screen()), (Step::End, "result"));
    assert_eq!([Kind::StudyStart, Kind::StudyComplete, Kind::OneMore].map(|kind| phone.events(kind).len()), [1; 3]);
}

#[test]
fn events_tell_the_moves_that_finish_made_from_the_tester_s() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(1));
    phone.open(&link::write("", &sample("canopy"), &[]));
    let mut by_hand = 0;
    while !Finish::is_offered(phone.session().puzzle(), phone.session().state()) {
        phone.release(phone.session().level.solve(phone.session().state()).unwrap().unwrap()[0], 800);
        by_hand += 1;
    }
    let left = phone.session().snapshot().pins.len();
    phone.act(board::Action::Finish);
    phone.wait(2000);
    let marks: Vec<_> = phone.events(Kind::PinRelease).iter().map(|release| release.finish).collect();
    assert_eq!(marks, [vec![None; by_hand], vec![Some(true); left]].concat());
}

#[test]
fn time_leaves_out_pauses_and_hidden_pages_and_runs_on_after_a_reload() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(1));
    let pins = phone.session().snapshot().pins.len() as u32;
    phone.wait(3000);
    phone.act(board::Action::Pause);
    phone.wait(50_000);
    phone.act(board::Action::Resume);
    phone.tell_kit(Event::Visible(false));
    phone.wait(70_000);
    phone.tell_kit(Event::Visible(true));
    phone.release(phone.session().snapshot().legal[0], 800);
    phone.act(board::Action::Undo);
    phone.wait(4000);
    phone.reload();
    phone.solve();
    let solved = &phone.events(Kind::LevelComplete)[0];
    // The clock stops at the last release, before its 200 ms.
    assert_eq!(solved.ms, Some(3000 + 1000 + 4000 + pins * 1000 - 200));
    assert_eq!((solved.moves, solved.undos, solved.jams), (Some(pins + 1), Some(1), Some(0)));
    let bundled = pinbloom_testkit::repository("levels/1-paper-conservatory/01-flower-1.json");
    assert_says(std::fs::read_to_string(bundled).unwrap(), solved.certificate.as_deref().unwrap());
    assert_eq!([Kind::TutorialStart, Kind::TutorialComplete].map(|kind| phone.events(kind).len()), [1; 2]);
}

#[test]
fn the_ad_card_comes_between_boards_and_before_a_hint_and_never_otherwise() {
    let mut phone = Phone::new(1);
    phone.join(&Study { offer: OfferPlan::Ads, ..study_of(2) });
    assert!(phone.events(Kind::AdView).is_empty());
    phone.act(board::Action::Hint);
    assert!(phone.html().contains("Placeholder") && phone.session().advice.is_none());
    phone.press(Control::Dismiss);
    assert!(phone.screen() == "ready" && matches!(phone.session().advice, Some(Advice::Hint(_))));
    phone.solve();
    phone.act(result::Action::Next);
    assert_eq!(phone.step(), Step::Ad);
    phone.press(Control::Onward);
    phone.solve();
    phone.act(result::Action::Next);
    assert!(matches!(phone.step(), Step::Predict(0)) && phone.events(Kind::AdView).len() == 2);
}

#[test]
fn a_study_can_turn_hint_off_for_its_own_boards_only() {
    let mut phone = Phone::new(1);
    phone.join(&Study { hint: false, ..study_of(1) });
    phone.act(board::Action::Hint);
    assert_eq!((phone.game.hint_rule(), phone.session().advice), (HintRule::Off, None));
    phone.open("#/level/flower-1");
    assert_eq!(phone.game.hint_rule(), HintRule::Free);
}

#[test]
fn a_returning_tester_starts_fresh_and_is_marked() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(1));
    let start = phone.session().snapshot();
    phone.release(start.legal[0], 500);
    phone.join(&Study { round: 2, ..study_of(1) });
    assert_eq!((phone.screen(), phone.session().snapshot()), ("ready", start));
    let returning: Vec<_> = phone.events(Kind::StudyStart).iter().map(|event| event.returning).collect();
    assert_eq!(returning, [Some(false), Some(true)]);
    assert!(phone.game.progress().solves.is_empty());
}

#[test]
fn a_tester_can_leave_come_back_and_end_early() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(3));
    phone.act(board::Action::Pause);
    assert!(phone.offers(&Control::Send));
    phone.act(navigation::Action::Home);
    phone.reload();
    assert_says(phone.game.view().unwrap().markup.unwrap().into_string(), "Back to the playtest");
    phone.act(navigation::Action::Rejoin);
    phone.act(board::Action::Pause);
    phone.press(Control::Finish);
    phone.press(Control::Dismiss);
    assert_eq!((phone.step(), phone.screen()), (Step::Board(0), "pause"));
    phone.press(Control::Finish);
    phone.press(Control::ConfirmFinish);
    assert_eq!((phone.step(), phone.screen()), (Step::Predict(0), "preview"));
    phone.open("#/level/flower-6");
    assert_eq!(phone.screen(), "ready");
    phone.solve();
    assert_eq!((phone.results().pages.last().unwrap().context.study.as_str(), phone.step()), ("", Step::Predict(0)));
}

#[test]
fn results_are_shown_to_select_when_nothing_else_works() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(1));
    phone.act(board::Action::Pause);
    phone.tell_kit(Event::Handed(Handover::Failed));
    assert_says(phone.html(), "pinbloom_results");
    phone.press(Control::Dismiss);
    assert_eq!(phone.screen(), "pause");
}

#[test]
fn a_file_study_plays_custom_boards_and_scores_set_positions_by_the_rules() {
    let level = sample("canopy");
    let start = level.snapshot(level.replay(&[]).unwrap().state());
    let covered = *start.pins.iter().find(|pin| !start.legal.contains(pin)).unwrap();
    let position = Position { board: 1, moves: Vec::new(), pin: covered };
    let study = Study { boards: vec![link::write("", &level, &[])], positions: vec![position; 2], ..study_of(1) };
    let mut phone = Phone::on_site(1, "./studies/trial.json", &study.to_json());
    phone.open("https://example.org/#/study/trial?utm_source=chat");
    phone.press(Control::Agree);
    phone.skip_probes();
    assert_eq!(phone.session().level.fingerprint(), level.fingerprint());
    phone.solve();
    phone.act(result::Action::Next);
    [Forecast::Stuck, Forecast::Clears].iter().for_each(|forecast| phone.answer(forecast.name()));
    let scores: Vec<_> = phone.events(Kind::Prediction).iter().map(|event| event.correct).collect();
    assert_eq!(scores, [Some(true), Some(false)]);
}

#[test]
fn a_study_that_cannot_be_played_says_why() {
    let unsolvable = format!(r#"{{"boards": ["{}"]}}"#, link::write("", &sample("unsolvable"), &[]));
    for (name, file, cause) in [
        ("missing", "{}", "did not load"),
        ("trial", "<html>", "trial.json"),
        ("trial", r#"{"boards": ["nowhere"]}"#, "no board named nowhere"),
        ("trial", r#"{"positions": [{"board": 1, "pin": 999}]}"#, "position 1"),
        ("trial", r#"{"collector": "https://collector.example"}"#, "unknown field"),
        ("trial", &unsolvable, "cannot be played"),
    ] {
        let mut phone = Phone::on_site(1, "./studies/trial.json", file);
        phone.open(&format!("#/study/{name}"));
        assert_says(phone.game.view().unwrap().markup.unwrap().into_string(), cause);
        phone.tell_game(Event::Back);
        assert_eq!(phone.screen(), "home");
    }
}

#[test]
fn the_unlock_is_recorded_from_offer_to_purchase() {
    let mut phone = Phone::new(1);
    phone.open("");
    phone.act(navigation::Action::Settings);
    phone.press(Control::Agree);
    phone.act(navigation::Action::Unlock);
    phone.act(unlock::Action::Buy(unlock::Product::FullGame));
    phone.act(unlock::Action::Answer(unlock::Answer::Pay));
    let kinds: Vec<Kind> = phone.results().pages[0].events.iter().map(|event| event.event).collect();
    assert_eq!(kinds, [Kind::ChapterPaywallView, Kind::UnlockStart, Kind::UnlockComplete]);
}
