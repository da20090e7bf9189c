//! The edits, on a design alone.

use pinbloom_art::Automaton;
use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Fault, LevelLoader, Place};
use pinbloom_core::rules::Color;
use pinbloom_testkit::{sample, seeded, valid};
use pinbloom_workbench::design::{Design, Motion};
use proptest::prelude::*;

use crate::bench::{automaton_names, served};

fn automaton(name: &str) -> Automaton {
    Automaton::from_json(&served(&format!("automata/{name}.json"))).unwrap()
}

fn design(name: &str) -> Design {
    Design::from_file(sample(name).file()).unwrap()
}

fn faults(design: &Design) -> Vec<Fault> {
    LevelLoader::validate(design.to_file()).err().map(|error| error.0).unwrap_or_default()
}

#[test]
fn a_board_keeps_its_certificate_through_the_editor() {
    for name in ["seedling", "sprout", "canopy", "conservatory"] {
        assert_eq!(valid(design(name).to_file()).certify(), sample(name).certify());
    }
}

#[test]
fn three_clicks_on_any_automaton_shapes_make_a_solvable_layered_board() {
    for name in automaton_names() {
        let mut plates = automaton(&name).plates;
        plates.retain(|plate| !plate.retired);
        for first in 0..plates.len() {
            let mut design = Design::default();
            for plate in plates.iter().cycle().skip(first).take(3) {
                design.add_brace(&plate.outline).unwrap();
                assert_eq!(faults(&design), [], "{name}: {}", plate.name);
            }
            let level = valid(design.to_file());
            assert!(level.certify().is_ok() && level.puzzle().layers() > 1, "{name} from plate {first}");
        }
    }
}

#[test]
fn a_brace_turned_right_round_keeps_its_shape_and_engraving() {
    let (flower, mut design) = (automaton("flower"), Design::default());
    design.add_brace(&flower.plates[2].outline).unwrap();
    let before = design.pieces[0].outline.clone();
    for _ in 0..24 {
        design.transform(0, Motion::Turn(15_f64.to_radians()), &flower);
        assert!(flower.plate_for(&design.pieces[0].outline).is_some());
    }
    assert!(before.iter().zip(&design.pieces[0].outline).all(|(a, b)| a.square_distance(*b) <= 4));
}

#[test]
fn mirroring_twice_changes_nothing_and_a_twin_faces_its_original() {
    let mut design = design("seedling");
    let before = design.clone();
    design.mirror(1);
    assert_ne!(design, before);
    design.mirror(1);
    assert_eq!(design, before);

    let twin = design.add_twin(1).unwrap();
    let (original, twin) = (&design.pieces[1], &design.pieces[twin]);
    assert!(
        original.pins.iter().zip(&twin.pins).all(|(a, b)| a.at.x + b.at.x == 312 && a.at.y == b.at.y && a.id != b.id)
    );
    assert_eq!(twin.release, Point::new(-original.release.x, original.release.y));
}

#[test]
fn balancing_repaints_as_few_pins_as_it_can() {
    let mut design = design("canopy");
    let before = design.clone();
    let pin = *design.pins().find(|pin| pin.color != Color::Poppy).unwrap();
    design.paint(pin.id, Color::Poppy);
    let painted = design.clone();
    design.balance().unwrap();
    assert_eq!(Color::ALL.map(|color| design.count(color)), Color::ALL.map(|color| before.count(color)));
    assert_eq!(design.pins().zip(painted.pins()).filter(|(a, b)| a != b).count(), 1);
}

#[test]
fn each_kind_of_fault_can_be_mended() {
    let spoilers: [fn(&mut Design); 6] = [
        |design| design.pieces[0].pins[0].at = Point::new(2, 2),
        |design| design.pieces[0].pins.clear(),
        |design| design.pieces[0].release = Point::default(),
        |design| design.pieces[0].outline.swap(0, 1),
        |design| design.trays = Default::default(),
        |design| design.id = "Not an id".into(),
    ];
    for (index, spoil) in spoilers.iter().enumerate() {
        let mut design = design("seedling");
        spoil(&mut design);
        assert_ne!(faults(&design), [], "spoiler {index}");
        for _ in 0..design.pins().count() {
            faults(&design).first().into_iter().for_each(|fault| design.mend(fault.place).unwrap());
        }
        assert_eq!(faults(&design), [], "spoiler {index}");
    }
}

#[test]
fn the_limits_are_refused_in_words() {
    let mut design = design("seedling");
    let refusal = (0..50).find_map(|_| design.add_pin(0, Point::new(100, 100), Color::Poppy).err());
    assert_eq!((refusal.unwrap().as_str(), design.pins().count()), ("A board holds at most 42 pins.", 42));
    design.pieces[0].pins.clear();
    assert_eq!((0..50).find_map(|_| design.add_twin(0).err()).unwrap(), "A board holds at most 24 braces.");
    let refusal = (0..70).find_map(|_| design.add_corner(0, 0, Point::default()).err());
    assert_eq!(refusal.unwrap(), "An outline has at most 64 corners.");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_seat_is_exactly_what_the_validator_accepts(index in 0..18_usize, x in -20..20, y in -20..20) {
        let mut design = design("canopy");
        let id = design.pins().nth(index).unwrap().id;
        let (layer, pin) = design.pin(id).unwrap();
        let to = pin.at + Point::new(x, y);
        let (seat, snapped) = (design.is_seat(layer, to, Some(id)), design.nearest_seat(layer, to, Some(id), 30));
        design.move_pin(id, to);
        prop_assert_eq!(seat, faults(&design).is_empty());
        design.move_pin(id, snapped.unwrap());
        prop_assert_eq!(faults(&design), []);
    }

    #[test]
    fn balancing_leaves_no_colour_fault(colors in prop::collection::vec(0..5_usize, 18), removed in 0..3_usize) {
        let mut design = design("canopy");
        let pins: Vec<u16> = design.pins().map(|pin| pin.id).collect();
        pins.iter().zip(colors).for_each(|(&pin, color)| design.paint(pin, Color::ALL[color]));
        pins.iter().step_by(4).take(removed).for_each(|&pin| design.remove_pin(pin));
        design.toggle_tray(0, design.trays[0][0]);
        design.balance().unwrap();
        prop_assert!(faults(&design).iter().all(|fault| matches!(fault.place, Place::Brace(_))));
    }
}
