use std::error::Error;
use std::path::{Path, PathBuf};

use pinbloom_core::level::Tier;
use pinbloom_forge::rating;
use pinbloom_forge::rating::{Band, Player};
use plotters::prelude::*;
use rayon::prelude::*;

use super::destination::{Destination, Format};
use super::input::{self, Loaded};
use super::{Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  pinbloom curve levels --out difficulty-curve.svg";

/// Plot how difficulty rises over a run of boards, as SVG
///
/// A folder named "retired" is left out, unless it is asked for by name.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Level files, daily packs, or folders of them, in play order
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the plot to this file; - is standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

const SIZE: (u32, u32) = (960, 400);
const PAPER: RGBColor = RGBColor(0xf7, 0xef, 0xdc);
const INK: RGBColor = RGBColor(0x2f, 0x3a, 0x34);
const BRASS: RGBColor = RGBColor(0xb0, 0x84, 0x28);
/// Lighter to darker, so that the tiers keep their order without colour.
const TIER_COLORS: [RGBColor; 4] =
    [RGBColor(0x7f, 0xd0, 0xae), RGBColor(0x4f, 0x9d, 0x69), RGBColor(0x25, 0x63, 0xb0), RGBColor(0x4d, 0x25, 0x52)];
/// The boards on either side that the trend averages in.
const TREND_REACH: usize = 4;

/// A board's tier, and the percentage of its games that Careful loses.
type Mark = (Tier, f64);

pub fn run(args: Args) -> Outcome {
    let mark = |Loaded { level, .. }: &Loaded| {
        (level.file().tier, 100.0 - rating::rate(level.puzzle()).percent(Player::Careful))
    };
    let levels = input::load_all(&args.files)?;
    let destination = Destination::new(args.out.as_deref(), Format::Svg, &levels)?;
    let is_asked_for = |path: &Path| args.files.iter().any(|named| named == path || Some(&**named) == path.parent());
    let in_play = levels.par_iter().filter(|level| !input::is_retired(&level.path) || is_asked_for(&level.path));
    let marks: Vec<Mark> = in_play.map(mark).collect();
    let mut svg = String::new();
    plot(&marks, &mut svg).map_err(|error| Failure::new(format_args!("cannot draw the plot: {error}")))?;
    destination.write(&svg)
}

fn plot(marks: &[Mark], svg: &mut String) -> Result<(), Box<dyn Error>> {
    let font = |size: u32| ("sans-serif", size).into_font().color(&INK);
    let page = SVGBackend::with_string(svg, SIZE).into_drawing_area();
    page.fill(&PAPER)?;
    let mut chart = ChartBuilder::on(&page)
        .caption(format!("Difficulty in play order. {}", rating::CAVEAT), font(18))
        .margin(14)
        .x_label_area_size(42)
        .y_label_area_size(52)
        .build_cartesian_2d(0.0..marks.len() as f64 + 1.0, -4.0..100.0)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(INK.mix(0.08))
        .label_style(font(15))
        .x_label_formatter(&|board| if board.fract() == 0.0 { format!("{board:.0}") } else { String::new() })
        .y_label_formatter(&|percent| format!("{percent:.0}%"))
        .x_desc("Board; each bar is its tier's band")
        .y_desc("Games that Careful loses")
        .draw()?;

    let placed = || (1..).map(f64::from).zip(marks.iter().copied());
    for (tier, color) in Tier::ALL.into_iter().zip(TIER_COLORS) {
        let (least, most) = Band::of(tier).wins[Player::Careful as usize].clone().into_inner();
        let boards = || placed().filter(|(_, mark)| mark.0 == tier).map(|(x, (_, lost))| (x, lost));
        let bar = |x: f64| [(x - 0.4, 100.0 - most as f64), (x + 0.4, 100.0 - least as f64)];
        chart.draw_series(boards().map(|(x, _)| Rectangle::new(bar(x), color.mix(0.18).filled())))?;
        chart
            .draw_series(boards().map(|at| Circle::new(at, 4, color.filled())))?
            .label(tier.title())
            .legend(move |(x, y)| Circle::new((x + 10, y), 4, color.filled()));
    }
    let trend = placed().enumerate().map(|(index, (x, _))| {
        let near = &marks[index.saturating_sub(TREND_REACH)..marks.len().min(index + TREND_REACH + 1)];
        (x, near.iter().map(|mark| mark.1).sum::<f64>() / near.len() as f64)
    });
    chart
        .draw_series(LineSeries::new(trend, BRASS.stroke_width(2)))?
        .label(format!("Mean of {} boards", 2 * TREND_REACH + 1))
        .legend(|(x, y)| PathElement::new([(x, y), (x + 20, y)], BRASS.stroke_width(2)));
    chart.configure_series_labels().position(SeriesLabelPosition::UpperLeft).label_font(font(14)).draw()?;
    Ok(page.present()?)
}
