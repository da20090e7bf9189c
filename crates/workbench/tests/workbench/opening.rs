//! Starting from a bundled board, a file, a link or the forge, and sending a board out again.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{LevelLoader, Tier, link};
use pinbloom_shell::{Handover, Parcel};
use pinbloom_testkit::{assert_says, fixture, sample, valid};
use pinbloom_workbench::design::Design;
use pinbloom_workbench::editor::{Action, Opening, Sharing, Source, Walking};
use pinbloom_workbench::{Effect, Event, File, Input, TabName};

use crate::bench::{ADDRESS, Bench};

fn as_design(name: &str) -> Design {
    Design::from_file(sample(name).file()).unwrap()
}

fn copied(bench: &mut Bench) -> String {
    bench.act(Sharing::Copy);
    let Some(Effect::Hand(Parcel::Copy(link))) = bench.sent.pop() else { panic!("nothing was copied") };
    link
}

fn sharing(bench: &mut Bench) {
    bench.work();
    bench.act(Sharing::Show);
}

#[test]
fn a_bundled_board_opens_once_the_connection_is_back() {
    let mut bench = Bench::new();
    bench.offline = true;
    bench.act(Opening::Show(Source::Chapter(0)));
    bench.shows("did not load");
    bench.offline = false;
    bench.act(Opening::Show(Source::Chapter(0)));
    bench.act(Opening::Bundled("sprout".into()));
    assert_eq!(bench.design(), as_design("sprout"));
}

