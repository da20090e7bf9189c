//! `link`, `render`, `schema` and the built-in automata.

use pinbloom_art::automata;
use pinbloom_core::level::link;
use pinbloom_testkit::{assert_says, repository};

use crate::sandbox::Sandbox;

#[test]
fn a_link_decodes_to_the_certified_level() {
    let sandbox = Sandbox::new();
    let certified = sandbox.run("certify seedling.json", 0).stdout;
    let bare = sandbox.run("link seedling.json", 0).stdout;
    assert!(bare.starts_with("#/board/"));
    let hosted = sandbox.run("link seedling.json --base https://example.org/play/#/daily", 0).stdout;
    assert_eq!(hosted, format!("https://example.org/play/{bare}"));
    for form in [&bare, &hosted, &bare.replace("#/board/", "")] {
        assert_eq!(sandbox.run(&format!("link {form}"), 0).stdout, certified);
    }
    assert_says(sandbox.run(&format!("link {}", &hosted[..90]), 1).stderr, "cut short");
}

#[test]
fn a_link_carries_only_legal_moves_and_solvable_boards() {
    let sandbox = Sandbox::new();
    let text = sandbox.run("link seedling.json --moves 4,5", 0).stdout;
    assert_eq!(link::read(&text).unwrap().moves, [4, 5]);
    assert_says(sandbox.run(&format!("link {text}"), 0).stderr, "moves 4,5");
    assert_says(sandbox.run("link seedling.json --moves 1", 1).stderr, "pin 1 when it is covered");
    assert_says(sandbox.run("link unsolvable.json", 1).stderr, "unsolvable");
}

#[test]
fn render_draws_each_board_with_its_title_as_text() {
    let sandbox = Sandbox::new();
    sandbox.edit("seedling.json", "Seedling sample", "<script>&");
    sandbox.edit("seedling.json", "\"flower\"", "\"no-art\"");
    let one = sandbox.run("render canopy.json", 0).stdout;
    assert!(one.starts_with("<svg") && one.contains("Canopy sample") && one.contains("url(#head)"));
    sandbox.run("render . --out out/sheet.svg", 0);
    let sheet = sandbox.read("out/sheet.svg");
    assert!(sheet.contains("Canopy sample") && sheet.contains("&lt;script&gt;&amp;") && !sheet.contains("<script"));
}

#[test]
fn any_title_gives_a_well_formed_svg() {
    let sandbox = Sandbox::new();
    sandbox.edit("seedling.json", "Seedling sample", r"A\uffff\ufffe\u0000\u001b\ufdd0]]>&\ud83c\udf38");
    sandbox.run("render seedling.json --out a.svg", 0);
    for svg in [sandbox.read("a.svg"), sandbox.run("render .", 0).stdout] {
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(document.descendants().any(|node| node.text() == Some("A\u{fdd0}]]>&🌸")));
    }
    roxmltree::Document::parse(&sandbox.run("curve seedling.json", 0).stdout).unwrap();
}

#[test]
fn the_shipped_schema_is_current() {
    let shipped = std::fs::read_to_string(repository("www/level.schema.json")).unwrap();
    assert!(Sandbox::new().run("schema", 0).stdout == shipped, "run `cargo run -- schema --out www/level.schema.json`");
}

#[test]
fn every_automaton_is_built_in() {
    let names = automata::names();
    assert_eq!(names.len(), std::fs::read_dir(repository("crates/art/automata")).unwrap().count());
    for name in names {
        let automaton = automata::named(&name).unwrap();
        assert!(
            automaton.art.contains("<svg") && !automaton.plates.is_empty() && automata::poses(&name).is_some(),
            "{name}"
        );
    }
    assert_eq!(automata::named("no-such"), None);
}
