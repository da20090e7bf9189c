//! `forge`, `rate`, `curve` and `daily`.

use pinbloom_core::level::{LevelLoader, Tier, daily};
use pinbloom_testkit::assert_says;
use pinbloom_testkit::bundled::assert_sound;

use crate::sandbox::Sandbox;

#[test]
fn the_command_prints_a_board_and_a_batch_writes_the_same_one() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("forge --automaton Moth --tier seedling --seed 4", 0);
    assert_sound(&LevelLoader::load(&run.stdout).unwrap());
    let batch = sandbox.run("forge --automaton moth --tier seedling --seed 3 --count 2 --out drafts", 0);
    assert_eq!((batch.stdout.as_str(), sandbox.read("drafts/moth-seedling-4.json")), ("", run.stdout));
    assert_says(batch.stderr, "wrote 2 of 2 boards");
}

#[test]
fn the_command_says_why_and_writes_nothing_when_it_cannot_reach_the_band() {
    let sandbox = Sandbox::new();
    assert_says(
        sandbox.run("forge --recolour seedling.json --tier canopy --out a.json", 1).stderr,
        "the band is 18–24",
    );
    assert_says(sandbox.run("forge --automaton flower --pose lotus --tier canopy --out a.json", 1).stderr, "7 braces");
    assert_says(
        sandbox.run("forge --automaton moth --pose lotus --tier canopy --out a.json", 1).stderr,
        "it has paper-wings, resting-on-a-leaf",
    );
    assert_says(sandbox.run("forge --automaton mouth --tier canopy --out a.json", 2).stderr, "moth");
    assert!(!sandbox.path("a.json").exists());
}

#[test]
fn rate_sets_figures_against_the_band_and_says_who_played() {
    let sandbox = Sandbox::new();
    let table = sandbox.run("rate seedling.json canopy.json unsolvable.json", 0).stdout;
    for words in [
        "seedling.json: in the Seedling band",
        "Digger wins",
        "Tail               40.5%    at most 40%          outside",
        "unsolvable.json: outside",
        "Family sizes",
        "35–55%",
        "simulated",
        "Play time",
    ] {
        assert_says(&table, words);
    }
    let report: serde_json::Value = serde_json::from_str(&sandbox.run("rate --json seedling.json", 0).stdout).unwrap();
    assert_eq!((&report["in_band"], &report["careful"]), (&true.into(), &100.0.into()));
}

#[test]
fn a_retired_board_is_off_the_curve_and_exempt_from_the_limits_on_depth() {
    let sandbox = Sandbox::new();
    sandbox.write("levels/1-first/a.json", sandbox.read("seedling.json"));
    sandbox.write("levels/retired/b.json", sandbox.read("canopy.json"));
    assert_says(sandbox.run("rate levels", 0).stdout, "b.json: in the Canopy band");
    for (files, marks) in [("levels", 1), ("levels levels/retired", 3)] {
        let plot = sandbox.run(&format!("curve {files}"), 0).stdout;
        assert_eq!(plot.matches("<circle").count(), marks + Tier::ALL.len(), "{files}");
    }
}

#[test]
fn forge_keeps_to_the_pins_and_trays_asked_for_or_names_the_choices() {
    let sandbox = Sandbox::new();
    sandbox.run("forge --automaton orrery-vine --tier canopy --pins 18 --trays 0+2+2 --out a.json", 0);
    let report: serde_json::Value = serde_json::from_str(&sandbox.run("rate --json a.json", 0).stdout).unwrap();
    assert_eq!((&report["pins"], &report["families"]), (&18.into(), &[2, 2, 0].into()));
    assert_says(sandbox.run("forge --automaton moth --tier canopy --trays 3+1+1", 1).stderr, "2+1+1 or 2+2+0");
    assert_says(sandbox.run("forge --automaton moth --tier canopy --trays two", 2).stderr, "as in 2+1+1");
}

#[test]
fn curve_plots_a_mark_for_each_board() {
    let plot = Sandbox::new().run("curve seedling.json canopy.json", 0).stdout;
    assert_eq!(plot.matches("<circle").count(), 2 + Tier::ALL.len(), "the legend has one for each tier");
    assert_says(plot, "simulated");
}

#[test]
fn daily_never_replaces_a_pack() {
    let sandbox = Sandbox::new();
    let pack = format!("site/{}", daily::pack_path(3));
    sandbox.write(&pack, "released");
    assert_says(sandbox.run("daily --site site --pack 3", 0).stdout, "kept");
    assert_eq!(sandbox.read(&pack), "released");
}
