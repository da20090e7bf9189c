use std::path::{Path, PathBuf};

use pinbloom_art::automata;
use pinbloom_report::{Log, MAX_FILE_BYTES, Report};
use walkdir::WalkDir;

use super::{Failure, Outcome, output};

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
    /// Write here instead of printing; a name that ends in .csv implies --csv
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
    let mut log = Log::default();
    args.files.iter().for_each(|path| add_all(&mut log, path, args.out.as_deref()));
    log.skipped.iter().for_each(|skipped| output::warn(Path::new(&skipped.file), &skipped.cause));
    if log.events() == 0 {
        return Err(Failure::new("no playtest events were found, so there is nothing to report"));
    }
    let effort: Vec<u32> = args.authoring_minutes.iter().map(|&minutes| u32::from(minutes) * 60).collect();
    let ending = args.out.as_deref().and_then(Path::extension);
    let document = if args.events {
        log.events_csv()
    } else if args.csv || ending.is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
        Report::new(&log, &effort).csv()
    } else {
        Report::new(&log, &effort).html(&|name| automata::named(name).unwrap_or_default())
    };
    output::document(args.out.as_deref(), &document)
}

/// Passes over hidden files, and the report that an earlier run left in the same folder.
fn add_all(log: &mut Log, path: &Path, out: Option<&Path>) {
    if !path.is_dir() {
        return add(log, path);
    }
    let out = out.and_then(|out| out.canonicalize().ok());
    for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(super::input::is_shown) {
        match entry {
            Ok(entry) if !entry.path().is_file() || out.is_some() && entry.path().canonicalize().ok() == out => {}
            Ok(entry) => add(log, entry.path()),
            Err(error) => log.skip(&path.to_string_lossy(), &error.to_string()),
        }
    }
}

fn add(log: &mut Log, path: &Path) {
    match super::input::read_at_most(path, MAX_FILE_BYTES) {
        Ok(bytes) => log.add(&path.to_string_lossy(), &bytes),
        Err(error) => log.skip(&path.to_string_lossy(), &format!("cannot read it: {error}")),
    }
}
