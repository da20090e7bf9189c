use pinbloom_core::geometry::Point;
use pinbloom_core::level::link::{self, LinkError};
use pinbloom_core::level::set::{BoardSet, MAX_BOARDS};
use pinbloom_core::level::{Fill, Level, LevelFile, LevelLoader, chats, sheaf};
use pinbloom_testkit::{assert_says, boards, bundled, sample, seeded, valid};
use proptest::prelude::*;

const BASE: &str = "https://example.org/play/";

fn uncertified(level: &Level) -> Level {
    valid(LevelFile { certificate: None, ..level.file().clone() })
}

fn samples() -> BoardSet {
    BoardSet { title: "Three".into(), levels: ["seedling", "sprout", "canopy"].map(sample).into() }
}

fn resealed(edit: impl FnOnce(&mut Vec<u8>)) -> Result<BoardSet, LinkError> {
    let mut bytes = link::unseal(&samples().link("").unwrap()["#/set/".len()..], usize::MAX).unwrap();
    edit(&mut bytes);
    BoardSet::read(&format!("#/set/{}", link::seal(&bytes)))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_boards_come_back_from_a_set_and_from_their_own_links(
        seeds in prop::collection::vec((any::<u64>(), 1..=14usize), 1..4),
        (title, lesson) in ("(?s).{0,80}", ".{0,90}"),
        (release, z, fill) in (any::<(i32, i32)>(), any::<i64>(), 0..1_u32 << 25),
    ) {
        let dress = |(seed, triples)| {
            let mut file = boards::random(seed, triples).file().clone();
            let lowest = &mut file.braces[0];
            (lowest.release, lowest.z) = (Point::new(release.0 | 1, release.1), lowest.z.min(z));
            (lowest.fill, file.lesson) = (Fill::new(fill), Some(lesson.clone()));
            valid(file)
        };
        let set = BoardSet { title, levels: seeds.into_iter().map(dress).collect() };
        for level in &set.levels {
            prop_assert_eq!(&link::read(&link::write("", level, &[])).unwrap().level, level);
            prop_assert_eq!(&LevelLoader::load(&level.file().to_json()).unwrap(), level);
        }
        prop_assert_eq!(BoardSet::read(&set.link(BASE).unwrap()), Ok(set));
    }

    #[test]
    fn any_bytes_that_open_give_a_set_that_round_trips(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        if let Ok(set) = resealed(|bytes| edits.iter().for_each(|(place, byte)| *place.get_mut(bytes) = *byte)) {
            prop_assert_eq!(BoardSet::read(&set.link("").unwrap()), Ok(set));
        }
    }
}

#[test]
fn five_campaign_boards_take_under_two_thirds_of_their_own_links() {
    let campaign: Vec<Level> = bundled::campaign().iter().map(|(_, level)| uncertified(level)).collect();
    let mut lengths = Vec::new();
    for levels in campaign.chunks(5) {
        let set = BoardSet { title: String::new(), levels: levels.into() };
        let (link, apart) = (set.link("").unwrap(), levels.iter().map(|level| link::write("", level, &[]).len()));
        lengths.push((link.len(), apart.sum::<usize>()));
        assert_eq!(BoardSet::read(&link), Ok(set));
    }
    println!("{lengths:?}");
    assert!(lengths.iter().all(|(together, apart)| together * 3 < apart * 2), "{lengths:?}");
}

#[test]
fn a_faulty_set_or_link_names_its_cause() {
    let with = |count| BoardSet { levels: vec![sample("seedling"); count], ..samples() }.link("");
    assert_says(with(0).unwrap_err(), "at least one board");
    assert_says(with(MAX_BOARDS + 1).unwrap_err(), "21 boards; the limit is 20");
    assert_says(BoardSet { title: "x".repeat(81), ..samples() }.link("").unwrap_err(), "the limit is 80");
    assert_says(sheaf::seal(&[], &"x".repeat(60_000), &[]).unwrap_err(), "the limit is 60000");

    let link = samples().link(BASE).unwrap();
    assert_eq!(BoardSet::read(&link[..link.len() - 40]), Err(LinkError::Truncated));
    assert_eq!(BoardSet::read(&link.replacen("set/A", "set/B", 1)), Err(LinkError::Damaged));
    assert_eq!(BoardSet::read(&format!("#/set/{}", "a".repeat(60_001))), Err(LinkError::Oversized(60_000)));
    assert_eq!(resealed(|bytes| bytes[0] = 2), Err(LinkError::Newer));
    assert_eq!(resealed(|bytes| bytes.truncate(60)), Err(LinkError::Damaged));
}

#[test]
fn a_lesson_and_a_fill_are_checked_and_stay_out_of_the_certificate() {
    let plain = sample("canopy");
    let edited = |from: &str, to: &str| LevelLoader::load(&plain.file().to_json().replacen(from, to, 1));
    let taught = |lesson: &str| edited("\"trays\"", &format!("\"lesson\": \"{lesson}\", \"trays\""));
    let filled = |fill: &str| edited("\"sockets\"", &format!("\"fill\": \"{fill}\", \"sockets\""));
    for level in [taught(&"é".repeat(90)).unwrap(), filled("#A0b1C2").unwrap()] {
        assert_eq!(level.certify(), plain.certify());
        assert_ne!(level.fingerprint(), plain.fingerprint());
    }
    assert_says(taught(&"é".repeat(91)).unwrap_err(), "91 characters in its lesson; the limit is 90");
    assert_says(taught("one\\ntwo").unwrap_err(), "2 lines in its lesson");
    for fill in ["red", "#abc", "#12345g", "#123456;x"] {
        assert_says(filled(fill).unwrap_err(), "#rrggbb");
    }
}

#[test]
fn a_long_link_names_the_apps_that_would_cut_it() {
    assert_eq!(chats::warning(&"a".repeat(2000)), None);
    assert_says(chats::warning(&"a".repeat(2001)).unwrap(), "so Discord (at 2000) would");
    assert_says(chats::warning(&"a".repeat(5000)).unwrap(), "Discord (at 2000), Slack (at 4000) and Telegram");
}
