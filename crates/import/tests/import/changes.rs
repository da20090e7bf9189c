//! What cannot be a brace as it was drawn is changed or left out, and always named.

use pinbloom_core::geometry::polygon;
use pinbloom_core::level::{MAX_OUTLINE_POINTS, Tier};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{assert_notes, attempt, fills, page, sketch};

const SLAB: &str = r##"<rect x="6" y="6" width="300" height="150" fill="#111111"/>"##;

#[test]
fn separate_pieces_and_a_crossed_outline_become_several_braces() {
    let made = sketch(
        r##"<path id="bow" d="M10 10L300 150V10L10 150Z" fill="#aa0000"/><path id="two" d="M10 200h99v99h-99zM200 200h99v99h-99z" fill="#00aa00"/>"##,
    );
    assert_eq!(fills(&made), ["#aa0000", "#aa0000", "#00aa00", "#00aa00"]);
    assert_notes(&made, &["split", "\"bow\", \"two\""]);
}

#[test]
fn a_fine_outline_is_simplified_and_keeps_its_ground() {
    let corner = |step: u32| {
        let turn = f64::from(step) * std::f64::consts::TAU / 4000.0;
        let reach = 120.0 + 25.0 * (turn * 9.0).sin();
        format!("{:.2},{:.2} ", 156.0 + reach * turn.cos(), 168.0 + reach * turn.sin())
    };
    let made = sketch(&format!(r#"<polygon points="{}"/>"#, (0..4000).map(corner).collect::<String>()));
    let outline = &made.level.file().braces[0].outline;
    assert_eq!(outline.len(), MAX_OUTLINE_POINTS);
    assert!((48_000..54_000).contains(&(polygon::double_area(outline).abs() / 2)));
}

#[test]
fn what_cannot_be_seen_neither_joins_the_board_nor_shrinks_it() {
    let unseen = r#"<rect id="scrap" x="900" width="99" height="99"/><rect id="ghost" y="200" width="99" height="99" opacity="0"/>
        <circle id="speck" cx="309" cy="333" r="1"/><use id="lost" href="other.svg#leaf"/>"#;
    let made = sketch(&format!("{SLAB}{unseen}"));
    assert_eq!(made.level, sketch(SLAB).level);
    for words in
        [["outside the page", "scrap"], ["hidden", "ghost"], ["too small", "speck"], ["hidden or empty", "lost"]]
    {
        assert_notes(&made, &words);
    }
}

#[test]
fn too_many_shapes_keep_the_largest() {
    let tile = |n: u32| {
        format!(
            r#"<rect id="t{n}" x="{}" y="{}" width="{}" height="52"/>"#,
            n % 5 * 62,
            n / 5 * 56,
            if n < 6 { 44 } else { 56 }
        )
    };
    let made = sketch(&(0..30).map(tile).collect::<String>());
    assert_eq!(made.level.file().braces.len(), 24);
    assert_notes(&made, &["too many shapes", "\"t0\"", "\"t5\""]);
}

#[test]
fn a_tier_out_of_reach_is_said_with_the_figures_that_miss() {
    assert_notes(
        &attempt(page(SLAB), Tier::Conservatory).unwrap(),
        &["outside the Conservatory band", "Layers: 1 (the band is 5–6)"],
    );
}

#[test]
fn a_drawing_with_depth_reaches_its_band() {
    let campaign = pinbloom_testkit::bundled::campaign();
    let (_, level) = campaign.iter().find(|(_, level)| level.file().id == "tea-automaton-6").unwrap();
    assert_notes(&attempt(pinbloom_testkit::as_drawing(level), Tier::Canopy).unwrap(), &["is in the Canopy band"]);
}

proptest! {
    #![proptest_config(Config { cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_shape_of_any_scribble_is_a_brace_or_is_named(shapes in prop::collection::vec(prop::collection::vec((-40..350, -40..370), 3..7), 1..6)) {
        let polygon = |(n, points): (usize, &Vec<(i32, i32)>)| {
            format!(r##"<polygon id="s{n}" fill="#00000{n}" points="{}"/>"##, points.iter().map(|(x, y)| format!("{x},{y} ")).collect::<String>())
        };
        let (kept, said) = match attempt(page(&shapes.iter().enumerate().map(polygon).collect::<String>()), Tier::Seedling) {
            Ok(made) => (fills(&made), made.notes.concat()),
            Err(cause) => (Vec::new(), cause),
        };
        for n in 0..shapes.len() {
            prop_assert!(kept.contains(&format!("#00000{n}")) || said.contains(&format!("\"s{n}\"")), "s{}: {}", n, said);
        }
    }
}
