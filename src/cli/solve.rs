use std::path::PathBuf;
use std::time::Instant;

use pinbloom_core::rules::BoardState;
use serde::Serialize;

use super::input::{self, Loaded};
use super::{Outcome, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom solve my-board.json
  pinbloom solve --json levels";

/// Find an order of releases that clears each board
///
/// An unsolvable board is an answer, not an error: only an invalid file exits with 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, daily packs, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a file: file, solvable, solution and micros
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    file: String,
    /// `None` past the solver's budget.
    solvable: Option<bool>,
    solution: Option<Vec<u16>>,
    micros: u128,
}

pub fn run(args: Args) -> Outcome {
    input::each(&args.files, |Loaded { path, level, .. }| {
        let (start, clock) = (BoardState::start(level.puzzle()), Instant::now());
        let verdict = level.solve(&start);
        let micros = clock.elapsed().as_micros();
        let file = path.display().to_string();
        if args.json {
            let solvable = verdict.as_ref().ok().map(Option::is_some);
            let answer = Answer { file, solvable, solution: verdict.ok().flatten(), micros };
            return output::line(serde_json::to_string(&answer).expect("an answer is plain data"));
        }
        let words = match verdict {
            Ok(Some(pins)) => format!("solvable: {}", pins.iter().map(u16::to_string).collect::<Vec<_>>().join(",")),
            Ok(None) => "unsolvable".to_owned(),
            Err(undecided) => undecided.to_string(),
        };
        output::line(format_args!("{file}: {words}"))
    })
}
