//! Makes certified, in-band boards from an automaton's plates and poses.
//!
//! A seed gives the same board on every platform: choices come from 32-bit draws, and floats meet
//! only exactly rounded arithmetic and `libm`.

mod aim;
mod anneal;
mod colouring;
mod composition;
pub mod drawn;
mod finish;
mod fit;
mod layout;
mod pinning;
mod pose;
pub mod rating;
mod shape;
mod sketch;
pub mod traces;

use std::fmt;

pub use aim::Aim;
pub use finish::blemishes;
pub use fit::{Fitted, fit};
use pinbloom_art::Automaton;
use pinbloom_core::level::{Level, LevelFile, LevelLoader, Tier};
use pinbloom_core::rules::Puzzle;
pub use pose::{Part, Pose};

use crate::layout::Layout;
use crate::rating::{Band, Build, Dice};

/// The layouts that [`forge`] tries, and the fresh starts that [`recolour`] makes, before giving up.
pub const ATTEMPTS: u32 = 100;
/// A pose keeps its turn for a few attempts, or the easiest pose would make most boards.
const ATTEMPTS_PER_POSE: u32 = 6;
const COLOURINGS_PER_LAYOUT: u32 = 3;
/// How handsome a pose's first layout must be, and how much less each later one.
const FLAWS_PER_PIN: f32 = 2.6;
const LENIENCE: f32 = 0.3;
/// The attempts that vary a picture's seats, and how far through the search they begin.
const VARIATIONS: u32 = 3;
const VARYING: f32 = 0.3;

/// Reported as each attempt begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Counted from 1.
    pub attempt: u32,
    /// Most searches end long before this.
    pub attempts: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForgeError {
    /// The poses or the board can never suit the tier, and why.
    Unsuitable(String),
    OutOfReach(Tier),
}

impl fmt::Display for ForgeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unsuitable(cause) => f.write_str(cause),
            Self::OutOfReach(tier) => write!(f, "no board reached the {} band in {ATTEMPTS} attempts", tier.title()),
        }
    }
}

impl std::error::Error for ForgeError {}

/// Makes a board of the automaton `name`, with the id `<name>-<tier>-<seed>`.
pub fn forge(
    name: &str,
    automaton: &Automaton,
    poses: &[Pose],
    aim: Aim,
    seed: u64,
    mut progress: impl FnMut(Progress),
) -> Result<Level, ForgeError> {
    let (tier, band) = (aim.tier, aim.band()?);
    let mut dice = Dice::new(seed, tier as u64);
    let poses = sketch::turns(automaton, poses, tier, &mut dice)?;
    let id = format!("{name}-{}-{seed}", tier.name());
    for attempt in 0..ATTEMPTS {
        progress(Progress { attempt: attempt + 1, attempts: ATTEMPTS });
        let pose = poses[(attempt / ATTEMPTS_PER_POSE) as usize % poses.len()];
        let Some(layout) = lay_out(automaton, pose, tier, &band, attempt, &mut dice) else { continue };
        let draft = finish::draft(&layout, &id, &format!("{} {seed}", automaton.title), name, tier);
        let level = LevelLoader::validate(draft).map_err(|error| ForgeError::Unsuitable(error.to_string()))?;
        if blemishes(&level).is_empty()
            && let Some(level) = (0..COLOURINGS_PER_LAYOUT).find_map(|_| coloured(&level, tier, &band, &mut dice))
        {
            return Ok(level);
        }
    }
    Err(ForgeError::OutOfReach(tier))
}

/// Variations on a picture's seats come first, and then the seats themselves, which are known to colour well. A pose
/// without seats is searched from nothing.
fn lay_out(
    automaton: &Automaton,
    pose: &Pose,
    tier: Tier,
    band: &Band,
    attempt: u32,
    dice: &mut Dice,
) -> Option<Layout> {
    let (mut layout, from) = match sketch::seated(automaton, pose, tier, band, dice) {
        Some(layout) if attempt >= VARIATIONS => return Some(layout),
        Some(layout) => (layout, VARYING),
        None => (sketch::scattered(automaton, pose, tier, band, dice)?, 0.0),
    };
    let standard = FLAWS_PER_PIN * layout.stiffness
        + LENIENCE * (attempt % ATTEMPTS_PER_POSE + attempt / ATTEMPTS_PER_POSE) as f32;
    let settled = anneal::settle(&mut layout, band, from, dice)?;
    (settled.flaws_per_pin <= standard).then_some(settled.layout)
}

/// Finds colours and trays that put a board in a tier's band. Its braces, pins and ids stay.
pub fn recolour(level: &Level, aim: Aim, seed: u64, mut progress: impl FnMut(Progress)) -> Result<Level, ForgeError> {
    let (tier, band) = (aim.tier, aim.band()?);
    let readings = band.geometry_readings(&Build::of(level.puzzle()));
    let misses: Vec<String> = readings.iter().filter(|reading| !reading.within).map(ToString::to_string).collect();
    if !misses.is_empty() {
        let cause = format!("colours alone cannot make this a {} board. {}", tier.title(), misses.join("; "));
        return Err(ForgeError::Unsuitable(cause));
    }
    let mut dice = Dice::new(seed, tier as u64);
    let attempt = |attempt| {
        progress(Progress { attempt, attempts: ATTEMPTS });
        coloured(level, tier, &band, &mut dice)
    };
    (1..=ATTEMPTS).find_map(attempt).ok_or(ForgeError::OutOfReach(tier))
}

/// The same board under another id and title, which its certificate does not depend on.
pub fn renamed(level: &Level, id: &str, title: &str) -> Result<Level, pinbloom_core::level::LevelError> {
    LevelLoader::validate(LevelFile { id: id.into(), title: title.into(), ..level.file().clone() })
}

fn coloured(level: &Level, tier: Tier, band: &Band, dice: &mut Dice) -> Option<Level> {
    recoloured_as(level, tier, &colouring::search(level.puzzle(), band, dice)?)
}

/// Certified.
fn recoloured_as(level: &Level, tier: Tier, puzzle: &Puzzle) -> Option<Level> {
    let mut file = LevelFile { tier, trays: puzzle.families().to_vec(), ..level.file().clone() };
    for (pin, rule) in file.pins.iter_mut().zip(puzzle.pins()) {
        pin.color = rule.color;
    }
    LevelLoader::validate(LevelLoader::validate(file).ok()?.certified().ok()?).ok()
}
