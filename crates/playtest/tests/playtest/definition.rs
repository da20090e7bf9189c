use pinbloom_playtest::study::link::Target;
use pinbloom_playtest::study::{
    Forecast, Marks, Offer, OfferPlan, Position, Probes, Study, file, link, pick_positions,
};
use pinbloom_testkit::phone::{link_to, study_of};
use pinbloom_testkit::{assert_says, repository, sample, seeded};
use proptest::prelude::*;

#[test]
fn the_default_study_makes_a_short_link_that_survives_chat_apps() {
    let study = Study { name: "first-look".into(), ..Study::default() };
    let link = link_to(&study);
    assert!(link.len() < 70, "{link}");
    for mangled in [format!("({link})."), link.replace('#', "%23"), format!("{link}?fbclid=1")] {
        assert_eq!(link::read(&mangled), Ok(Target::Whole(study.clone().into())));
    }
    assert_says(link::read(&link[..link.len() - 3]).unwrap_err(), "cut short");
    assert_says(link::read(&link.replace("look", "lock")).unwrap_err(), "damaged");
}

#[test]
fn the_example_study_reads_also_as_windows_saves_it() {
    let text = std::fs::read_to_string(repository("www/studies/first-session.json")).unwrap();
    let study = file::read(text.as_bytes(), "").unwrap();
    assert_eq!(study.boards, study_of(5).boards);
    assert_eq!(file::read(format!("\u{feff}{}", text.replace('\n', "\r\n")).as_bytes(), ""), Ok(study));
}

#[test]
fn a_faulty_study_names_its_fault() {
    for (json, cause) in [
        (r#"{"round": 0}"#, "round"),
        (r#"{"name": "Two Words"}"#, "name"),
        (r#"{"boards": ["a", "a"]}"#, "twice"),
        (r#"{"marks": {"pace": 101}}"#, "over 100%"),
        (r#"{"positions": [{"board": 0, "pin": 1}]}"#, "from 1 to 5"),
        (r#"{"format": 2}"#, "format"),
        (r#"{"arms": [{"name": "a", "boards": []}]}"#, "the arm \"a\" has no boards"),
        (r#"{"arms": [{"name": "a"}, {"name": " A"}]}"#, "two arms are named"),
        (r#"{"arms": [{"name": "a"}, {"name": ""}]}"#, "the name of arm 2 is empty"),
        (r#"{"arms": [{"name":"a"}, {"name":"b"}, {"name":"c"}, {"name":"d"}, {"name":"e"}]}"#, "at most 4 arms"),
        (r#"{"questions": [{"id": "q", "text": "A?"}, {"id": "Q", "text": "B?"}]}"#, "id \"Q\" is used twice"),
        (r#"{"questions": [{"id": "q", "text": "A?", "choices": ["Yes"]}]}"#, "has one choice"),
        (r#"{"questions": [{"id": "q", "text": "A?", "choices": ["Yes", "yes"]}]}"#, "twice"),
        (r#"{"questions": [{"id": "q", "text": "A?\nB?"}]}"#, "must be one line"),
        (r#"{"language": "<de>"}"#, "a tag such as"),
    ] {
        assert_says(file::read(json.as_bytes(), "trial").unwrap_err(), cause);
    }
}

#[test]
fn a_split_offer_is_even() {
    let study = Study { offer: OfferPlan::Split, ..study_of(1) };
    let ads = (0..2000).filter(|tester| study.offer_for(study.offer, &tester.to_string()) == Some(Offer::Ads)).count();
    assert!((930..=1070).contains(&ads), "{ads}");
}

#[test]
fn picked_positions_cover_each_forecast_with_one_right_answer() {
    let levels = ["seedling", "sprout", "canopy"].map(sample);
    let truths = |position: &Position| {
        let level = &levels[position.board - 1];
        let (state, pin) = position.on(level).unwrap();
        Forecast::truths(level, &state, pin)
    };
    let positions = pick_positions(&levels);
    let truths: Vec<Vec<Forecast>> = positions.iter().map(truths).collect();
    assert!(Forecast::ALL.iter().all(|forecast| truths[..5].contains(&vec![*forecast])));
    let on_sharing: Vec<bool> = positions.iter().map(|at| at.tests_sharing(&levels[at.board - 1])).collect();
    assert_eq!(
        (&on_sharing[..], &truths[5][..]),
        (&[false, false, false, false, false, true][..], &[Forecast::Mixes][..])
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_study_of_bundled_boards_comes_back_from_its_link(
        name in "[a-z0-9]([a-z0-9-]{0,30}[a-z0-9])?",
        (round, offer, boards) in (1..=255_u32, 0..4_usize, 0..=5_usize),
        on in any::<[bool; 5]>(),
        marks in [0..=100_u8, 0..=100, 0..=100, 0..=100, 0..=100, 0..=100, 0..=100, 0..=255],
        authoring_seconds in prop::collection::vec(any::<u32>(), 0..4),
    ) {
        let probes = Probes { five_second: on[0], prediction: on[1], questions: on[2], one_more: on[3] };
        let (offer, marks) = (OfferPlan::ALL[offer], Marks::from(marks));
        let study = Study { name, round, hint: on[4], probes, offer, marks, authoring_seconds, ..study_of(boards) };
        prop_assert_eq!(Marks::parse(&marks.to_string()), Some(marks));
        prop_assert_eq!(link::read(&link_to(&study)), Ok(Target::Whole(study.into())));
    }
}

#[test]
fn the_catalogue_words_every_question_choice_event_and_offer() {
    use pinbloom_playtest::record::Kind;
    use pinbloom_playtest::study::{Forecast, Offer, question};

    let questions = question::ALL.map(question::Question::text);
    let choices = question::ALL.iter().flat_map(|each| each.choices).map(|choice| question::label(choice));
    let events = Kind::ALL.iter().map(|kind| kind.meaning());
    let others = Forecast::ALL.map(Forecast::label).into_iter().chain(Offer::ALL.map(Offer::title));
    for words in questions.into_iter().chain(choices).chain(events).chain(others) {
        assert!(words.starts_with(char::is_uppercase), "{words}");
    }
}

#[test]
fn an_offer_or_release_is_read_however_it_is_typed() {
    let read = |offer: &str, release: &str| {
        let file = format!(
            r#"{{"offer": "{offer}", "arms": [{{"name": "A", "offer": "{offer}", "release": "{release}"}}, {{"name": "b"}}]}}"#
        );
        pinbloom_playtest::study::file::read(file.as_bytes(), "trial.json").unwrap()
    };
    assert_eq!(read(" ADS", "One Tap "), read("ads", "one-tap"));
}
