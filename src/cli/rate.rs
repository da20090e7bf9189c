use std::path::PathBuf;

use pinbloom_core::level::Tier;
use pinbloom_forge::rating;
use pinbloom_forge::rating::{Band, Build, Player, Reading};
use serde::Serialize;

use super::input::{self, Loaded};
use super::{Outcome, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom rate my-board.json
  pinbloom rate --json levels";

/// Measure each board's difficulty against its tier's band
///
/// The figures come from simulated players, not people. A board outside its band is a warning: only
/// an invalid file exits with 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, daily packs, or folders of them
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one JSON object a file
    #[arg(long)]
    json: bool,
    /// Games for each player
    #[arg(long, default_value_t = rating::GAMES, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Play other games
    #[arg(long, default_value_t = rating::SEED)]
    seed: u64,
}

#[derive(Serialize)]
struct Report {
    file: String,
    tier: Tier,
    in_band: bool,
    #[serde(flatten)]
    build: Build,
    games: u32,
    careful: f64,
    plan1: f64,
    plan2: f64,
    tidy: f64,
    digger: f64,
    lag: Option<usize>,
    tail: Option<f64>,
    seconds: u32,
    /// Pin ids; `None` past the solver's budget.
    losing_openings: Option<Vec<u16>>,
    readings: Vec<Reading>,
    note: &'static str,
}

pub fn run(args: Args) -> Outcome {
    let mut tables = 0;
    let outcome = input::each(&args.files, |loaded| {
        let report = report(&loaded, &args);
        if args.json {
            return output::line(serde_json::to_string(&report).expect("a report is plain data"));
        }
        tables += 1;
        table(&report)
    });
    if tables > 0 {
        output::line(format_args!("{} Each played {} games a board.", rating::CAVEAT, args.games))?;
        output::line(rating::TIME_METHOD)?;
    }
    outcome
}

fn report(Loaded { path, level, pack, .. }: &Loaded, args: &Args) -> Report {
    let (tier, rating) = (level.file().tier, rating::rate_with(level.puzzle(), args.games, args.seed));
    let band = if input::is_retired(path) || pack.is_some() { Band::of(tier).without_depth() } else { Band::of(tier) };
    let readings = band.readings(&rating);
    let [careful, plan1, plan2, tidy, digger] = Player::ALL.map(|player| rating.percent(player));
    let losing_openings = rating::openings(level.puzzle())
        .map(|openings| openings.iter().filter(|first| first.loses).map(|first| level.pin_id(first.pin)).collect());
    Report {
        file: path.display().to_string(),
        tier,
        in_band: readings.iter().all(|reading| reading.within),
        games: rating.games,
        careful,
        plan1,
        plan2,
        tidy,
        digger,
        lag: rating.lag,
        tail: rating.tail,
        seconds: rating.seconds(),
        build: rating.build,
        losing_openings: losing_openings.ok(),
        readings,
        note: rating::CAVEAT,
    }
}

fn table(report: &Report) -> Outcome {
    let row = |name: &str, value: &str, rest: &str| output::line(format!("  {name:<19}{value:<9}{rest}").trim_end());
    let verdict = if report.in_band { "in" } else { "outside" };
    output::line(format_args!("{}: {verdict} the {} band", report.file, report.tier.title()))?;
    row("", "Board", "Band")?;
    for Reading { name, value, band, within } in &report.readings {
        row(name, value, &format!("{band:<21}{}", if *within { "" } else { "outside" }))?;
    }
    let losing = match report.losing_openings.as_deref() {
        None => "undecided".to_owned(),
        Some([]) => "none".to_owned(),
        Some(pins) => pins.iter().map(|pin| format!("pin {pin}")).collect::<Vec<_>>().join(", "),
    };
    row("Losing first moves", &losing, "")?;
    row("Play time", &format!("about {} s", report.seconds), "")?;
    output::line("")
}
