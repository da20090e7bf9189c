//! `link`, `render`, `schema` and the built-in families.

use pinbloom::cli::families;
use pinbloom::level::link;

use crate::common::{assert_says, repository};
use crate::desk::Desk;

#[test]
fn a_link_decodes_to_the_certified_level() {
    let desk = Desk::new();
    let certified = desk.run("certify seedling.json", 0).stdout;
    let bare = desk.run("link seedling.json", 0).stdout;
    assert!(bare.starts_with("#/board/"));
    let hosted = desk.run("link seedling.json --base https://example.org/play/#/daily", 0).stdout;
    assert_eq!(hosted, format!("https://example.org/play/{bare}"));
    for form in [&bare, &hosted, &bare.replace("#/board/", "")] {
        assert_eq!(desk.run(&format!("link {form}"), 0).stdout, certified);
    }
    assert_says(desk.run(&format!("link {}", &hosted[..90]), 1).stderr, "cut short");
}

#[test]
fn a_link_carries_only_legal_moves_and_solvable_boards() {
    let desk = Desk::new();
    let text = desk.run("link seedling.json --moves 4,5", 0).stdout;
    assert_eq!(link::read(&text).unwrap().moves, [4, 5]);
    assert_says(desk.run(&format!("link {text}"), 0).stderr, "moves 4,5");
    assert_says(desk.run("link seedling.json --moves 1", 1).stderr, "pin 1 when it is covered");
    assert_says(desk.run("link unsolvable.json", 1).stderr, "unsolvable");
}

#[test]
fn render_draws_each_board_with_its_title_as_text() {
    let desk = Desk::new();
    desk.edit("seedling.json", "Seedling sample", "<script>&");
    desk.edit("seedling.json", "\"flower\"", "\"no-art\"");
    let one = desk.run("render canopy.json", 0).stdout;
    assert!(one.starts_with("<svg") && one.contains("Canopy sample") && one.contains("class=\"automaton\""));
    desk.run("render . --out out/sheet.svg", 0);
    let sheet = desk.read("out/sheet.svg");
    assert!(sheet.contains("Canopy sample") && sheet.contains("&lt;script&gt;&amp;") && !sheet.contains("<script"));
}

#[test]
fn the_shipped_schema_is_current() {
    let shipped = std::fs::read_to_string(repository("www/level.schema.json")).unwrap();
    assert!(Desk::new().run("schema", 0).stdout == shipped, "run `cargo run -- schema --out www/level.schema.json`");
}

#[test]
fn every_family_is_built_in() {
    let names = families::names();
    assert_eq!(names.len(), std::fs::read_dir(repository("www/families")).unwrap().count());
    for name in names {
        let family = families::family(&name).unwrap();
        assert!(family.art.contains("<svg") && !family.plates.is_empty() && families::poses(&name).is_some(), "{name}");
    }
    assert_eq!(families::family("no-such"), None);
}
