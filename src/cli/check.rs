use std::path::PathBuf;

use pinbloom_art::automata;
use pinbloom_core::level;
use pinbloom_core::level::lenient;

use super::input::{self, Loaded};
use super::{Failure, Outcome, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom check my-board.json
  pinbloom check --quiet levels";

/// Check that levels are valid and solvable, and that their certificates are right
///
/// Warnings are printed too, but do not fail the check.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, daily packs, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print only errors and warnings
    #[arg(short, long)]
    quiet: bool,
}

pub fn run(args: Args) -> Outcome {
    input::each(&args.files, |loaded| {
        let Loaded { path, level, .. } = &loaded;
        warn(&loaded);
        let proof = match level.file().certificate.as_ref().map(|certificate| level.verify(certificate)) {
            Some(Ok(())) => "certified",
            stale => {
                level.certify().map_err(|error| Failure::in_file(path, error))?;
                if let Some(Err(error)) = stale {
                    return Err(Failure::in_file(path, format_args!("{error}; `pinbloom certify --write` renews it")));
                }
                "solvable, no certificate"
            }
        };
        if args.quiet {
            return Ok(());
        }
        output::line(format_args!("{}: ok ({} pins, {proof})", path.display(), level.file().pins.len()))
    })
}

fn warn(Loaded { path, level, warnings, .. }: &Loaded) {
    for warning in warnings.iter().chain(&level::warnings(level)) {
        output::warn(path, warning);
    }
    let (automaton, known) = (&level.file().automaton, automata::names());
    if !known.contains(automaton) && automaton != level::NO_AUTOMATON {
        let hint = lenient::suggestion(lenient::nearest(automaton, known.iter().map(String::as_str)));
        output::warn(path, format_args!("the automaton \"{automaton}\" has no art, so the board is drawn plain{hint}"));
    }
}
