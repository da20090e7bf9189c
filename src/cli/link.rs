use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use pinbloom_core::level::link::{self, LinkError, MAX_CODE_CHARS};
use pinbloom_core::level::set::BoardSet;
use pinbloom_core::level::{Level, chats};

use super::destination::{Destination, Format};
use super::input::{self, Loaded};
use super::{Failure, Outcome, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom link my-board.json --base https://example.org/play/
  pinbloom link my-board.json --moves 4,5,6
  pinbloom link --set drafts/ --title 'Five ferns'
  pinbloom link 'https://example.org/play/#/board/AQhm…' --out their-board.json";

/// Turn a level, or a set of them, into a link that carries it whole; or a link back into a certified level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A level file or daily pack to encode, or a link to decode (in quotes). With --set, files or folders in play order
    #[arg(required = true, value_name = "FILE|LINK")]
    sources: Vec<PathBuf>,
    /// Make one link for up to 20 boards, played in order
    #[arg(long)]
    set: bool,
    /// The set's title
    #[arg(long, requires = "set")]
    title: Option<String>,
    /// Pin ids already released, to show a position or a replay
    #[arg(long, value_name = "ID,ID", value_delimiter = ',', conflicts_with = "set")]
    moves: Vec<u16>,
    #[command(flatten)]
    sending: Sending,
}

/// The options of every subcommand that makes a link.
#[derive(clap::Args)]
pub struct Sending {
    /// What stands before the `#`: the address of the game
    #[arg(long, value_name = "URL", default_value = "", hide_default_value = true)]
    base: String,
    /// Write the result to this file; - is standard output. The game opens a file that holds a link
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Sending {
    pub fn base(&self) -> &str {
        self.base.split_once('#').map_or(&self.base, |(page, _)| page)
    }

    pub fn send(&self, link: &str, source: &Path, inputs: &[impl AsRef<Path>]) -> Outcome {
        let destination = Destination::new(self.out.as_deref(), Format::Link, inputs)?;
        if let Some(warning) = link.lines().find_map(chats::warning) {
            output::warn(source, format_args!("{warning}; there, send it as a .txt file, which --out writes"));
        }
        destination.write(&format!("{link}\n"))
    }
}

pub fn run(args: Args) -> Outcome {
    match (&args.sources[..], args.set) {
        (sources, true) => {
            let boards = input::load_all(sources)?;
            let levels = boards.iter().map(playable).collect::<Outcome<_>>()?;
            let set = BoardSet { title: args.title.unwrap_or_default().trim().into(), levels };
            args.sending.send(&set.link(args.sending.base()).map_err(Failure::new)?, Path::new("the set"), &boards)
        }
        ([source], _) => match as_link(source) {
            Some(link) => Destination::new(args.sending.out.as_deref(), Format::Json, [source])?.write(&decode(link)?),
            None => {
                let boards = input::load_file(source)?;
                let links: Vec<String> = boards.iter().map(|board| encode(board, &args)).collect::<Outcome<_>>()?;
                args.sending.send(&links.join("\n"), source, &boards)
            }
        },
        _ => clap::Error::raw(ErrorKind::TooManyValues, "name one level, or add --set to link several\n").exit(),
    }
}

/// Anything that could be a mistyped file name is left to fail as one.
fn as_link(source: &Path) -> Option<&str> {
    let text = source.to_str().filter(|_| !source.exists())?;
    let route = link::tidy(text);
    let is_code = link::unseal(&route, MAX_CODE_CHARS).is_ok();
    (text.contains("://") || text.starts_with("#/") || route.starts_with("board/") || is_code).then_some(text)
}

/// The game refuses a board that it cannot solve, so a link to one would only disappoint.
fn playable(Loaded { path, level, .. }: &Loaded) -> Outcome<Level> {
    level.certify().map_err(|error| Failure::in_file(path, error))?;
    link::read(&link::write("", level, &[])).map(|shared| shared.level).map_err(|error| Failure::in_file(path, error))
}

fn encode(loaded: &Loaded, args: &Args) -> Outcome<String> {
    let level = playable(loaded)?;
    level.replay(&args.moves).map_err(|(pin, refusal)| {
        Failure::in_file(&loaded.path, format_args!("--moves releases pin {pin} when it {refusal}"))
    })?;
    Ok(link::write(args.sending.base(), &level, &args.moves))
}

fn decode(link: &str) -> Outcome<String> {
    if let Some((kind @ ("set" | "study"), _)) = link::tidy(link).split_once('/') {
        return Err(Failure::new(format_args!("the link is a {kind}'s, not one board's; paste it into the Workbench")));
    }
    let shared = link::read(link).map_err(Failure::new)?;
    let file = shared.level.certified().map_err(|error| Failure::new(LinkError::Unproven(error)))?;
    if !shared.moves.is_empty() {
        let moves: Vec<String> = shared.moves.iter().map(u16::to_string).collect();
        output::note(format_args!("The link also carries the moves {}.", moves.join(",")));
    }
    Ok(file.to_json())
}
