//! A tester's place, when the study is edited under them or is open twice.

use pinbloom_core::level::link;
use pinbloom_game::{navigation, result};
use pinbloom_playtest::kit::{Control, Step};
use pinbloom_playtest::record::Kind;
use pinbloom_playtest::study::Study;
use pinbloom_shell::App;
use pinbloom_testkit::boards;
use pinbloom_testkit::phone::{Phone, link_to, study_of};

fn study(boards: &[&str]) -> Study {
    Study { boards: boards.iter().map(|&id| id.into()).collect(), ..study_of(1) }
}

fn board_in_hand(phone: &Phone) -> &str {
    &phone.session().level.file().id
}

#[test]
fn an_edited_study_resumes_at_the_first_board_that_was_not_played() {
    for (edited, next) in [
        (&["flower-1", "flower-2", "flower-3"][..], "flower-3"),
        (&["moth-1", "moth-2", "moth-3"], "moth-1"),
        (&["flower-1", "moth-1", "flower-3"], "moth-1"),
        (&["flower-2", "flower-3"], "flower-3"),
        (&["moth-1"], "moth-1"),
    ] {
        let mut phone = Phone::new(1);
        phone.join(&study(&["flower-1", "flower-2", "flower-3"]));
        for _ in 0..2 {
            phone.solve();
            phone.act(result::Action::Next);
        }
        let mut later = phone.twin();
        later.open(&link_to(&study(edited)));
        assert_eq!((later.screen(), board_in_hand(&later)), ("ready", next));
    }
}

#[test]
fn a_tab_that_was_left_behind_neither_answers_again_nor_moves_the_tester_back() {
    let mut idle = Phone::new(1);
    idle.open(&link_to(&study_of(2)));
    idle.press(Control::Agree);
    idle.press(Control::Watch);
    [4999, 1].into_iter().for_each(|millis| idle.wait(millis));
    let mut busy = idle.twin();
    busy.open(&link_to(&study_of(2)));
    busy.write("It wakes up");
    busy.skip_probes();
    busy.solve();
    idle.write("Something else");
    assert_eq!((idle.step(), idle.events(Kind::Answer).len()), (Step::Board(1), 1));
}

#[test]
fn home_offers_the_way_back_until_the_study_ends() {
    let offers = |phone: &Phone| {
        let mut later = phone.twin();
        later.open("");
        later.game.view().unwrap().markup.unwrap().into_string().contains("Back to the playtest")
    };
    let mut phone = Phone::new(1);
    assert!(!offers(&phone));
    phone.join(&study_of(1));
    assert!(offers(&phone));
    phone.solve();
    phone.act(result::Action::Next);
    phone.skip_probes();
    assert!(offers(&phone));
    phone.press(Control::NoMore);
    assert!(!offers(&phone));
}

#[test]
fn a_study_whose_board_is_slow_to_prove_can_be_left() {
    let file = study(&[&link::write("", &boards::undecidable(), &[])]).to_json();
    let mut phone = Phone::on_site(1, "./studies/trial.json", &file);
    phone.open("#/study/trial");
    phone.wait(0);
    assert!(phone.game.view().unwrap().markup.unwrap().into_string().contains("Thinking"));
    phone.act(navigation::Action::Home);
    phone.wait(0);
    assert_eq!(phone.screen(), "home");
}
