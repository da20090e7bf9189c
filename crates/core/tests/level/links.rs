use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use pinbloom_core::geometry::Point;
use pinbloom_core::level::codec::{DecodeError, Proof};
use pinbloom_core::level::link::{LinkError, MAX_CODE_CHARS, Shared};
use pinbloom_core::level::{CertificateError, LevelLoader, codec, link};
use pinbloom_core::rules::MoveValidator;
use pinbloom_testkit::{assert_says, boards, sample, seeded, valid};
use proptest::prelude::*;

const BASE: &str = "https://example.org/play/";

fn canopy_link() -> String {
    link::write(BASE, &sample("canopy"), &[])
}

/// The canopy's bytes, edited and then sealed with a true checksum.
fn resealed(edit: impl FnOnce(&mut Vec<u8>)) -> Result<Shared, LinkError> {
    let mut bytes = codec::encode(&sample("canopy"), &[], Proof::Omit);
    edit(&mut bytes);
    link::read(&link::seal(&bytes))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn boards_and_moves_round_trip(seed: u64, triples in 1..=14usize, title in "(?s).{0,80}", release: (i32, i32), moves in 0..42usize) {
        let mut file = boards::random(seed, triples).file().clone();
        (file.title, file.braces[0].release) = (title, Point::new(release.0 | 1, release.1));
        let level = valid(file);
        let moves = level.moves(&boards::wander(level.puzzle(), seed, moves, MoveValidator::legal));
        prop_assert_eq!(&LevelLoader::load(&level.file().to_json()).unwrap(), &level);
        prop_assert_eq!(link::read(&link::write(BASE, &level, &moves)), Ok(Shared { level, moves }));
    }

    #[test]
    fn a_certificate_travels_only_when_asked(seed: u64, triples in 1..=14usize) {
        let bare = boards::random(seed, triples);
        let certified = bare.certified().map_or(bare.clone(), valid);
        let travel = |proof| valid(codec::decode(&codec::encode(&certified, &[], proof)).unwrap().file);
        prop_assert_eq!(&travel(Proof::Keep), &certified);
        prop_assert_eq!(&travel(Proof::Omit), &bare);
        prop_assert_eq!(certified.fingerprint(), bare.fingerprint());
    }

    #[test]
    fn any_bytes_that_open_give_a_board_that_round_trips(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let opened = resealed(|bytes| edits.iter().for_each(|(place, byte)| *place.get_mut(bytes) = *byte));
        if let Ok(shared) = opened {
            prop_assert_eq!(link::read(&link::write("", &shared.level, &shared.moves)), Ok(shared));
        }
    }
}

#[test]
fn a_link_is_short_and_shaped_for_chat_apps() {
    let link = link::write(BASE, &sample("conservatory"), &[]);
    assert!(link.starts_with("https://example.org/play/#/board/") && link.len() < 1200, "{link}");
    assert!(link.split(['-', '/']).all(|run| run.len() <= 96));
    assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()));
}

#[test]
fn what_chat_apps_do_to_a_link_still_opens_the_board() {
    let link = canopy_link();
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let (_, route) = link.split_once('#').unwrap();
    let endings = [".", ")", ").", "]", ",", "!", "…", "。", "%29", "%2E", "/", "'", "*", "\r\n", "#_=_"];
    let tracking = ["?utm_source=chat&utm_medium=x", "&fbclid=IwAR0-a_b", "%3Futm_source%3Dchat"];
    let mut forms: Vec<String> = endings.iter().chain(&tracking).map(|ending| format!("{link}{ending}")).collect();
    forms.extend([
        encoded(&link),
        encoded(&encoded(&link)),
        format!("{BASE}#{}", encoded(route)),
        format!("{BASE}?fbclid=abc&tag=%23fun#{route}"),
        format!("https://redirect.example/?u={}&h=1", encoded(&link)),
        format!("<{link}>"),
        format!("Try [this one]({link}) next"),
        format!(" \"{link}\" "),
        link.replace('-', "-\r\n"),
        link.replace('-', "-\u{200b}"),
        link.replace('_', "\\_"),
        route.to_owned(),
        route.replace("/board/", ""),
    ]);
    let expected = Ok(sample("canopy"));
    for form in forms {
        assert_eq!(link::read_proven(&form).map(|shared| shared.level), expected, "{form}");
    }
}

#[test]
fn a_link_cut_anywhere_is_truncated() {
    let link = canopy_link();
    for length in 0..link.len() {
        assert_eq!(link::read(&link[..length]), Err(LinkError::Truncated), "{}", &link[..length]);
    }
}

#[test]
fn any_wrong_character_is_damage() {
    let link = canopy_link();
    for index in BASE.len() + "#/board/".len()..link.rfind('-').unwrap() {
        let mut damaged = link.clone();
        damaged.replace_range(index..=index, if link[index..].starts_with('a') { "b" } else { "a" });
        assert_eq!(link::read(&damaged), Err(LinkError::Damaged), "{damaged}");
    }
}

#[test]
fn a_newer_oversized_or_malformed_link_says_which() {
    assert_eq!(resealed(|bytes| bytes[0] = 3), Err(LinkError::Newer));
    assert_eq!(resealed(|bytes| bytes.truncate(100)), Err(LinkError::Damaged));
    assert_eq!(resealed(|bytes| bytes.push(0)), Err(LinkError::Damaged));
    assert_eq!(link::read(&"A".repeat(MAX_CODE_CHARS)), Err(LinkError::Truncated));
    assert_eq!(link::read(&"A".repeat(MAX_CODE_CHARS + 1)), Err(LinkError::Oversized(MAX_CODE_CHARS)));
    let endless_list = [1, 0, 0, 0, 0, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f];
    assert_eq!(codec::decode(&endless_list), Err(DecodeError::Malformed));
}

#[test]
fn a_linked_board_is_verified_afresh() {
    assert_says(resealed(|bytes| bytes[2] = b'!').unwrap_err(), "not valid: the id \"!ample-canopy\"");
    assert_eq!(link::read(&link::write(BASE, &sample("canopy"), &[7])), Err(LinkError::ImpossibleMove(7)));
    let unsolvable = link::write(BASE, &sample("unsolvable"), &[]);
    assert!(link::read(&unsolvable).is_ok());
    assert!(matches!(link::read_proven(&unsolvable), Err(LinkError::Unproven(CertificateError::Unsolvable(_)))));
}
