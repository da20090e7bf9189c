use std::path::PathBuf;

use pinbloom_forge::traces::Traces;

use super::destination::{Destination, Format};
use super::{Outcome, input};

const EXAMPLES: &str = "\
Examples:
  pinbloom traces levels www/daily --out traces.jsonl
  pinbloom traces my-board.json --games 100 --seed 7";

/// Write games with the snapshot after each step, to check another implementation of the rules
///
/// There is one line of JSON for each level. Its first game meets every refusal, undo, restart, a
/// mixed tray, a jam and a win, as far as the board allows. The same seed gives the same games.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, daily packs, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Games for each level
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    games: u32,
    /// Each seed gives other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write the lines to this file; - is standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let line = |loaded: &input::Loaded| {
        serde_json::to_string(&Traces::of(&loaded.level, args.games, args.seed)).expect("traces are plain data") + "\n"
    };
    if super::destination::named_file(args.out.as_deref()).is_none() {
        return input::each(&args.files, |loaded| super::output::text(&line(&loaded)));
    }
    let levels = input::load_all(&args.files)?;
    Destination::new(args.out.as_deref(), Format::JsonLines, &levels)?
        .write(&levels.iter().map(line).collect::<String>())
}
