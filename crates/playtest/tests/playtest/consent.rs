use pinbloom_game::{board, navigation, result};
use pinbloom_playtest::kit::{Control, Step};
use pinbloom_playtest::record::Kind;
use pinbloom_playtest::study::{OfferPlan, Study};
use pinbloom_shell::Event;
use pinbloom_shell::storage::KeyValue;
use pinbloom_testkit::collector::CONFIG;
use pinbloom_testkit::phone::{Phone, link_to, study_of};

#[test]
fn ordinary_play_neither_asks_nor_records() {
    let mut phone = Phone::new(1);
    phone.open("#/level/flower-1");
    assert_eq!(phone.screen(), "ready");
    phone.solve();
    assert_eq!((phone.screen(), phone.html()), ("result", ""));
    assert!(phone.records().is_empty());
}

#[test]
fn a_no_plays_the_same_boards_and_leaves_no_record_or_request() {
    let mut phone = Phone::on_site(1, "./config.json", CONFIG);
    phone.open(&link_to(&Study { offer: OfferPlan::Ads, ..study_of(2) }));
    assert_eq!((phone.screen(), phone.storage.keys().len()), ("consent", 0));
    phone.press(Control::Decline);
    for id in ["flower-1", "flower-6"] {
        assert_eq!(phone.session().level.file().id, id);
        phone.act(board::Action::Hint);
        assert_eq!(phone.screen(), "ready");
        phone.solve();
        phone.act(result::Action::Next);
    }
    phone.reload();
    phone.wait(600_000);
    assert_eq!(phone.step(), Step::End);
    assert!(!phone.offers(&Control::Send) && phone.records().is_empty() && phone.posts.is_empty());
}

#[test]
fn the_game_takes_no_input_under_the_question() {
    let mut phone = Phone::on_site(1, "./config.json", CONFIG);
    phone.open("#/level/flower-1");
    phone.act(board::Action::Pause);
    phone.tell_game(Event::Back);
    assert_eq!(phone.screen(), "consent");
    phone.press(Control::Agree);
    assert_eq!((phone.events(Kind::LevelStart).len(), phone.screen()), (1, "ready"));
}

#[test]
fn a_yes_in_settings_starts_from_the_position_in_hand_and_withdrawing_erases_all() {
    let mut phone = Phone::new(1);
    phone.open("#/level/flower-1");
    let first = phone.session().snapshot().legal[0];
    phone.release(first, 500);
    phone.act(navigation::Action::Settings);
    phone.press(Control::Agree);
    assert_eq!(phone.events(Kind::LevelStart)[0].path.as_deref(), Some(first.to_string().as_str()));
    assert!(phone.events(Kind::PinRelease).is_empty() && phone.html().contains("Boards started"));

    let id = phone.results().tester;
    phone.storage.set("pinbloom:set-aside:1:playtest:events:1", "damaged").unwrap();
    phone.press(Control::Decline);
    assert_eq!(phone.records(), [""; 0]);
    phone.reload();
    assert_eq!(phone.screen(), "resume");
    phone.act(navigation::Action::Settings);
    phone.press(Control::Agree);
    assert_ne!(phone.results().tester, id);
}

#[test]
fn a_withdrawal_in_another_tab_stops_this_one() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(1));
    let mut other = phone.twin();
    other.open("");
    other.act(navigation::Action::Settings);
    other.press(Control::Decline);
    phone.solve();
    phone.tell_kit(Event::Visible(false));
    assert_eq!(phone.records(), [""; 0]);
}

#[test]
fn a_yes_does_not_extend_to_a_collector_named_later() {
    let mut phone = Phone::new(1);
    phone.join(&study_of(1));
    phone.site.push(("./config.json".into(), CONFIG.into()));
    phone.reload();
    phone.wait(60_000);
    assert!(phone.screen() == "consent" && phone.html().contains("collector.example") && phone.posts.is_empty());
    phone.press(Control::Agree);
    assert_eq!(phone.posts.len(), 1);
}

#[test]
fn a_collector_that_is_not_https_is_ignored() {
    for url in ["http://collector.example", "ftp://collector.example", "https://a@b", "http://localhost.example", ""] {
        let mut phone = Phone::on_site(1, "./config.json", &CONFIG.replace("https://collector.example", url));
        phone.open("");
        assert_eq!(phone.screen(), "home", "{url}");
    }
}
