//! Which effects a beat has, and when, from a turn's record of what was removed.

use std::collections::BTreeMap;

use maud::{Markup, html};
use pinbloom_words::say;

use super::names;
use super::particle::{Particle, Shape};
use crate::game::{Activation, Blast, Blight, Cascade, Cell, Clearing, Color, Grid, Objective, Removed};

/// From the last ghost starting to bloom until charms may fall through its cell.
const BLOOM_MILLIS: u32 = 260;
/// Ghosts bloom in ranks, this far apart.
const STAGGER_MILLIS: u32 = 130;
/// A long chain of specials is squeezed into this.
const LONGEST_CHAIN_MILLIS: u32 = 6 * STAGGER_MILLIS;

/// A flock's sparks shrink as it lands, so one charm in this many still sends a bright mote of its own.
const FLOCK_LEADER_EVERY: usize = 8;

/// Whether so many charms go at once that their starlight flies in flocks.
pub(super) fn is_crowd(clearing: &Clearing) -> bool {
    clearing.removed.len() > 18
}

#[derive(Clone, Debug, Default)]
pub struct MatchEffects {
    pub(super) particles: Vec<Particle>,
}

/// When each activation starts, and so when it reaches each charm.
pub(super) struct Schedule<'a> {
    clearing: &'a Clearing,
    /// When the first ghosts bloom.
    lead: u32,
    starts: Vec<u32>,
}

impl<'a> Schedule<'a> {
    pub fn new(clearing: &'a Clearing, lead: u32) -> Self {
        let mut schedule = Self { clearing, lead, starts: Vec::new() };
        for activation in &clearing.activations {
            let source = clearing.removed.iter().find(|removed| removed.cell == activation.origin);
            let start = source.filter(|_| activation.link > 0).map_or(lead, |removed| schedule.reaches(removed));
            schedule.starts.push(start);
        }
        schedule
    }

    pub fn reaches(&self, removed: &Removed) -> u32 {
        let Some((activation, start)) =
            removed.by.and_then(|by| self.clearing.activations.get(by).zip(self.starts.get(by)))
        else {
            return self.lead;
        };
        let pace = if activation.blast == Blast::PrismWave { 55 } else { 32 };
        let exact = start - self.lead + pace * activation.origin.distance(removed.cell);
        self.lead + exact.next_multiple_of(STAGGER_MILLIS).clamp(STAGGER_MILLIS, LONGEST_CHAIN_MILLIS)
    }

    /// When everything removed has bloomed.
    pub fn cleared(&self) -> u32 {
        self.clearing.removed.iter().map(|removed| self.reaches(removed)).max().unwrap_or(self.lead) + BLOOM_MILLIS
    }
}

fn callout(words: Markup, start: u32, end: u32) -> Particle {
    Particle { shape: Shape::Callout(words.into_string()), cell: Cell::CENTRE, color: None, start, end }
}

/// What is still going at `limit` is hurried to end there.
fn blast(&Activation { blast, origin, color, reach, .. }: &Activation, start: u32, limit: u32) -> Vec<Particle> {
    let part = |shape, wait: u32, millis: u32| Particle {
        shape,
        cell: origin,
        color,
        start: start + wait,
        end: limit.min(start + wait + millis),
    };
    match blast {
        Blast::RowBeam => vec![part(Shape::RowBeam, 0, 480)],
        Blast::ColumnBeam => vec![part(Shape::ColumnBeam, 0, 480)],
        Blast::Ring { radius } => vec![part(Shape::Ring { radius }, 0, 520)],
        Blast::PrismWave if color.is_none() => vec![part(Shape::Wave, 0, 700), part(Shape::Wave, 170, 700)],
        Blast::PrismWave => {
            reach.map(|to| part(Shape::Ray { to }, 0, 560)).chain([part(Shape::Wave, 0, 700)]).collect()
        }
    }
}

impl MatchEffects {
    /// The motes reach the score at `end`. `blight` is as it was before the cascade.
    pub(super) fn cascade(cascade: &Cascade, blight: &Blight, schedule: &Schedule, end: u32) -> Self {
        let (clearing, lead) = (&cascade.clearing, schedule.lead);
        let (mut particles, mut flocks) = (Vec::new(), BTreeMap::<u32, Vec<Removed>>::new());
        for (index, removed) in clearing.removed.iter().enumerate() {
            let (Removed { cell, charm, .. }, start) = (*removed, schedule.reaches(removed));
            let part = |shape, end| Particle { shape, cell, color: charm.color, start, end };
            if cascade.cleansed.contains(cell) {
                particles.push(part(Shape::Blight(blight[cell]), start + BLOOM_MILLIS));
                particles.push(part(Shape::Cleansing, start + 2 * BLOOM_MILLIS));
            }
            match charm.color {
                Some(_) if is_crowd(clearing) && index % FLOCK_LEADER_EVERY > 0 => {
                    flocks.entry(start).or_default().push(*removed)
                }
                Some(_) => particles.push(part(Shape::Mote { from: charm.id }, end)),
                None => {}
            }
        }
        for (start, charms) in flocks {
            particles.push(Particle { shape: Shape::Flock(charms), cell: Cell::CENTRE, color: None, start, end });
        }
        for (activation, &start) in clearing.activations.iter().zip(&schedule.starts) {
            particles.extend(blast(activation, start, end));
        }
        let cell = { clearing.recognised }.nth(clearing.recognised.size() / 2).unwrap_or(Cell::CENTRE);
        particles.push(Particle { shape: Shape::Points(cascade.points), cell, color: None, start: lead, end });
        let chain = || (cascade.depth >= 3).then(|| say!("starbloom.callout.chain", length = cascade.depth));
        let words = clearing.combination.map(names::combination).or_else(chain);
        particles.extend(words.map(|words| callout(html! { (words) }, lead, end)));
        Self { particles }
    }

    /// Starlight from the board for each move to spare.
    pub fn bonus(grid: &Grid, spare_moves: u32, points: u32, end: u32) -> Self {
        let cells: Vec<Cell> = Cell::all().collect();
        let motes = (0..spare_moves.min(14)).map(|spark| {
            let cell = cells[(spark as usize * 11 + 8) % cells.len()];
            let shape = Shape::Mote { from: grid[cell].id };
            Particle { shape, cell, color: Some(Color::Marigold), start: spark % 3 * STAGGER_MILLIS, end }
        });
        let words = html! {
            (say!("starbloom.callout.spare", count = spare_moves))
            small { (names::amount(Objective::Score(points), points)) }
        };
        Self { particles: motes.chain([callout(words, 0, end)]).collect() }
    }

    pub fn notice(words: &str, millis: u32) -> Self {
        Self { particles: vec![callout(html! { (words) }, 0, millis)] }
    }
}
