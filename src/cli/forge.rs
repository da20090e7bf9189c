use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use pinbloom_art::{Automaton, automata};
use pinbloom_core::level::{Level, Tier};
use pinbloom_forge as forge;
use pinbloom_forge::{Aim, ForgeError, Pose, Progress};
use rayon::prelude::*;

use super::destination::{self, Destination, Format};
use super::{Failure, Outcome, input, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom forge --automaton moth --tier canopy --seed 7
  pinbloom forge --automaton moth --tier sprout --count 20 --out drafts
  pinbloom forge --recolour my-board.json --tier canopy --out tuned.json";

/// Make a certified board in a tier's band
///
/// The same arguments give the same board on every platform. When a seed cannot reach the band,
/// nothing is written for it and the command exits with 1. A file that has been edited since it was
/// forged is kept, unless --force is given.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Whose plates to use
    #[arg(long, ignore_case = true, required_unless_present = "recolour", value_parser = automata())]
    automaton: Option<String>,
    /// The band to reach
    #[arg(long, ignore_case = true, value_parser = tiers())]
    tier: Tier,
    /// How many pins, of the counts that the band allows
    #[arg(long, conflicts_with = "recolour")]
    pins: Option<usize>,
    /// How many colours each tray takes, such as 2+1+1
    #[arg(long, value_name = "SIZES", value_parser = family_sizes)]
    trays: Option<[usize; 3]>,
    /// Each seed gives another board
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Make this many boards, from consecutive seeds, on every core
    #[arg(long, requires = "out", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,
    /// Start only from the pose of this name
    #[arg(long, value_name = "NAME")]
    pose: Option<String>,
    /// Keep this level's braces and pins, and search only colours
    #[arg(long, alias = "recolor", value_name = "FILE", conflicts_with_all = ["automaton", "pose"])]
    recolour: Option<PathBuf>,
    /// The file to write; a folder with --count, or if it is one already; - is standard output
    #[arg(short, long, value_name = "PLACE")]
    out: Option<PathBuf>,
    /// Replace files that differ from what is forged
    #[arg(long)]
    force: bool,
}

impl Args {
    fn input(&self) -> Option<PathBuf> {
        self.recolour.as_deref().map(input::file_of)
    }

    fn aim(&self) -> Aim {
        Aim { tier: self.tier, pins: self.pins, families: self.trays }
    }
}

/// Largest first, whatever order they are given in.
fn family_sizes(text: &str) -> Result<[usize; 3], &'static str> {
    let sizes: Option<Vec<usize>> = text.split(['+', ',']).map(|size| size.trim().parse().ok()).collect();
    let mut sizes: [usize; 3] =
        sizes.and_then(|sizes| sizes.try_into().ok()).ok_or("give three numbers, as in 2+1+1")?;
    sizes.sort_by(|a, b| b.cmp(a));
    Ok(sizes)
}

pub(super) fn automata() -> impl TypedValueParser<Value = String> {
    // The names must outlive the parser, and the process reads its arguments once.
    PossibleValuesParser::new(automata::names().into_iter().map(|name| &*name.leak())).map(|name| name.to_lowercase())
}

pub(super) fn tiers() -> impl TypedValueParser<Value = Tier> {
    let named = |name: String| Tier::ALL.into_iter().find(|tier| tier.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(Tier::ALL.map(Tier::name)).try_map(move |name| named(name).ok_or("no such tier"))
}

/// What boards are made from.
pub(super) enum Stock {
    Plates { automaton: Box<Automaton>, poses: Vec<Pose> },
    Board(Box<Level>),
}

impl Stock {
    pub(super) fn of_automaton(name: &str, only_pose: Option<&str>) -> Outcome<Self> {
        let missing = || Failure::new(format_args!("the automaton \"{name}\" has no plates or no poses"));
        let (automaton, poses) = automata::named(name).zip(automata::poses(name)).ok_or_else(missing)?;
        let mut poses =
            Pose::list_from_json(&poses).map_err(|error| Failure::new(format_args!("{name}/poses.json: {error}")))?;
        if let Some(wanted) = only_pose {
            let mut known: Vec<&str> = poses.iter().map(|pose| pose.name.as_str()).collect();
            known.dedup();
            let known = known.join(", ");
            poses.retain(|pose| pose.name == wanted);
            if poses.is_empty() {
                return Err(Failure::new(format_args!("{name} has no pose \"{wanted}\"; it has {known}")));
            }
        }
        Ok(Self::Plates { automaton: Box::new(automaton), poses })
    }

    pub(super) fn make(&self, aim: Aim, seed: u64, progress: impl FnMut(Progress)) -> Result<Level, ForgeError> {
        match self {
            Self::Plates { automaton, poses } => forge::forge(&automaton.name, automaton, poses, aim, seed, progress),
            Self::Board(level) => forge::recolour(level, aim, seed, progress),
        }
    }

    fn file_name(&self, tier: Tier, seed: u64) -> String {
        let name = match self {
            Self::Plates { automaton, .. } => &automaton.name,
            Self::Board(level) => &level.file().id,
        };
        format!("{name}-{}-{seed}.json", tier.name())
    }
}

/// A bar on a terminal; in a log or a pipe, a line for each board.
pub(super) struct Tally(ProgressBar);

impl Tally {
    pub(super) fn new(boards: usize) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} boards, {elapsed} {msg}");
        Self(ProgressBar::new(boards as u64).with_style(style.expect("the template is well formed")))
    }

    pub(super) fn count(&self, what: impl std::fmt::Display) {
        self.0.inc(1);
        if self.0.is_hidden() {
            output::note(format_args!("{}/{} {what}", self.0.position(), self.0.length().unwrap_or(0)));
        }
    }

    pub(super) fn finish(self) {
        self.0.finish_and_clear();
    }
}

