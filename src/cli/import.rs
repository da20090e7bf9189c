use std::path::PathBuf;

use pinbloom_core::level::Tier;
use pinbloom_import::{MAX_BYTES, Order, import};

use super::destination::{Destination, Format};
use super::forge::{KEPT, automata, tiers, would_lose_work};
use super::{Failure, Outcome, input, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom import fox.svg --tier sprout --out fox.json
  pinbloom import fox.svg --tier canopy --seed 2 | pinbloom link -";

/// Turn an SVG drawing into a certified board
///
/// Each filled shape becomes a brace. Circles in a layer named "pins" place the pins; otherwise the
/// forge does. What was changed or left out, and how near the tier it came, goes to standard error.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A drawing from Figma, Inkscape, Illustrator or the like, of up to 5 MB
    file: PathBuf,
    /// The band to aim for
    #[arg(long, ignore_case = true, value_parser = tiers())]
    tier: Tier,
    /// Each seed gives other pins and colours
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// What wakes when it is solved; without one, the drawing itself blooms
    #[arg(long, ignore_case = true, value_parser = automata())]
    automaton: Option<String>,
    /// Write the level to this file; - is standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace a file that differs from what is made
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> Outcome {
    let path = &args.file;
    let destination = Destination::new(args.out.as_deref(), Format::Json, [path])?;
    let bytes = input::read_at_most(path, MAX_BYTES)
        .map_err(|error| Failure::in_file(path, format_args!("cannot read it: {error}")))?;
    let name = &path.file_name().unwrap_or_default().to_string_lossy();
    let order = Order { name, automaton: args.automaton.as_deref(), tier: args.tier, seed: args.seed };
    let imported = import(&bytes, &order, |_| ()).map_err(|cause| Failure::explained(path, &cause))?;
    imported.notes.iter().for_each(|note| output::note(format_args!("{}: note: {note}", path.display())));
    let json = imported.level.file().to_json();
    match destination.file() {
        Some(out) if !args.force && would_lose_work(out, &json) => Err(Failure::in_file(out, KEPT)),
        _ => destination.write(&json),
    }
}
