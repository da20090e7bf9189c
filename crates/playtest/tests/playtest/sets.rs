//! Sets, and the box that opens links and files.

use pinbloom_core::level::set::BoardSet;
use pinbloom_core::level::{LevelFile, link};
use pinbloom_game::{navigation, result};
use pinbloom_playtest::kit::{self, Control};
use pinbloom_shell::storage::KeyValue;
use pinbloom_shell::{App, Event};
use pinbloom_testkit::phone::{Phone, link_to, study_of};
use pinbloom_testkit::{assert_says, fixture, sample, valid};

fn set_link() -> String {
    let taught = valid(LevelFile { lesson: Some("<Mind> the drops.".into()), ..sample("seedling").file().clone() });
    BoardSet { title: "<b>Ferns".into(), levels: vec![taught, sample("sprout")] }.link("https://example.org/").unwrap()
}

fn board_id(phone: &Phone) -> &str {
    &phone.session().level.file().id
}

fn at_box() -> Phone {
    let mut phone = Phone::new(1);
    phone.open("");
    phone.act(navigation::Action::OpenLink);
    phone
}

#[test]
fn a_set_is_played_in_order_to_its_ending_and_records_nothing() {
    let mut phone = Phone::new(1);
    phone.open(&set_link());
    assert_eq!((phone.screen(), board_id(&phone)), ("ready", "sample-seedling"));
    let words: Vec<String> = phone.game.view().unwrap().edits.into_iter().filter_map(|edit| edit.value).collect();
    ["<Mind> the drops.", "<b>Ferns · 1 of 2 · 0 moves"]
        .iter()
        .for_each(|line| assert!(words.contains(&line.to_string()), "{line}"));
    phone.solve();
    assert_says(phone.html(), "&lt;b&gt;Ferns");
    phone.reload();
    assert_eq!((phone.screen(), board_id(&phone)), ("ready", "sample-sprout"));
    phone.solve();
    phone.act(result::Action::Next);
    phone.reload();
    ["You solved the whole set.", "blooming"].iter().for_each(|shown| assert_says(phone.html(), shown));
    assert!(phone.records().is_empty() && phone.game.progress().solves.is_empty());
    phone.press(Control::Again);
    assert_eq!((phone.screen(), board_id(&phone)), ("ready", "sample-seedling"));
}

#[test]
fn the_first_set_link_and_its_stored_progress_open() {
    let mut phone = Phone::new(1);
    let stored: serde_json::Map<String, serde_json::Value> =
        serde_json::from_str(&fixture("formats/set-storage-1.json")).unwrap();
    stored.iter().for_each(|(key, record)| phone.storage.set(key, &record.to_string()).unwrap());
    phone.open(&fixture("formats/set-link-1.txt"));
    assert_eq!(phone.session().level, link::read(&fixture("formats/link-2.txt")).unwrap().level);
    let file = phone.session().level.file();
    assert_eq!(
        (file.lesson.as_deref(), file.braces[0].fill.map(String::from)),
        (Some("Mind the drops."), Some("#20a0ff".into()))
    );
}

#[test]
fn a_set_with_an_unsolvable_board_says_which() {
    let mut phone = Phone::new(1);
    phone.open(
        &BoardSet { title: String::new(), levels: ["sprout", "unsolvable"].map(sample).into() }.link("").unwrap(),
    );
    assert_says(phone.game.view().unwrap().markup.unwrap().0, "Board 2 of the set");
}

#[test]
fn a_link_split_anywhere_opens_from_the_box_whatever_was_copied_with_it() {
    let link = set_link();
    for cut in (40..link.len()).step_by(37) {
        let (first, rest) = link.split_at(cut);
        for text in [
            format!("{first}\n{rest}"),
            format!("Try this: {first}\nmoth_fan — Today at 10:02\n{rest} thanks!"),
            format!("{first}\n{link}"),
        ] {
            let mut phone = at_box();
            phone.type_in(&text);
            phone.press(Control::Open);
            assert_eq!(phone.screen(), "ready", "{text}");
        }
    }
}

#[test]
fn a_link_cut_short_waits_in_the_box_for_its_rest() {
    let (mut phone, link) = (Phone::new(1), set_link());
    phone.open(&link[..300]);
    assert_eq!(phone.screen(), "error");
    phone.act(navigation::Action::OpenLink);
    assert_says(phone.html(), &link["https://example.org/".len()..300]);
    phone.press(Control::Open);
    assert_says(phone.html(), "cut short");
    phone.tell_game(Event::Back);
    assert_eq!(phone.screen(), "home");
}

#[test]
fn the_box_opens_a_link_s_file_a_study_s_and_a_level_s_and_names_what_is_wrong_with_others() {
    let picked = |text: Option<String>| {
        let mut phone = at_box();
        phone.tell_kit(kit::Event::Picked(text));
        phone
    };
    let files = [
        (set_link() + "\r\n", "ready"),
        (link_to(&study_of(1)), "consent"),
        (study_of(1).to_json(), "consent"),
        (fixture("boards/sprout.json"), "ready"),
    ];
    files.into_iter().for_each(|(text, screen)| assert_eq!(picked(Some(text)).screen(), screen));
    for (text, cause) in
        [(None, "over 256 KiB"), (Some("hello"), "no link"), (Some(r#"{"round": 0}"#), "the round must be")]
    {
        assert_says(picked(text.map(String::from)).html(), cause);
    }
}
