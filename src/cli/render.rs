use std::collections::BTreeMap;
use std::path::PathBuf;

use pinbloom_art::{Automaton, automata, picture};

use super::destination::{Destination, Format};
use super::{Outcome, input};

const EXAMPLES: &str = "\
Examples:
  pinbloom render my-board.json --out my-board.svg
  pinbloom render levels --out campaign.svg";

/// Draw a board, or a contact sheet of several with their titles, as SVG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, daily packs, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the picture to this file; - is standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let levels = input::load_all(&args.files)?;
    let destination = Destination::new(args.out.as_deref(), Format::Svg, &levels)?;
    let files = || levels.iter().map(|loaded| loaded.level.file());
    let mut art: BTreeMap<&str, Automaton> = BTreeMap::new();
    for name in files().map(|file| file.automaton.as_str()) {
        art.entry(name).or_insert_with(|| automata::named(name).unwrap_or_default());
    }
    let boards: Vec<_> = files().map(|file| (file, &art[file.automaton.as_str()])).collect();
    destination.write(&picture::contact_sheet(&boards))
}
