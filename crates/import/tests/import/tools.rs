//! Files as Figma, Inkscape and Illustrator write them.

use pinbloom_core::level::{Tier, link};
use pinbloom_testkit::{assert_says, fixture, repository};

use crate::{assert_notes, attempt, fills, page};

#[test]
fn figma_keeps_its_fills_in_paint_order_and_loses_its_frame() {
    let fox = attempt(fixture("drawings/figma.svg"), Tier::Sprout).unwrap();
    let wanted =
        ["#d9622b", "#fff1dc", "#e07030", "#fff1dc", "#5a3a32", "#5a3a32", "#8c3b22", "#8c3b22", "#f08a3c", "#3b2a2a"];
    assert_eq!(fills(&fox), wanted);
    assert_notes(&fox, &["background", "the <rect> on line 3"]);
    assert_notes(&fox, &["too small", "\"Eye\"", "\"Eye_2\""]);
    assert_notes(&fox, &["no fill", "\"Whisker\""]);
    assert_notes(&fox, &["gradients", "\"Body\""]);
    assert_notes(&fox, &["10 braces", "Sprout band"]);
    let file = fox.level.file();
    assert_eq!((&*file.id, &*file.title, &*file.automaton), ("my-sketch", "My sketch", "drawing"));
    assert_eq!(link::read(&link::write("", &fox.level, &[])).unwrap().level.file().braces, file.braces);
}

#[test]
fn inkscape_has_clones_millimetres_and_a_labelled_layer_of_pins() {
    let daisy = attempt(fixture("drawings/inkscape.svg"), Tier::Sprout).unwrap();
    let file = daisy.level.file();
    assert_eq!((&*file.title, file.braces.len(), file.pins.len()), ("Potted Daisy", 11, 15));
    assert!(daisy.level.places().contains(&[156, 39].into()));
    assert_notes(&daisy, &["text was left out", "\"Daisy, draft two\""]);
    assert_notes(&daisy, &["hidden", "\"rough\""]);
}

#[test]
fn illustrator_has_entities_classes_and_clips() {
    let boat =
        attempt(std::fs::read(repository("tests/fixtures/drawings/illustrator.svg")).unwrap(), Tier::Canopy).unwrap();
    assert_eq!(fills(&boat)[..3], ["#fbd36b", "#7cc3d6", "#fff8e8"]);
    assert_notes(&boat, &["images", "\"reference\""]);
    assert_notes(&boat, &["holes", "\"Life ring\""]);
    assert_notes(&boat, &["widened", "\"Mast\""]);
    assert_notes(&boat, &["Canopy band"]);
}

#[test]
fn a_file_saved_another_way_gives_the_same_board() {
    let svg = page(
        r##"<rect x="9" y="9" width="250" height="120" fill="#123456"/><circle cx="150" cy="180" r="90" fill="teal"/>"##,
    );
    let utf16: Vec<u8> = format!("\u{feff}{svg}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let declared = format!("\r\n<?xml version=\"1.0\"?>\r\n{svg}\r\n");
    let board = |bytes: Vec<u8>| attempt(bytes, Tier::Seedling).unwrap().level;
    let clean = board(svg.clone().into());
    for bytes in [utf16, format!("\u{feff}{svg}").into(), declared.into(), svg.replace("xmlns=", "lang=").into()] {
        assert_eq!(board(bytes), clean);
    }
}

#[test]
fn what_is_no_drawing_is_refused_with_its_cause() {
    let deep = page(&("<g>".repeat(50_000) + &"</g>".repeat(50_000)));
    let outside = format!(r#"<!DOCTYPE svg [<!ENTITY other SYSTEM "other.svg">]>{}"#, page("&other;"));
    for (bytes, cause) in [
        (vec![b' '; pinbloom_import::MAX_BYTES + 1], "5 MB"),
        (vec![0x1f, 0x8b, 8], "compressed"),
        (Vec::new(), "not SVG"),
        ("<html/>".into(), "<html>"),
        (page("<g>").into(), "1:"),
        (deep.into(), "nested"),
        (outside.into(), "other"),
        (page("<text>Only words</text>").into(), "\"Only words\""),
        (page(r#"<rect width="300" height="2"/>"#).into(), "no filled shape"),
    ] {
        assert_says(attempt(bytes, Tier::Sprout).err().unwrap(), cause);
    }
}
