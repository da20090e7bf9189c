//! Forging and rating a Conservatory board on one core.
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

const SEEDS_PER_FAMILY: u64 = 3;
const TARGET: Duration = Duration::from_secs(2);

fn cpu_time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let clock = ThreadTime::now();
    let result = black_box(work());
    (clock.elapsed(), result)
}

/// Each seed is a different search, so the figure is the median over seeds, not a repeat of one.
fn forge_every_automaton() -> (Duration, Vec<Level>) {
    let (mut times, mut boards) = (Vec::new(), Vec::new());
    for name in automata::names() {
        let automaton = automata::named(&name).unwrap();
        let poses = Pose::list_from_json(&automata::poses(&name).unwrap()).unwrap();
        for seed in 1..=SEEDS_PER_FAMILY {
            let (time, made) = cpu_time(|| forge::forge(&name, &automaton, &poses, Tier::Conservatory, seed, |_| ()));
            times.push(time);
            boards.extend(made);
        }
    }
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("forge: {} of {} seeds in band, median {median:.2?}, slowest {slowest:.2?}", boards.len(), times.len());
    (median, boards)
}

fn main() -> ExitCode {
    let (median, boards) = forge_every_automaton();
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("conservatory");
    group.sampling_mode(SamplingMode::Flat);
    let mut over_boards = |name: &str, work: fn(&Level, u64)| {
        let mut turns = boards.iter().cycle().zip(1..);
        let mut run = |count| turns.by_ref().take(count).for_each(|(level, seed)| work(level, seed));
        group.bench_function(name, |bencher| bencher.iter_custom(|count| cpu_time(|| run(count as usize)).0));
    };
    over_boards("rate", |level, _| _ = black_box(rating::rate(level.puzzle())));
    over_boards("recolour", |level, seed| _ = black_box(forge::recolour(level, Tier::Conservatory, seed, |_| ())));
    group.finish();
    if median <= TARGET {
        return ExitCode::SUCCESS;
    }
    eprintln!("The forge's target is a median of {TARGET:?}.");
    ExitCode::FAILURE
}
