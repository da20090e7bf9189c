//! The solver against plain memoised search, on hard colourings of a Conservatory board.
//!
//! Run with `cargo bench -p pinbloom-core --bench solver`. Times are CPU time, so a busy machine does not skew them.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use pinbloom_core::rules::{BoardState, MoveValidator, Puzzle};
use pinbloom_core::solver::Solver;
use pinbloom_forge::rating::{Dice, Player, Trial};
use pinbloom_testkit::boards::recoloured;
use pinbloom_testkit::plain;

const BOARDS_PER_VERDICT: usize = 50;
/// A colouring is hard when Careful wins no more of 200 games than the top of the Conservatory band.
const HARD_WINS: u32 = 70;
const TARGET_RATIO: f64 = 20.0;
/// Quick searches repeat for this long, which is far above the clock's resolution.
const SPAN: Duration = Duration::from_millis(5);

/// Microseconds for one board.
struct Timing {
    solver: f64,
    plain: f64,
    /// Plain search that at least skips mixing moves.
    clean: f64,
}

fn micros(expected: bool, search: impl Fn() -> bool) -> f64 {
    let (clock, mut runs) = (ThreadTime::now(), 0);
    while clock.elapsed() < SPAN {
        // Reading this clock costs about as much as a quick search, so batches double.
        let batch = runs + 1;
        (0..batch).for_each(|_| assert_eq!(black_box(search()), expected));
        runs += batch;
    }
    clock.elapsed().as_secs_f64() * 1e6 / f64::from(runs)
}

fn time(puzzle: &Puzzle, solvable: bool) -> Timing {
    let start = BoardState::start(puzzle);
    Timing {
        solver: micros(solvable, || Solver::new(black_box(puzzle)).solve(&start).unwrap().is_some()),
        plain: micros(solvable, || plain::winnable(black_box(puzzle), start)),
        clean: micros(solvable, || plain::winnable_by(black_box(puzzle), start, MoveValidator::clean)),
    }
}

fn median(timings: &[Timing], figure: fn(&Timing) -> f64) -> f64 {
    let mut figures: Vec<f64> = timings.iter().map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Prints one row, and returns its median ratio.
fn report(name: &str, timings: &[Timing]) -> f64 {
    let ratio = median(timings, |timing| timing.plain / timing.solver);
    println!(
        "{name:<10} {:>6} {:>10.1} {:>10.0} {ratio:>9.0}x {:>15.0}x",
        timings.len(),
        median(timings, |timing| timing.solver),
        median(timings, |timing| timing.plain),
        median(timings, |timing| timing.clean / timing.solver),
    );
    ratio
}

fn main() -> ExitCode {
    let (level, mut dice) = (pinbloom_testkit::sample("conservatory"), Dice::new(1, 0));
    let mut timings = Vec::new();
    for solvable in [true, false] {
        let hard = std::iter::repeat_with(|| recoloured(level.puzzle(), &mut dice)).filter(|puzzle| {
            Solver::new(puzzle).winnable(&BoardState::start(puzzle)) == Ok(solvable)
                && Trial::new(puzzle, 200, 1).wins(Player::Careful) <= HARD_WINS
        });
        timings.extend(hard.take(BOARDS_PER_VERDICT).map(|puzzle| time(&puzzle, solvable)));
    }
    println!("Medians    boards  solver µs   plain µs      ratio  to clean-only");
    let (solvable, unsolvable) = timings.split_at(BOARDS_PER_VERDICT);
    let ratios = [report("solvable", solvable), report("unsolvable", unsolvable), report("all", &timings)];
    if ratios.iter().all(|&ratio| ratio >= TARGET_RATIO) {
        return ExitCode::SUCCESS;
    }
    eprintln!("The target is {TARGET_RATIO}x.");
    ExitCode::FAILURE
}
