use std::path::PathBuf;

use pinbloom_art::automata;
use pinbloom_core::level::daily::{BOARDS_PER_PACK, PACKS};
use pinbloom_core::level::{Level, Tier, daily};
use pinbloom_forge as forge;
use pinbloom_forge::ForgeError;
use rayon::prelude::*;

use super::forge::{Stock, Tally};
use super::{Failure, Outcome, disk, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom daily --site www
  pinbloom daily --site scratch --pack 0";

/// Forge the packs of the daily pool that a site lacks
///
/// A date's board may never change, so a pack that is already there is kept.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder that holds, or will hold, daily/
    #[arg(long, value_name = "FOLDER")]
    site: PathBuf,
    /// Only this pack, counted from 0
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..PACKS as i64))]
    pack: Option<u8>,
}

/// Far above the seeds that designers try, so that no draft repeats a daily board.
const FIRST_SEED: u64 = 1_000_000;
const SEEDS_PER_DAY: u64 = 10;

// The two lengths have no common factor, so stepping through both gives every day its own title.
const MOODS: [&str; BOARDS_PER_PACK] = [
    "Amber", "Quiet", "Dewy", "Gilded", "Drowsy", "Paper", "Misty", "Copper", "Tender", "Silver", "Mossy", "Early",
    "Velvet", "Hidden", "Sunlit", "Folded", "Ivory", "Gentle", "Rainy", "Woven", "Rosy", "Distant", "Glassy", "Mellow",
    "Starlit", "Little", "Breezy", "Dappled", "Patient", "Frosted", "Honeyed",
];
const THINGS: [&str; PACKS] = [
    "Morning", "Trellis", "Errand", "Garden", "Reverie", "Arbour", "Keepsake", "Meadow", "Lullaby", "Terrace",
    "Riddle", "Evening",
];

pub fn run(args: Args) -> Outcome {
    let stocks: Vec<Stock> =
        automata::names().iter().map(|name| Stock::of_automaton(name, None)).collect::<Outcome<_>>()?;
    for pack in (0..PACKS).filter(|&pack| args.pack.is_none_or(|only| pack == usize::from(only))) {
        let path = args.site.join(daily::pack_path(pack));
        if path.exists() {
            output::line(format_args!("{}: kept", path.display()))?;
            continue;
        }
        let tally = Tally::new(BOARDS_PER_PACK);
        let days = (pack * BOARDS_PER_PACK..(pack + 1) * BOARDS_PER_PACK).into_par_iter();
        let boards: Outcome<Vec<Level>> =
            days.map(|day| board(&stocks, day).inspect(|level| tally.count(&level.file().id))).collect();
        tally.finish();
        disk::save(&path, daily::pack(&boards?))?;
        output::line(format_args!("{}: written", path.display()))?;
    }
    Ok(())
}

/// Automata take turns, and so do the two upper tiers.
fn board(stocks: &[Stock], day: usize) -> Outcome<Level> {
    let (stock, tier) = (&stocks[day % stocks.len()], [Tier::Canopy, Tier::Conservatory][day % 2]);
    let id = format!("daily-{}", day + 1);
    let title = format!("{} {}", MOODS[day % MOODS.len()], THINGS[day % THINGS.len()]);
    let seeds = (FIRST_SEED + day as u64 * SEEDS_PER_DAY..).take(SEEDS_PER_DAY as usize);
    let made =
        seeds.map(|seed| stock.make(tier.into(), seed, |_| ())).find(|made| *made != Err(ForgeError::OutOfReach(tier)));
    let level = made.unwrap_or(Err(ForgeError::OutOfReach(tier)));
    let level = level.map_err(|error| Failure::new(format_args!("{id}: {error}")))?;
    forge::renamed(&level, &id, &title).map_err(Failure::new)
}
