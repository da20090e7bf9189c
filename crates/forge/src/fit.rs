//! The slow search that a picture needs once: small moves of its plates, and seats for its pins that colour well.

use pinbloom_art::Automaton;
use pinbloom_core::level::{Level, LevelLoader};

use super::anneal::{self, Settled};
use super::layout::Layout;
use super::rating::{Band, Dice};
use super::{Aim, ForgeError, Part, Pose, blemishes, coloured, finish, sketch};

/// How far through the search a second try at a layout begins.
const RETRY: f32 = 0.2;
/// The layouts kept for each round of colouring, and the colourings that each then gets.
const HEATS: [(usize, u32); 3] = [(14, 4), (5, 8), (FINALISTS, 12)];
const FINALISTS: usize = 2;
/// The flaws a pin that are worth taking on for colourings that succeed e times as often.
const WORTH_OF_DEPTH: f32 = 0.7;

/// A picture with seats, and a board made of them.
pub struct Fitted {
    pub pose: Pose,
    pub level: Level,
    pub flaws_per_pin: f32,
    /// The share of colourings that reached the band.
    pub ease: f32,
}

struct Candidate {
    settled: Settled,
    level: Level,
    tries: u32,
    successes: u32,
}

impl Candidate {
    fn ease(&self) -> f32 {
        (self.successes as f32 + 0.05) / (self.tries as f32 + 1.0)
    }

    fn cost(&self) -> f32 {
        self.settled.flaws_per_pin - WORTH_OF_DEPTH * libm::logf(self.ease().min(0.3))
    }
}

/// Seats the pins of a picture for the automaton `name`, choosing among so many `searches`.
pub fn fit(
    name: &str,
    automaton: &Automaton,
    pose: &Pose,
    aim: Aim,
    searches: u32,
    seed: u64,
) -> Result<Fitted, ForgeError> {
    let (tier, band) = (aim.tier, aim.band()?);
    let unsuitable = |cause: &str| ForgeError::Unsuitable(format!("the pose \"{}\" {cause}", pose.name));
    if !pose.is_picture_for(tier) {
        return Err(unsuitable(&format!("is no picture for {}", tier.title())));
    }
    let mut dice = Dice::new(seed, tier as u64);
    let candidate = |settled: Settled| {
        let level = LevelLoader::validate(finish::draft(&settled.layout, name, &pose.name, name, tier)).ok()?;
        blemishes(&level).is_empty().then_some(Candidate { settled, level, tries: 0, successes: 0 })
    };
    let mut field: Vec<Candidate> = Vec::new();
    let mut unsettled = None;
    for _ in 0..searches {
        let known = (!field.is_empty() && dice.chance(0.4)).then(|| &field[dice.below(field.len().min(4))]);
        let retry = known.map(|known| known.settled.layout.clone()).or(unsettled.take().filter(|_| dice.chance(0.6)));
        let from = if retry.is_some() { RETRY } else { 0.0 };
        let Some(mut layout) = retry.or_else(|| sketch::scattered(automaton, pose, tier, &band, &mut dice)) else {
            continue;
        };
        match anneal::settle(&mut layout, &band, from, &mut dice).and_then(candidate) {
            Some(found) => keep(&mut field, found),
            None => unsettled = Some(layout),
        }
    }
    if field.is_empty() {
        return Err(unsuitable("has no room for its pins"));
    }
    let best = easiest(field, &band, &mut dice).ok_or_else(|| unsuitable("has no colouring in the band"))?;
    Ok(Fitted {
        pose: as_pose(pose, &best.settled.layout),
        flaws_per_pin: best.settled.flaws_per_pin,
        ease: best.ease(),
        level: best.level,
    })
}

/// The field stays handsomest first, with one layout for each puzzle.
fn keep(field: &mut Vec<Candidate>, found: Candidate) {
    let shape = |candidate: &Candidate| {
        let mut pins: Vec<(usize, Vec<usize>)> =
            candidate.level.puzzle().pins().iter().map(|pin| (pin.brace, pin.under.iter().collect())).collect();
        pins.sort();
        pins
    };
    field.push(found);
    field.sort_by(|a, b| a.settled.flaws_per_pin.total_cmp(&b.settled.flaws_per_pin));
    let mut seen = std::collections::BTreeSet::new();
    field.retain(|candidate| seen.insert(shape(candidate)));
}

fn easiest(mut field: Vec<Candidate>, band: &Band, dice: &mut Dice) -> Option<Candidate> {
    for (kept, colourings) in HEATS {
        let mut promising = 0;
        for (rank, candidate) in field.iter_mut().enumerate() {
            // Plainer layouts get their turn while too few have coloured.
            if rank >= kept && promising >= FINALISTS {
                break;
            }
            for _ in 0..colourings {
                candidate.tries += 1;
                if let Some(level) = coloured(&candidate.level, candidate.level.file().tier, band, dice) {
                    (candidate.level, candidate.successes) = (level, candidate.successes + 1);
                }
                if candidate.successes >= colourings / 2 {
                    break;
                }
            }
            promising += usize::from(candidate.successes > 0);
        }
        field.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
    }
    field.into_iter().find(|candidate| candidate.successes > 0)
}

fn as_pose(pose: &Pose, layout: &Layout) -> Pose {
    // A pair is two pieces, of which the first stands for both.
    let parts: Vec<Option<&Part>> =
        pose.parts.iter().flat_map(|part| [Some(part), None].into_iter().take(part.braces())).collect();
    let part = |&piece: &usize| {
        let pegs = layout.pegs.iter().filter(|peg| peg.owner == piece);
        let seats = pegs.map(|peg| [peg.at.x, peg.at.y]).collect();
        Some(Part { placement: layout.pieces[piece].placement, seats, ..parts[piece]?.clone() })
    };
    Pose { parts: layout.stack.iter().filter_map(part).collect(), ..pose.clone() }
}
