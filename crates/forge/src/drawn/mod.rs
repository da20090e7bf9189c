//! Pins and colours for outlines that an artist drew, which stay where they are.

mod ground;
mod seating;

pub use ground::{BOSS_RADIUS, boss_place};
use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Level, LevelLoader, Tier};
use pinbloom_core::rules::SLOTS;

use self::ground::Ground;
use self::seating::Seating;
use crate::rating::{self, Band, Build, Dice};
use crate::{Progress, colouring, finish, recoloured_as};

/// The seatings that are coloured.
const FINALISTS: usize = 6;
/// They share this many colourings, divided by their number of pins, since a larger board's take longer.
const EFFORT: usize = 480;
/// In the points of a colouring's miss: one that the pins alone cause, and how far luck may move it.
const MISSED_GEOMETRY: f32 = 25.0;
const LUCK: f32 = 4.0;

/// Where the artist wants a pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub at: Point,
    /// Without one, it may hold any brace that lies there.
    pub brace: Option<usize>,
}

/// What has to go before every brace can have a pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surplus {
    Brace(usize),
    Mark(usize),
}

/// A certified board, as near to its tier's band as the search came.
pub struct Fastened {
    pub level: Level,
    /// Where each mark's pin went.
    pub marked: Vec<Point>,
}

/// `outlines` are valid ones, lowest first, and there is at least one.
pub fn fasten(
    outlines: &[Vec<Point>],
    marks: &[Mark],
    tier: Tier,
    dice: &mut Dice,
    progress: &mut dyn FnMut(Progress),
) -> Result<Fastened, Surplus> {
    let band = Band::of(tier);
    let drafted = |seating: &Seating| {
        let pile =
            outlines.iter().enumerate().map(|(brace, outline)| (outline.clone(), seating.places_on(brace).collect()));
        let level = LevelLoader::validate(finish::of_pile(pile, tier)).ok()?;
        let misses =
            band.geometry_readings(&Build::of(level.puzzle())).iter().filter(|reading| !reading.within).count();
        Some((Fastened { level, marked: seating.places().take(marks.len()).collect() }, misses))
    };
    let seatings = seating::search(&Ground::new(outlines), marks, &band, dice)?;
    let finalists: Vec<(Fastened, usize)> = seatings.iter().filter_map(drafted).take(FINALISTS).collect();
    let fewest_misses = finalists.iter().map(|finalist| finalist.1).min();

    let mut best: Option<((usize, f32), Fastened)> = None;
    let attempts = (EFFORT / finalists.first().map_or(1, |(draft, _)| draft.level.places().len())) as u32;
    for (attempt, (draft, misses)) in (1..=attempts).zip(finalists.iter().cycle()) {
        progress(Progress { attempt, attempts });
        let geometry = draft.level.puzzle();
        let (puzzle, miss) = colouring::approach(geometry, &for_triples(&band, geometry.pins().len() / SLOTS), dice);
        let miss = miss + MISSED_GEOMETRY * *misses as f32;
        if best.as_ref().is_some_and(|((_, record), _)| miss > record + LUCK) {
            continue;
        }
        let standing = (band.misses(&rating::rate(&puzzle)).len(), miss);
        if best.as_ref().is_none_or(|(record, _)| standing < *record)
            && let Some(level) = recoloured_as(&draft.level, tier, &puzzle)
        {
            best = Some((standing, Fastened { level, marked: draft.marked.clone() }));
            if Some(standing.0) == fewest_misses {
                break;
            }
        }
    }
    best.map(|(_, fastened)| fastened).ok_or(Surplus::Brace(0))
}

/// The band with no more colours than there are triples.
fn for_triples(band: &Band, triples: usize) -> Band {
    const FEW: [[usize; 3]; 4] = [[1, 0, 0], [2, 0, 0], [2, 1, 0], [2, 1, 1]];
    let fitting = band.families.partition_point(|sizes| sizes.iter().sum::<usize>() <= triples);
    let families = if fitting > 0 { &band.families[..fitting] } else { &FEW[triples - 1..triples] };
    Band { families, ..band.clone() }
}
