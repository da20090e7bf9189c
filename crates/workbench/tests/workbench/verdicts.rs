//! What the designer is told after each edit.

use pinbloom_forge::rating;
use pinbloom_forge::rating::Player;
use pinbloom_testkit::sample;
use pinbloom_workbench::editor::{Action, Edit, Selection, Sharing, Walking};
use pinbloom_workbench::job::Job;

use crate::bench::Bench;

#[test]
fn the_figures_are_the_ratings_own_and_say_who_played() {
    let (mut bench, level) = (Bench::with("conservatory"), sample("conservatory"));
    bench.work_once();
    bench.shows("Simulating players");
    bench.work();
    let rating = rating::rate(level.puzzle());
    Player::ALL.into_iter().for_each(|player| bench.shows(&format!("{:.1}%", rating.percent(player))));
    bench.shows(&format!("{} layers", rating.build.layers));
    bench.shows(rating::CAVEAT);
    let losing = rating::openings(level.puzzle()).unwrap().iter().filter(|opening| opening.loses).count();
    assert!(losing > 0);
    assert_eq!(bench.page().matches("class=\"loses\"").count(), losing);
}

#[test]
fn the_solution_steps_to_an_empty_board() {
    let mut bench = Bench::with("seedling");
    bench.work();
    let gone = |bench: &Bench, part: &str| bench.page().matches(&format!("class=\"gone\" data-part=\"{part}-")).count();
    bench.act(Walking::Begin);
    let (pins, plates) = (bench.design().pins().count(), bench.design().pieces.len());
    assert!(gone(&bench, "bolt") < pins && gone(&bench, "plate") == 0);
    (0..pins + 2).for_each(|_| bench.press("arrowright"));
    bench.shows(&format!("move {pins} of {pins}"));
    assert_eq!((gone(&bench, "bolt"), gone(&bench, "plate")), (pins, plates));
}

#[test]
fn an_unsolvable_board_shows_where_it_sticks_and_can_be_played_but_not_shared() {
    let mut bench = Bench::with("unsolvable");
    bench.work();
    for text in ["Cannot be solved", "waiting for pin", "class=\"hatch\""] {
        bench.shows(text);
    }
    bench.act(Sharing::Show);
    bench.shows("only boards that it can solve");
    bench.act(Action::Play(0));
    bench.shows("src=\"../index.html#/draft/");
}

#[test]
fn a_verdict_is_kept_only_while_the_rules_are_the_same() {
    let mut bench = Bench::with("sprout");
    bench.work();
    bench.fill("Title", "Renamed");
    assert!(bench.jobs.is_empty());
    bench.shows("data-verdict=\"solvable\"");
    bench.act(Edit::ToggleTray(2, bench.design().trays[0][0]));
    bench.shows("data-verdict=\"working\"");
    assert!(!bench.page().contains("Careful wins"));
}

#[test]
fn a_verdict_that_arrives_during_a_fault_does_not_strand_the_rating() {
    let mut bench = Bench::with("sprout");
    bench.act(Action::Select(Selection::Pin(bench.design().pieces[0].pins[0].id)));
    bench.act(Edit::Remove);
    bench.work();
    bench.shows("data-verdict=\"faulty\"");
    bench.act(Action::Undo);
    bench.work();
    bench.shows("Careful wins");
}

#[test]
fn solving_and_rating_can_be_cancelled_and_begun_again() {
    let mut bench = Bench::with("sprout");
    bench.act(Action::StopAnalysis);
    bench.shows("Not checked");
    bench.act(Action::Reanalyse);
    bench.work_once();
    assert!(matches!(bench.jobs[..], [Job::Rate(_)]));
    bench.act(Action::StopAnalysis);
    assert!(bench.jobs.is_empty());
    bench.shows("Rate it");
}

#[test]
fn recolouring_reaches_the_band_on_the_same_geometry_or_says_why_not() {
    let mut bench = Bench::with("canopy");
    bench.act(Edit::ToggleTray(0, bench.design().trays[1][0]));
    bench.work();
    bench.shows("Outside the Canopy band");
    let before = bench.design();
    bench.act(Action::Recolour);
    bench.work();
    bench.shows("In the Canopy band");
    assert_eq!(bench.design().to_file().braces, before.to_file().braces);
    bench.act(Action::Undo);
    assert_eq!(bench.design(), before);

    bench.act(Action::Recolour);
    bench.fill("Tier", "seedling");
    assert!(!bench.jobs.iter().any(|job| matches!(job, Job::Recolour { .. })), "an edit cancels the search");
    bench.act(Action::Recolour);
    bench.work();
    bench.shows("Colours alone cannot make this a Seedling board");
}
