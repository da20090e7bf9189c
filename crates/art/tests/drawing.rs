//! What makes a board readable holds on every bundled board.

use maud::Markup;
use pinbloom_art::board::{BoardModel, Scenery, paints, rounded_outline};
use pinbloom_art::{Automaton, automata};
use pinbloom_core::geometry::{Point, polygon};
use pinbloom_core::level::Level;
use pinbloom_core::rules::{BoardState, BraceSet, PinSet};
use pinbloom_testkit::sample;
use pinbloom_testkit::site::SITE;

fn automaton(name: &str) -> Automaton {
    automata::named(name).unwrap()
}

fn sceneries() -> impl Iterator<Item = (&'static Level, Scenery)> {
    SITE.levels.iter().map(|level| (level, Scenery::new(level.file(), &automaton(&level.file().automaton))))
}

#[test]
fn a_plate_is_lighter_than_every_plate_that_it_lies_on() {
    let pile = vec![sample("seedling").brace(0).clone(); 24];
    let boards = SITE.levels.iter().map(|level| (&level.file().braces, automaton(&level.file().automaton)));
    for (braces, automaton) in boards.chain([(&pile, Automaton::default())]) {
        let paints = paints(braces, &automaton);
        for (upper, lower) in (0..braces.len()).flat_map(|upper| (0..upper).map(move |lower| (upper, lower))) {
            let overlap = polygon::overlap(&braces[upper].outline, &braces[lower].outline);
            assert!(!overlap || paints[upper].lightness > paints[lower].lightness);
        }
    }
}

#[test]
fn every_hue_and_material_is_in_the_stylesheet() {
    let styles = include_str!("../styles/board.css");
    for automaton in SITE.lineup.automata.iter().map(|name| automaton(name)) {
        assert!(automaton.material == "paper" || styles.contains(&format!(".{} {{", automaton.material)));
        assert!(automaton.plates.iter().all(|plate| styles.contains(&format!(".hue-{} {{", plate.hue))));
    }
}

#[test]
fn a_pin_has_one_porthole_for_each_plate_that_covers_it_each_wider_than_the_last() {
    for (level, scenery) in sceneries() {
        let drawn = |plate| scenery.plate(plate, BraceSet::EMPTY, PinSet::EMPTY).into_string();
        let plates: Vec<String> = (0..scenery.plates.len()).map(drawn).collect();
        for (pin, art) in scenery.pins.iter().enumerate() {
            let place = format!("M{} {}h1\" marker-start=\"url(", art.at.x, art.at.y);
            let radius = |plate: &String| {
                [15, 19, 22].into_iter().find(|radius| plate.contains(&format!("{place}#porthole-{radius}")))
            };
            let (pierced, radii): (Vec<usize>, Vec<i32>) =
                plates.iter().enumerate().filter_map(|(index, plate)| Some((index, radius(plate)?))).unzip();
            let covering = BoardState::start(level.puzzle()).covering(level.puzzle(), pin);
            assert_eq!(pierced, covering.iter().collect::<Vec<_>>(), "{} pin {pin}", level.file().id);
            assert_eq!(art.is_buried, !covering.is_empty());
            assert!(radii.iter().take(3).is_sorted_by(|lower, upper| lower < upper));
        }
    }
}

#[test]
fn a_move_changes_only_some_parts_and_every_part_is_mounted() {
    for (level, scenery) in sceneries().step_by(5) {
        let parts = |state: &BoardState, before: Option<&BoardState>| {
            let (mut parts, shown) = (Vec::new(), before.map(|before| BoardModel::of(level.puzzle(), before)));
            BoardModel::of(level.puzzle(), state)
                .describe(shown.as_ref(), &scenery, &mut |part, name, _| parts.push((part, name)));
            parts
        };
        let mut state = BoardState::start(level.puzzle());
        let at_first = parts(&state, None);
        for id in level.solve(&state).unwrap().unwrap() {
            let (pin, before) = (level.pin_index(id).unwrap(), state);
            state = state.after(level.puzzle(), pin);
            assert_eq!(parts(&state, Some(&state)), []);
            let changed = parts(&state, Some(&before));
            assert!(changed.contains(&(format!("pin-{pin}"), "disabled")) && changed.len() < at_first.len());
        }
        let mounted = [
            scenery.layers(Markup::default(), &|_, bolt| bolt),
            scenery.tray_layers(&Markup::default()),
            scenery.spare_planter(),
        ];
        let mounted: String = mounted.map(Markup::into_string).concat();
        for (part, _) in at_first
            .iter()
            .filter(|(part, _)| ["plate", "tray", "emblem", "sprout"].iter().any(|kind| part.starts_with(kind)))
        {
            assert!(mounted.contains(&format!("data-part=\"{part}\"")), "{} lacks {part}", level.file().id);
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
