//! The report's time and memory for 100 and for 1,000 simulated testers' files.
//!
//! Run with `cargo bench -p pinbloom-report --bench report`. Each size is measured in a process of its own, in CPU time,
//! so a busy machine does not skew it. The files stay in `target/tmp/playtest/` to try the command on.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use cpu_time::ProcessTime;
use pinbloom_art::automata;
use pinbloom_playtest::study::{OfferPlan, Study};
use pinbloom_report::{Log, Report};
use pinbloom_testkit::{phone, simulated};

const SIZES: [u64; 2] = [100, 1000];
const MOST_SECONDS: f64 = 2.0;
const MOST_MEGABYTES: f64 = 200.0;
/// Ten times the files may cost this many times as much: linear, with room for noise.
const MOST_GROWTH: f64 = 12.0;
const CHILD: &str = "PINBLOOM_BENCH_FOLDER";

fn write_files(testers: u64) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("playtest/{testers}"));
    let example = pinbloom_testkit::repository("www/studies/one-tap-or-two.json");
    let Study { arms, questions, .. } = Study::from_utf8(&fs::read(example).unwrap(), "").unwrap();
    let study = Study { name: "simulated".into(), offer: OfferPlan::Split, arms, questions, ..phone::study_of(5) };
    fs::create_dir_all(&folder).unwrap();
    for seed in 0..testers {
        fs::write(folder.join(format!("{seed}.txt")), simulated::tester(seed, &study).to_text()).unwrap();
    }
    folder
}

/// Prints seconds, peak megabytes (0 where the system does not say), events and the page's bytes.
fn measure(folder: &str) {
    let mut log = Log::default();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        log.add(&path.to_string_lossy(), &fs::read(&path).unwrap());
    }
    let page = Report::new(&log, &[]).html(&|name| automata::named(name).unwrap_or_default());
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1);
    let megabytes = peak.map_or(0.0, |kibibytes| kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6);
    println!("{} {megabytes} {} {}", ProcessTime::now().as_duration().as_secs_f64(), log.events(), page.len());
}

fn main() -> ExitCode {
    if let Ok(folder) = env::var(CHILD) {
        measure(&folder);
        return ExitCode::SUCCESS;
    }
    let [small, large] = SIZES.map(|testers| {
        let output = Command::new(env::current_exe().unwrap()).env(CHILD, write_files(testers)).output().unwrap();
        let figures: Vec<f64> =
            String::from_utf8_lossy(&output.stdout).split_whitespace().flat_map(str::parse).collect();
        let [seconds, megabytes, events, bytes] = figures[..] else { panic!("the measurement failed: {output:?}") };
        println!(
            "{testers:>5} files, {events:>6} events: {seconds:.3} s, {megabytes:.0} MB, a page of {:.1} MB",
            bytes / 1e6
        );
        (seconds, megabytes)
    });
    let is_linear = large.0 <= MOST_GROWTH * small.0 && large.1 <= MOST_GROWTH * small.1;
    let is_met = large.0 < MOST_SECONDS && large.1 < MOST_MEGABYTES && is_linear;
    println!(
        "Target of {MOST_SECONDS} s and {MOST_MEGABYTES} MB, growing linearly: {}",
        if is_met { "met" } else { "MISSED" }
    );
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
