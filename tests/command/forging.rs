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
        "it has spread",
    );
    assert_says(sandbox.run("forge --automaton mouth --tier canopy --out a.json", 2).stderr, "moth");
    assert!(!sandbox.path("a.json").exists());
}

#[test]
fn rate_sets_figures_against_the_band_and_says_who_played() {
    let sandbox = Sandbox::new();
    let table = sandbox.run("rate canopy.json unsolvable.json", 0).stdout;
    for words in [
        "canopy.json: in the Canopy band",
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
