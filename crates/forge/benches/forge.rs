//! Forging every automaton at every tier, and rating a Conservatory board.
//!
//! Run with `cargo bench -p pinbloom-forge --bench forge`. Times are CPU time, so a busy machine does not skew them.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use criterion::{Criterion, SamplingMode};
use pinbloom_art::automata;
use pinbloom_core::level::{Level, Tier};
use pinbloom_forge as forge;
use pinbloom_forge::{Pose, rating};
use rayon::prelude::*;

const SEEDS: u64 = 10;
const TARGET: Duration = Duration::from_secs(2);

fn cpu_time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let clock = ThreadTime::now();
    let result = black_box(work());
    (clock.elapsed(), result)
}

/// Whether the target is met, and the boards. Each seed is a different search, so the figure is the median over
/// seeds, not a repeat of one.
fn forge_every_automaton(tier: Tier) -> (bool, Vec<Level>) {
    let orders: Vec<_> =
        automata::names().into_iter().flat_map(|name| (1..=SEEDS).map(move |seed| (name.clone(), seed))).collect();
    let make = |(name, seed): &(String, u64)| {
        let automaton = automata::named(name).unwrap();
        let poses = Pose::list_from_json(&automata::poses(name).unwrap()).unwrap();
        let (time, made) = cpu_time(|| forge::forge(name, &automaton, &poses, tier.into(), *seed, |_| ()));
        (time, made.inspect_err(|error| eprintln!("{name}, seed {seed}: {error}")).ok())
    };
    let (mut times, boards): (Vec<_>, Vec<_>) = orders.par_iter().map(make).unzip();
    let boards: Vec<Level> = boards.into_iter().flatten().collect();
    times.sort();
    let (median, slowest, made) = (times[times.len() / 2], times[times.len() - 1], boards.len());
    println!("{}: {made} of {} in band, median {median:.2?}, slowest {slowest:.2?}", tier.title(), orders.len());
    (median <= TARGET && made == orders.len(), boards)
}

fn main() -> ExitCode {
    let [seedling, sprout, canopy, (conservatory, boards)] = Tier::ALL.map(forge_every_automaton);
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("conservatory");
    group.sampling_mode(SamplingMode::Flat);
    let mut over_boards = |name: &str, work: fn(&Level, u64)| {
        let mut turns = boards.iter().cycle().zip(1..);
        let mut run = |count| turns.by_ref().take(count).for_each(|(level, seed)| work(level, seed));
        group.bench_function(name, |bencher| bencher.iter_custom(|count| cpu_time(|| run(count as usize)).0));
    };
    over_boards("rate", |level, _| _ = black_box(rating::rate(level.puzzle())));
    over_boards("recolour", |level, seed| {
        _ = black_box(forge::recolour(level, Tier::Conservatory.into(), seed, |_| ()))
    });
    group.finish();
    if seedling.0 && sprout.0 && canopy.0 && conservatory {
        return ExitCode::SUCCESS;
    }
    eprintln!("The forge's target is a board for every seed, at a median of {TARGET:?}.");
    ExitCode::FAILURE
}
