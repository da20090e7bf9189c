//! The forge, as a library and as a command.

mod common;
#[path = "command/desk.rs"]
#[allow(dead_code, reason = "the command's own tests use the rest")]
mod desk;

use common::{assert_says, bundled, sample};
use desk::Desk;
use pinbloom::cli::families;
use pinbloom::forge::{self, ATTEMPTS, ForgeError, Pose};
use pinbloom::geometry::{FIELD_WIDTH, Point};
use pinbloom::level::daily;
use pinbloom::{Level, LevelLoader, Tier};
use rayon::prelude::*;

fn poses(name: &str) -> Vec<Pose> {
    Pose::list_from_json(&families::poses(name).unwrap()).unwrap()
}

fn forged(name: &str, poses: &[Pose], tier: Tier, seed: u64) -> Result<Level, ForgeError> {
    forge::forge(name, &families::family(name).unwrap(), poses, tier, seed, |_| ())
}

fn assert_sound(level: &Level) {
    bundled::assert_certified(level);
    bundled::assert_in_band(level);
    bundled::assert_well_made(level);
}

/// A change of platform must not move this. A change to the forge or to the moth's poses may.
#[test]
fn a_seed_gives_the_same_board_everywhere() {
    let level = forged("moth", &poses("moth"), Tier::Canopy, 7).unwrap();
    assert_sound(&level);
    assert_eq!(level.fingerprint(), "cf89713fccff");
}

#[test]
fn every_family_has_a_pose_for_a_seedling_and_another_seed_gives_another_board() {
    families::names().par_iter().for_each(|name| {
        let level = forged(name, &poses(name), Tier::Seedling, 1).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_sound(&level);
    });
    let geometry = |seed| bundled::geometry(&forged("flower", &poses("flower"), Tier::Seedling, seed).unwrap());
    assert_ne!(geometry(1), geometry(2));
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
    poses.retain(|pose| pose.braces() >= 10);
    let level = forged("moth", &poses, Tier::Seedling, 1).unwrap();
    assert!(level.file().braces.len() <= 5);
    assert_sound(&level);
}

#[test]
fn recolouring_keeps_the_geometry_and_reaches_the_band() {
    let (draft, mut attempts) = (sample("unsolvable"), Vec::new());
    let level = forge::recolour(&draft, Tier::Canopy, 1, |step| attempts.push(step.attempt)).unwrap();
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

#[test]
fn the_command_prints_a_board_and_a_batch_writes_the_same_one() {
    let desk = Desk::new();
    let run = desk.run("forge --automaton Moth --tier seedling --seed 4", 0);
    assert_sound(&LevelLoader::load(&run.stdout).unwrap());
    let batch = desk.run("forge --automaton moth --tier seedling --seed 3 --count 2 --out drafts", 0);
    assert_eq!((batch.stdout.as_str(), desk.read("drafts/moth-seedling-4.json")), ("", run.stdout));
    assert_says(batch.stderr, "wrote 2 of 2 boards");
}

#[test]
fn the_command_says_why_and_writes_nothing_when_it_cannot_reach_the_band() {
    let desk = Desk::new();
    assert_says(desk.run("forge --recolour seedling.json --tier canopy --out a.json", 1).stderr, "the band is 18–24");
    assert_says(desk.run("forge --automaton flower --pose lotus --tier canopy --out a.json", 1).stderr, "7 braces");
    assert_says(desk.run("forge --automaton moth --pose lotus --tier canopy --out a.json", 1).stderr, "it has spread");
    assert_says(desk.run("forge --automaton mouth --tier canopy --out a.json", 2).stderr, "moth");
    assert!(!desk.path("a.json").exists());
}

#[test]
fn rate_sets_figures_against_the_band_and_says_who_played() {
    let desk = Desk::new();
    let table = desk.run("rate canopy.json unsolvable.json", 0).stdout;
    for words in ["canopy.json: in the Canopy band", "unsolvable.json: outside", "35–55%", "simulated", "Play time"] {
        assert_says(&table, words);
    }
    let report: serde_json::Value = serde_json::from_str(&desk.run("rate --json seedling.json", 0).stdout).unwrap();
    assert_eq!((&report["in_band"], &report["careful"]), (&true.into(), &100.0.into()));
}

#[test]
fn curve_plots_a_mark_for_each_board() {
    let plot = Desk::new().run("curve seedling.json canopy.json", 0).stdout;
    assert_eq!(plot.matches("<circle").count(), 2 + Tier::ALL.len(), "the legend has one for each tier");
    assert_says(plot, "simulated");
}

#[test]
fn daily_never_replaces_a_pack() {
    let desk = Desk::new();
    let pack = format!("site/{}", daily::pack_path(3));
    desk.write(&pack, "released");
    assert_says(desk.run("daily --site site --pack 3", 0).stdout, "kept");
    assert_eq!(desk.read(&pack), "released");
}