pub fn run(args: Args) -> Outcome {
    let stock = match &args.recolour {
        Some(path) => Stock::Board(Box::new(input::load(path)?.level)),
        None => Stock::of_automaton(args.automaton.as_deref().unwrap_or_default(), args.pose.as_deref())?,
    };
    match destination::named_file(args.out.as_deref()) {
        Some(folder) if args.count.is_some() || folder.is_dir() => batch(&stock, &args, folder),
        None if args.count.is_some_and(|count| count > 1) => {
            Err(Failure::new("--count writes a file for each board, so --out must name a folder"))
        }
        _ => single(&stock, &args),
    }
}

pub(super) const KEPT: &str = "kept, since it differs from what would be forged; --force replaces it";

/// Whether writing `json` would lose something that forging cannot make again.
pub(super) fn would_lose_work(path: &Path, json: &str) -> bool {
    let is_spare = |old: Vec<u8>| old.is_empty() || old == json.as_bytes();
    path.is_file() && !input::read_at_most(path, json.len()).is_ok_and(is_spare)
}

/// Whether a file is untouched since another seed made it, as when a script tries many seeds in one place.
fn is_as_forged(path: &Path, stock: &Stock, aim: Aim) -> bool {
    let Ok(old) = input::load(path) else { return false };
    let file = old.level.file();
    let Some(seed) = file.id.rsplit('-').next().and_then(|seed| seed.parse().ok()) else { return false };
    let makes_it = |stock: &Stock| {
        [file.tier.into(), Aim { tier: file.tier, ..aim }]
            .into_iter()
            .any(|aim| stock.make(aim, seed, |_| ()).is_ok_and(|again| !would_lose_work(path, &again.file().to_json())))
    };
    makes_it(stock) || Stock::of_automaton(&file.automaton, None).is_ok_and(|plates| makes_it(&plates))
}

fn single(stock: &Stock, args: &Args) -> Outcome {
    let destination = Destination::new(args.out.as_deref(), Format::Json, args.input())?;
    let tally = Tally::new(1);
    let made = stock.make(args.aim(), args.seed, |step| tally.0.set_message(format!("(attempt {})", step.attempt)));
    if let Ok(level) = &made {
        tally.count(&level.file().id);
    }
    tally.finish();
    let json = made.map_err(|error| failure(args.seed, &error))?.file().to_json();
    match destination.file() {
        // A script that went on would take the old board for the one it asked for.
        Some(path) if !args.force && would_lose_work(path, &json) && !is_as_forged(path, stock, args.aim()) => {
            Err(Failure::in_file(path, KEPT))
        }
        _ => destination.write(&json),
    }
}

/// What became of one seed of a batch.
enum Fate {
    Written,
    Kept(PathBuf),
    Missed(Failure),
}

fn batch(stock: &Stock, args: &Args, folder: &Path) -> Outcome {
    let count = args.count.unwrap_or(1);
    let tally = Tally::new(count as usize);
    // A seed that misses the band spoils only its own board; any other failure stops the batch.
    let make = |offset: u32| {
        let seed = args.seed.wrapping_add(offset.into());
        let name = stock.file_name(args.tier, seed);
        let path = folder.join(&name);
        let (fate, progress) = match stock.make(args.aim(), seed, |_| ()).map(|level| level.file().to_json()) {
            Ok(json) if !args.force && would_lose_work(&path, &json) => (Fate::Kept(path), "kept"),
            Ok(json) => {
                Destination::new(Some(&path), Format::Json, args.input())?.write(&json)?;
                (Fate::Written, &*name)
            }
            Err(error @ ForgeError::OutOfReach(_)) => (Fate::Missed(failure(seed, &error)), "out of reach"),
            Err(error) => return Err(Failure::new(error)),
        };
        tally.count(progress);
        Ok(fate)
    };
    let fates: Outcome<Vec<Fate>> = (0..count).into_par_iter().map(make).collect();
    tally.finish();
    let (mut written, mut outcome) = (0, Ok(()));
    for fate in fates? {
        match fate {
            Fate::Written => written += 1,
            Fate::Kept(path) => output::warn(&path, KEPT),
            Fate::Missed(failure) => {
                failure.report();
                outcome = Err(Failure::reported());
            }
        }
    }
    output::note(format_args!("wrote {written} of {count} boards to {}", folder.display()));
    outcome
}

fn failure(seed: u64, error: &ForgeError) -> Failure {
    match error {
        ForgeError::OutOfReach(_) => Failure::new(format_args!("seed {seed}: {error}; try another seed or pose")),
        ForgeError::Unsuitable(_) => Failure::new(error),
    }
}
