use std::path::{Path, PathBuf};

use super::destination::{self, Destination, Format};
use super::input::{self, Loaded};
use super::{Failure, Outcome, disk, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom certify draft.json --out levels/1-paper-conservatory/10-moth-9.json
  pinbloom certify --write levels";

/// Solve a level and print it with its certificate
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, daily packs, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Rewrite each file whose certificate is missing or wrong
    #[arg(short, long)]
    write: bool,
    /// Write the one level to this file; - is standard output
    #[arg(short, long, value_name = "FILE", conflicts_with = "write")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    if args.write {
        return input::each(&args.files, |loaded| rewrite(&loaded));
    }
    let out = args.out.as_deref();
    match input::load_all(&args.files)?.as_slice() {
        [loaded] if destination::named_file(out).is_some_and(|out| destination::is_same_file(loaded.as_ref(), out)) => {
            Err(Failure::in_file(&loaded.path, "--out would write over this input; use --write to certify it in place"))
        }
        [loaded] => Destination::new(out, Format::Json, [loaded])?.write(&certified(loaded)?),
        [first, _, ..] if first.pack.is_some() => {
            Err(Failure::new(format_args!("name one board of the pack, as in {}", first.path.display())))
        }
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
    if loaded.pack.is_some() {
        return Err(Failure::in_file(path, "a daily pack is never rewritten"));
    }
    disk::save(path, certified(loaded)?)?;
    output::line(format_args!("{}: certified", path.display()))
}

fn certified(Loaded { path, level, warnings, .. }: &Loaded) -> Outcome<String> {
    let file = level.certified().map_err(|error| Failure::in_file(path, error))?;
    for warning in warnings {
        output::warn(path, format_args!("{warning} (left out of the certified file)"));
    }
    Ok(file.to_json())
}
