use std::path::{Path, PathBuf};

use super::input::{self, Loaded};
use super::{Failure, Outcome, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom certify draft.json --out levels/1-potting-shed/06-moth.json
  pinbloom certify --write levels";

/// Solve a level and print it with its certificate
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Rewrite each file whose certificate is missing or wrong
    #[arg(short, long)]
    write: bool,
    /// Write the one level to this file
    #[arg(short, long, value_name = "FILE", conflicts_with = "write")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    if args.write {
        return input::each(&args.files, |loaded| rewrite(&loaded));
    }
    match input::load_all(&args.files)?.as_slice() {
        [loaded] => output::document(args.out.as_deref(), &certified(loaded)?),
        several => Err(Failure::new(format_args!("that is {} levels; name one, or add --write", several.len()))),
    }
}

fn rewrite(loaded: &Loaded) -> Outcome {
    let Loaded { path, level, .. } = loaded;
    if path == Path::new("-") {
        return output::text(&certified(loaded)?);
    }
    if level.file().certificate.as_ref().is_some_and(|certificate| level.verify(certificate).is_ok()) {
        return output::line(format_args!("{}: already certified", path.display()));
    }
    output::save(path, certified(loaded)?)?;
    output::line(format_args!("{}: certified", path.display()))
}

fn certified(Loaded { path, level, warnings }: &Loaded) -> Outcome<String> {
    let file = level.certified().map_err(|error| Failure::in_file(path, error))?;
    for warning in warnings {
        output::warn(path, format_args!("{warning} (left out of the certified file)"));
    }
    Ok(file.to_json())
}
