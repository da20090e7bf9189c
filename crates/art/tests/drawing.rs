//! What makes a board readable holds on every bundled board.

use pinbloom_art::board::{Scenery, rounded_outline};
use pinbloom_art::{Automaton, automata};
use pinbloom_core::geometry::{Point, polygon};
use pinbloom_testkit::sample;
use pinbloom_testkit::site::SITE;

fn automaton(name: &str) -> Automaton {
    automata::named(name).unwrap()
}

#[test]
fn overlapping_braces_never_share_a_tint() {
    let pile = vec![sample("seedling").brace(0).clone(); 24];
    let boards = SITE.levels.iter().map(|level| (&level.file().braces, automaton(&level.file().automaton)));
    for (braces, automaton) in boards.chain([(&pile, Automaton::default())]) {
        let Scenery(drawn) = Scenery::new(braces, &automaton);
        for (upper, lower) in (0..braces.len()).flat_map(|upper| (0..upper).map(move |lower| (upper, lower))) {
            assert!(
                drawn[upper].tint != drawn[lower].tint
                    || !polygon::overlap(&braces[upper].outline, &braces[lower].outline)
            );
        }
    }
}

#[test]
fn the_drawn_edge_stays_within_three_units_of_every_corner() {
    let spike = [[0, 0], [300, 8], [0, 16]].map(Point::from).to_vec();
    for outline in SITE.levels.iter().flat_map(|level| &level.file().braces).map(|brace| &brace.outline).chain([&spike])
    {
        let path = rounded_outline(outline);
        let numbers: Vec<f64> =
            path.split(['M', 'L', 'Q', 'Z', ' ']).filter_map(|number| number.parse().ok()).collect();
        assert_eq!(numbers.len(), 6 * outline.len());
        for (curve, corner) in numbers.chunks(6).zip(outline) {
            let middle = |axis: usize| (curve[axis] + 2.0 * curve[axis + 2] + curve[axis + 4]) / 4.0;
            assert!((middle(0) - f64::from(corner.x)).hypot(middle(1) - f64::from(corner.y)) < 3.0, "{path}");
        }
    }
}

#[test]
fn every_bundled_brace_is_engraved() {
    for file in SITE.levels.iter().map(|level| level.file()) {
        let automaton = automaton(&file.automaton);
        assert!(file.braces.iter().all(|brace| automaton.plate_for(&brace.outline).is_some()), "{}", file.id);
    }
}

#[test]
fn every_automaton_has_each_of_its_stages_and_blooms_within_two_seconds() {
    for name in &SITE.lineup.automata {
        let art = automaton(name).art;
        assert!(
            (1..=automaton(name).stages.len()).all(|stage| art.contains(&format!("data-stage=\"{stage}\""))),
            "{name}"
        );
        let joints: Vec<&str> = art.split("style=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
        assert!(joints.len() >= 10, "{name} is barely articulated");
        for joint in joints {
            let setting = |key: &str, default: f64| {
                joint
                    .split(';')
                    .find_map(|pair| pair.trim().strip_prefix(key))
                    .map_or(default, |value| value.trim().parse().unwrap())
            };
            assert!(
                setting("--at:", 0.0) + setting("--for:", 700.0) * setting("--times:", 1.0) <= 1900.0,
                "{name}: {joint}"
            );
        }
    }
}
