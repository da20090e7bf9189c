//! The designers' command, `pinbloom`.
//!
//! A subcommand is one file, with a clap `Args` whose doc comment is its help and a
//! `pub fn run(args: Args) -> Outcome`, and one row in the table below.

mod bundled;
mod certify;
mod check;
mod curve;
mod daily;
mod destination;
mod disk;
mod folder;
mod forge;
mod import;
mod input;
mod link;
mod output;
mod rate;
mod render;
mod report;
mod schema;
mod solve;
mod study;
mod traces;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
pub use output::{Failure, Outcome};

macro_rules! subcommands {
    ($($name:ident => $module:ident,)+) => {
        #[derive(Subcommand)]
        enum Command {
            $($name($module::Args),)+
        }

        impl Command {
            fn run(self) -> Outcome {
                match self {
                    $(Self::$name(args) => $module::run(args),)+
                }
            }
        }
    };
}

subcommands! {
    Check => check,
    Solve => solve,
    Certify => certify,
    Rate => rate,
    Forge => forge,
    Import => import,
    Daily => daily,
    Curve => curve,
    Link => link,
    Study => study,
    Render => render,
    Traces => traces,
    Report => report,
    Schema => schema,
}

const EXAMPLES: &str = "\
Examples:
  pinbloom check levels
  pinbloom solve --json my-board.json
  pinbloom link my-board.json --base https://example.org/play/

Exit status: 0 on success, 1 when a level or file is at fault, 2 for a usage error.";

/// Make, check and share boards for Pin & Bloom
#[derive(Parser)]
#[command(name = "pinbloom", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            ExitCode::FAILURE
        }
    }
}
