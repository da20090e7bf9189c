use std::path::{Path, PathBuf};

use pinbloom_core::level::link;
use pinbloom_core::level::link::{COMFORTABLE_CHARS, LinkError};

use super::destination::{Destination, Format};
use super::input::{self, Loaded};
use super::{Failure, Outcome, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom link my-board.json --base https://example.org/play/
  pinbloom link my-board.json --moves 4,5,6
  pinbloom link 'https://example.org/play/#/board/AQhm…' --out their-board.json";

/// Turn a level into a link that carries the whole board, or a link back into a certified level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A level file to encode, or a link to decode (in quotes)
    #[arg(value_name = "FILE|LINK")]
    source: PathBuf,
    /// What stands before the `#`: the address of the game
    #[arg(long, value_name = "URL", default_value = "", hide_default_value = true)]
    base: String,
    /// Pin ids already released, to show a position or a replay
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    moves: Vec<u16>,
    /// Write the result to this file; - is standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let (format, result) = match as_link(&args.source) {
        Some(link) => (Format::Json, decode(link)?),
        None => (Format::Link, encode(&input::load(&args.source)?, &args)? + "\n"),
    };
    Destination::new(args.out.as_deref(), format, [&args.source])?.write(&result)
}

/// Anything that could be a mistyped file name is left to fail as one.
fn as_link(source: &Path) -> Option<&str> {
    let text = source.to_str().filter(|_| !source.exists())?;
    let route = link::tidy(text);
    (text.contains("://") || route.starts_with("board/") || link::unseal(&route).is_ok()).then_some(text)
}

fn encode(Loaded { path, level, .. }: &Loaded, args: &Args) -> Outcome<String> {
    // The game refuses a board that it cannot solve, so such a link would only disappoint.
    level.certify().map_err(|error| Failure::in_file(path, error))?;
    level.replay(&args.moves).map_err(|(pin, refusal)| {
        Failure::in_file(path, format_args!("--moves releases pin {pin} when it {refusal}"))
    })?;
    let base = args.base.split_once('#').map_or(args.base.as_str(), |(page, _)| page);
    let link = link::write(base, level, &args.moves);
    link::read(&link[base.len()..]).map_err(|error| Failure::in_file(path, error))?;
    if link.len() > COMFORTABLE_CHARS {
        output::warn(
            path,
            format_args!("the link has {} characters; some chat apps stop at {COMFORTABLE_CHARS}", link.len()),
        );
    }
    Ok(link)
}

fn decode(link: &str) -> Outcome<String> {
    let shared = link::read(link).map_err(Failure::new)?;
    let file = shared.level.certified().map_err(|error| Failure::new(LinkError::Unproven(error)))?;
    if !shared.moves.is_empty() {
        let moves: Vec<String> = shared.moves.iter().map(u16::to_string).collect();
        output::note(format_args!("The link also carries the moves {}.", moves.join(",")));
    }
    Ok(file.to_json())
}
