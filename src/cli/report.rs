use std::path::{Path, PathBuf};

use pinbloom_art::automata;
use pinbloom_report::{Log, MAX_FILE_BYTES, Report};

use super::destination::{self, Destination, Format};
use super::{Failure, Outcome, folder, input, output};

const EXAMPLES: &str = "Examples:
  pinbloom report results/ --out report.html
  pinbloom report export.jsonl --csv";

/// Turn playtest results into one self-contained HTML page, or CSV
///
/// Reads the files that testers send, and JSON Lines or CSV exports of the same events. An event
/// counts once however many files carry it. A damaged file is named and skipped.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Result files, exports, or folders of them; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write to this file, or to standard output for -; a name that ends in .csv implies --csv
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write the figures as CSV
    #[arg(long)]
    csv: bool,
    /// Write every event as CSV, once each
    #[arg(long, conflicts_with = "csv")]
    events: bool,
    /// Active minutes that each board took to make, for studies that carry fewer
    #[arg(long, value_name = "MINUTES", value_delimiter = ',')]
    authoring_minutes: Vec<u16>,
}

pub fn run(args: Args) -> Outcome {
    let out = destination::named_file(args.out.as_deref());
    let is_named_csv = out.and_then(Path::extension).is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    let format = if args.events || args.csv || is_named_csv { Format::Csv } else { Format::Html };
    let mut log = Log::default();
    let mut inputs: Vec<PathBuf> = Vec::new();
    let mut out_in_folder = None;
    for path in &args.files {
        let is_folder = path.is_dir();
        for file in if is_folder { folder::files_in(path, |_| true) } else { vec![Ok(path.clone())] } {
            match file {
                Ok(file) if is_folder && out.is_some_and(|out| destination::is_same_file(&file, out)) => {
                    out_in_folder = Some(file);
                }
                Ok(file) => {
                    add(&mut log, &file);
                    inputs.push(file);
                }
                Err((file, cause)) => log.skip(&file.to_string_lossy(), &cause),
            }
        }
    }
    // A run may replace what an earlier one left among the results, and nothing else there.
    let is_spare = |file: &Path| input::read_at_most(file, MAX_FILE_BYTES).is_ok_and(|old| log.supersedes(&old));
    inputs.extend(out_in_folder.filter(|file| !is_spare(file)));
    let destination = Destination::new(out, format, &inputs)?;

    log.skipped.iter().for_each(|skipped| output::warn(Path::new(&skipped.file), &skipped.cause));
    if log.events() == 0 {
        return Err(Failure::new("no playtest events were found, so there is nothing to report"));
    }
    let effort: Vec<u32> = args.authoring_minutes.iter().map(|&minutes| u32::from(minutes) * 60).collect();
    destination.write(&match format {
        Format::Csv if args.events => log.events_csv(),
        Format::Csv => Report::new(&log, &effort).csv(),
        _ => Report::new(&log, &effort).html(&|name| automata::named(name).unwrap_or_default()),
    })
}

fn add(log: &mut Log, path: &Path) {
    match input::read_at_most(path, MAX_FILE_BYTES) {
        Ok(bytes) => log.add(&path.to_string_lossy(), &bytes),
        Err(error) => log.skip(&path.to_string_lossy(), &format!("cannot read it: {error}")),
    }
}
