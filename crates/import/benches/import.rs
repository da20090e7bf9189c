//! Importing the three drawings of `tests/fixtures/drawings/` and four ten-brace piles of the campaign, at every tier.
//!
//! Run with `cargo bench -p pinbloom-import`. Times are CPU time, so a busy machine does not skew them.

use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use pinbloom_core::level::Tier;
use pinbloom_import::{Order, import};
use pinbloom_testkit::{as_drawing, bundled, repository};

const TARGET: Duration = Duration::from_secs(5);

fn main() -> ExitCode {
    let saved = ["figma", "inkscape", "illustrator"]
        .map(|tool| std::fs::read(repository(&format!("tests/fixtures/drawings/{tool}.svg"))).unwrap());
    let campaign = bundled::campaign();
    let deep = campaign
        .iter()
        .filter(|(_, level)| level.file().braces.len() == 10)
        .take(4)
        .map(|(_, level)| as_drawing(level).into_bytes());
    let mut times = Vec::new();
    for svg in saved.into_iter().chain(deep) {
        for tier in Tier::ALL {
            let clock = ThreadTime::now();
            import(&svg, &Order { name: "bench", automaton: None, tier, seed: 1 }, |_| ())
                .expect("the drawing imports");
            times.push(clock.elapsed());
        }
    }
    times.sort();
    let slowest = times[times.len() - 1];
    println!(
        "{} imports: median {:.2?}, slowest {slowest:.2?} (target {TARGET:?})",
        times.len(),
        times[times.len() / 2]
    );
    if slowest < TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