#[test]
fn a_file_opens_as_people_save_it() {
    let text = fixture("boards/canopy.json").replace("poppy", " Poppy").replacen('{', "\u{feff}{\"titel\": 1,", 1);
    let mut bench = Bench::new();
    bench.drop_file(text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    assert_eq!(bench.design(), as_design("canopy"));
    bench.shows("titel");
}

#[test]
fn bad_files_and_links_are_explained_and_change_no_draft() {
    let mut bench = Bench::with("seedling");
    let link = link::write(ADDRESS, &sample("canopy"), &[]);
    let mut far = sample("canopy").file().clone();
    far.braces[0].outline[0] = Point::new(i32::MAX, i32::MIN);
    for (file, cause) in
        [(vec![0xff; 64], "was not opened"), (vec![b' '; 300_000], "256 KiB"), (far.to_json().into_bytes(), "strays")]
    {
        bench.drop_file(file);
        bench.shows(cause);
        assert!(!bench.page().contains("Mend it as"));
    }
    for (text, cause) in [
        (&link[..200], "cut short"),
        (&link.replacen("board/A", "board/B", 1), "damaged"),
        ("hello", "carries no board"),
    ] {
        bench.paste(text);
        bench.shows(cause);
    }
    assert_eq!((bench.design(), bench.drafts.list().len()), (as_design("seedling"), 1));
}

#[test]
fn each_of_several_files_is_accounted_for() {
    let mut bench = Bench::new();
    bench.drop_files([
        ("one.json", "{".into()),
        ("good.json", fixture("boards/sprout.json")),
        ("two.json", "[]".into()),
    ]);
    for text in ["one.json</bdi> was not opened", "two.json</bdi> was not opened", "Opened good.json"] {
        bench.shows(text);
    }
    bench.act(Opening::Show(Source::Drafts));
    bench.lacks("was not opened");
}

#[test]
fn every_link_to_the_game_names_its_page() {
    let mut bench = Bench::with("seedling");
    sharing(&mut bench);
    assert!(copied(&mut bench).starts_with(&format!("{ADDRESS}index.html#/board/")));
    bench.act(Action::Play(0));
    ["href=\"../index.html\"", "src=\"../index.html#/draft/"].iter().for_each(|link| bench.shows(link));
}

#[test]
fn a_faulty_board_can_be_taken_up_as_a_new_draft() {
    let mut bench = Bench::with("seedling");
    let mut file = sample("canopy").file().clone();
    file.braces[0].sockets[0].x = 3;
    bench.drop_file(file.to_json());
    assert_eq!(bench.design(), as_design("seedling"));
    bench.act(Opening::Anyway(0));
    bench.shows("units inside the field");
    assert_eq!(bench.drafts.list().len(), 2);
}

#[test]
fn a_shared_position_comes_back_through_a_chat_app() {
    let mut bench = Bench::with("sprout");
    bench.work();
    bench.act(Walking::Begin);
    bench.act(Walking::Seek(4));
    sharing(&mut bench);
    assert!(link::read_proven(&copied(&mut bench)).unwrap().moves.is_empty());
    bench.fill("The link opens", "1");

    let mut friend = Bench::new();
    friend.paste(&format!("({}?utm_source=chat).", copied(&mut bench).replace('#', "%23")));
    assert_eq!(friend.design(), as_design("sprout"));
    friend.shows("move 4 of 4");
}

#[test]
fn copied_is_said_only_when_it_was() {
    let mut bench = Bench::with("seedling");
    sharing(&mut bench);
    copied(&mut bench);
    assert!(!bench.page().contains("Copied"));
    bench.send(Event::Handed(Handover::Failed));
    assert!(!bench.page().contains("Copied") && bench.sent == [Effect::Focus("#shared-link".into())]);
    copied(&mut bench);
    bench.send(Event::Handed(Handover::Copied));
    bench.shows("Copied");
}

#[test]
fn a_long_link_is_warned_of() {
    let mut file = sample("conservatory").file().clone();
    let mut bench = Bench::with("conservatory");
    sharing(&mut bench);
    assert!(!bench.page().contains("Some chat apps"));
    file.id = "a".repeat(1000);
    bench.drop_file(valid(file).file().to_json());
    sharing(&mut bench);
    bench.shows("Discord (at 2000)");
}

#[test]
fn a_forged_board_is_in_band_has_a_short_link_and_downloads_certified() {
    let mut bench = Bench::new();
    bench.act(Opening::Show(Source::Forge));
    bench.fill("Family", "moth");
    bench.fill("Tier", "conservatory");
    bench.fill("Seed", "seven");
    bench.act(Opening::Forge);
    bench.shows("must be a whole number");
    bench.fill("Seed", "7");
    bench.act(Opening::Forge);
    bench.act(Action::StopSearch);
    assert!(bench.jobs.is_empty());
    bench.act(Opening::Forge);
    sharing(&mut bench);
    bench.shows("In the Conservatory band");
    assert!(copied(&mut bench).len() < 1200);

    bench.act(Sharing::Download);
    let Some(Effect::Hand(Parcel::Download { name, text, .. })) = bench.sent.pop() else {
        panic!("nothing was downloaded")
    };
    let level = LevelLoader::load(&text).unwrap();
    assert_eq!((name.as_str(), level.file().tier), ("moth-conservatory-7.json", Tier::Conservatory));
    assert_eq!(level.verify(level.file().certificate.as_ref().unwrap()), Ok(()));
}

#[test]
fn drawings_become_drafts_in_turn_and_a_bad_one_is_explained() {
    let mut bench = Bench::new();
    bench.act(Opening::DrawingTier(Tier::Seedling));
    let files = [
        ("fox.svg", fixture("drawings/figma.svg")),
        ("torn.SVG", "<svg>".into()),
        ("daisy", fixture("drawings/inkscape.svg")),
    ];
    let files = files.map(|(name, text)| File { name: name.into(), bytes: Some(text.into()) });
    bench.send(Event::Own(Input::Files(TabName::Editor, files.into())));
    assert_says(bench.page(), "Making a board of fox.svg");
    bench.work();
    let titles: Vec<_> =
        bench.drafts.list().into_iter().map(|(_, draft)| (draft.level.title, draft.level.tier)).collect();
    assert_eq!(titles, [("Potted Daisy".into(), Tier::Seedling), ("fox".into(), Tier::Seedling)]);
    for words in ["Whisker", "draft two", "torn.SVG", "not SVG"] {
        assert_says(bench.page(), words);
    }
}
