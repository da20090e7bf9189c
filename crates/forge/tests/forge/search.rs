//! The search for a board.

use pinbloom_art::automata;
use pinbloom_core::geometry::{FIELD_WIDTH, Point};
use pinbloom_core::level::{Level, Tier};
use pinbloom_forge as forge;
use pinbloom_forge::rating::Build;
use pinbloom_forge::{ATTEMPTS, Aim, ForgeError, Pose};
use pinbloom_testkit::bundled::assert_sound;
use pinbloom_testkit::{assert_says, bundled, sample};
use rayon::prelude::*;

fn poses(name: &str) -> Vec<Pose> {
    Pose::list_from_json(&automata::poses(name).unwrap()).unwrap()
}

fn forged(name: &str, poses: &[Pose], tier: Tier, seed: u64) -> Result<Level, ForgeError> {
    forge::forge(name, &automata::named(name).unwrap(), poses, tier.into(), seed, |_| ())
}

/// A change of platform must not move this. A change to the forge or to the moth's poses may.
#[test]
fn a_seed_gives_the_same_board_everywhere() {
    let level = forged("moth", &poses("moth"), Tier::Canopy, 7).unwrap();
    assert_sound(&level);
    assert_eq!(level.fingerprint(), "d79bec326f40");
}

#[test]
fn every_automaton_has_a_pose_for_a_seedling_and_another_seed_gives_another_board() {
    automata::names().par_iter().for_each(|name| {
        let level = forged(name, &poses(name), Tier::Seedling, 1).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_sound(&level);
    });
    let geometry = |seed| bundled::geometry(&forged("flower", &poses("flower"), Tier::Seedling, seed).unwrap());
    assert_ne!(geometry(1), geometry(2));
}

#[test]
fn every_automaton_has_a_seated_picture_for_every_tier_of_plates_still_offered() {
    for name in automata::names() {
        let (automaton, poses) = (automata::named(&name).unwrap(), poses(&name));
        for tier in Tier::ALL {
            let pictures: Vec<&Pose> = poses.iter().filter(|pose| pose.tier == Some(tier)).collect();
            let band = forge::rating::Band::of(tier);
            assert!(!pictures.is_empty(), "{name} has no {tier:?}");
            for picture in pictures {
                assert!(band.pins.contains(&picture.seats()), "{name}: {}", picture.name);
                let is_offered = |name: &String| automaton.plates.iter().any(|it| it.name == *name && !it.retired);
                assert!(picture.parts.iter().all(|part| is_offered(&part.plate)), "{name}: {}", picture.name);
            }
        }
    }
}

#[test]
fn a_fitted_picture_forges_and_an_aim_is_kept_or_refused_with_the_choices() {
    let (flower, mut picture) = (automata::named("flower").unwrap(), poses("flower").remove(0));
    picture.parts.iter_mut().for_each(|part| part.seats.clear());
    let aim = Aim { pins: Some(12), ..Tier::Seedling.into() };
    let fitted = forge::fit("flower", &flower, &picture, aim, 4, 1).unwrap();
    assert_sound(&fitted.level);
    let reread = Pose::list_from_json(&serde_json::to_string(&[&fitted.pose]).unwrap()).unwrap();
    assert_eq!((&reread[0], reread[0].seats()), (&fitted.pose, 12));

    let forge = |aim| forge::forge("flower", &flower, &reread, aim, 1, |_| ());
    assert_eq!(Build::of(forge(aim).unwrap().puzzle()).pins, 12);
    assert_says(forge(Aim { pins: Some(7), ..aim }).unwrap_err(), "has 6 or 9 or 12 pins");
    assert_says(forge(Aim { families: Some([3, 1, 1]), ..aim }).unwrap_err(), "has 1+1+0 colours");
}

#[test]
fn a_symmetric_pose_gets_mirrored_pins() {
    let mut poses = poses("flower");
    poses.retain(|pose| pose.name == "open");
    let level = forged("flower", &poses, Tier::Conservatory, 1).unwrap();
    assert_sound(&level);
    assert!(level.places().iter().all(|at| level.places().contains(&Point::new(FIELD_WIDTH - at.x, at.y))));
}

#[test]
fn a_pose_with_too_many_parts_loses_some() {
    let mut poses = poses("moth");
    poses.retain(|pose| pose.tier.is_none() && pose.braces() >= 10);
    let level = forged("moth", &poses, Tier::Seedling, 1).unwrap();
    assert!(level.file().braces.len() <= 5);
    assert_sound(&level);
}

#[test]
fn recolouring_keeps_the_geometry_and_reaches_the_band() {
    let (draft, mut attempts) = (sample("unsolvable"), Vec::new());
    let level = forge::recolour(&draft, Tier::Canopy.into(), 1, |step| attempts.push(step.attempt)).unwrap();
    assert_eq!((&level.file().braces, &level.file().id), (&draft.file().braces, &draft.file().id));
    assert_eq!(attempts, (1..=attempts.len().max(1) as u32).collect::<Vec<_>>());
    bundled::assert_certified(&level);
    bundled::assert_in_band(&level);
}

#[test]
fn poses_that_cannot_work_are_refused_with_the_cause() {
    let attempt = |part: &str| {
        let json = format!(r#"[{{"name": "heap", "parts": [{part}, {part}, {part}]}}]"#);
        forged("flower", &Pose::list_from_json(&json).unwrap(), Tier::Seedling, 1).unwrap_err()
    };
    assert_says(attempt(r#"{"plate": "wing", "at": [156, 168]}"#), "needs a plate \"wing\"");
    assert_says(forged("flower", &[], Tier::Canopy, 1).unwrap_err(), "needs a pose of at least 7 braces");
    for absurd in [r#""at": [156, 168], "scale": [0, 0]"#, r#""at": [1e30, -1e30], "scale": [1e30, 1]"#] {
        let error = attempt(&format!(r#"{{"plate": "petal", {absurd}}}"#));
        assert_eq!(error, ForgeError::OutOfReach(Tier::Seedling));
        assert_says(error, &format!("in {ATTEMPTS} attempts"));
    }
}
