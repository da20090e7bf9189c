//! Ghosts, motes, beams, rings and waves, built from a turn's record of what was removed.

use maud::{Markup, html};
use pinbloom_words::say;

use super::board::place;
use super::{art, names};
use crate::game::{Activation, Blast, Cascade, Cell, Clearing, Color, Grid, Objective, Removed};
use crate::input::Offset;

/// From the last ghost starting to bloom until charms may fall through its cell.
const BLOOM_MILLIS: u32 = 260;
/// Ghosts bloom in ranks, this far apart.
const STAGGER_MILLIS: u32 = 130;
/// A long chain of specials is squeezed into this.
const LONGEST_CHAIN_MILLIS: u32 = 6 * STAGGER_MILLIS;

/// One volley of transient effects. Its markup plays by itself, and the page removes it when it ends.
#[derive(Clone, Debug)]
pub struct MatchEffects {
    pub markup: Markup,
    /// How long until everything removed has bloomed.
    pub clear_millis: u32,
}

/// When each activation starts, and so when it reaches each charm.
struct Schedule<'a> {
    clearing: &'a Clearing,
    starts: Vec<u32>,
}

impl<'a> Schedule<'a> {
    fn new(clearing: &'a Clearing) -> Self {
        let mut schedule = Self { clearing, starts: Vec::new() };
        for activation in &clearing.activations {
            let source = clearing.removed.iter().find(|removed| removed.cell == activation.origin);
            let start = source.filter(|_| activation.link > 0).map_or(0, |removed| schedule.reaches(removed));
            schedule.starts.push(start);
        }
        schedule
    }

    fn reaches(&self, removed: &Removed) -> u32 {
        let Some((activation, start)) =
            removed.by.and_then(|by| self.clearing.activations.get(by).zip(self.starts.get(by)))
        else {
            return 0;
        };
        let pace = if activation.blast == Blast::PrismWave { 55 } else { 32 };
        let exact = start + pace * activation.origin.distance(removed.cell);
        exact.next_multiple_of(STAGGER_MILLIS).clamp(STAGGER_MILLIS, LONGEST_CHAIN_MILLIS)
    }
}

fn tint(color: Option<Color>) -> &'static str {
    color.map_or("prism", Color::name)
}

fn volley(lifetime: u32, contents: &Markup) -> Markup {
    html! { .volley style={ "--life:" (lifetime) "ms" } { (contents) } }
}

/// Motes scatter by their charm's id, so the same turn always looks the same. All land as the volley ends.
fn motes(cell: Cell, id: u32, color: Color, count: u32, delay: u32) -> Markup {
    const SCATTER: [(i32, i32); 7] = [(-46, -30), (40, 34), (8, -54), (-38, 38), (52, -18), (-54, 4), (14, 50)];
    html! {
        @for index in 0..count {
            @let (x, y) = SCATTER[((id + index) % 7) as usize];
            i.mote.(color.name()) data-from=(id) style={
                (place(cell)) ";--x:" (x) "%;--y:" (y) "%;--wait:" (delay) "ms"
            } {}
        }
    }
}

fn ray(from: Cell, to: Cell, color: Option<Color>, start: u32) -> Markup {
    let Offset { x, y } = Offset::between(from, to);
    let (x, y) = (x as f32, y as f32);
    let (length, angle) = (x.hypot(y) as i32, y.atan2(x).to_degrees() as i32);
    html! {
        i.ray.(tint(color)) style={ (place(from)) ";--length:" (length) ";--angle:" (angle) "deg;--wait:" (start) "ms" } {}
    }
}

fn blast(&Activation { blast, origin, color, reach, .. }: &Activation, start: u32) -> Markup {
    let style = format!("{};--wait:{start}ms", place(origin));
    html! {
        @match blast {
            Blast::RowBeam => i.beam.across.(tint(color)) style=(style) {},
            Blast::ColumnBeam => i.beam.down.(tint(color)) style=(style) {},
            Blast::Ring { radius } => i.ring.(tint(color)) style={ (style) ";--span:" (radius * 2 + 1) } {},
            Blast::PrismWave => {
                i.wave style=(style) {}
                @if color.is_some() {
                    @for target in reach { (ray(origin, target, color, start)) }
                } @else {
                    i.wave style={ (place(origin)) ";--wait:" (start + 170) "ms" } {}
                }
            },
        }
    }
}

impl MatchEffects {
    /// The motes reach the score just as the refill, which takes `fall_millis`, has landed.
    pub fn cascade(cascade: &Cascade, fall_millis: u32) -> Self {
        let clearing = &cascade.clearing;
        let schedule = Schedule::new(clearing);
        let clear_millis =
            clearing.removed.iter().map(|removed| schedule.reaches(removed)).max().unwrap_or(0) + BLOOM_MILLIS;
        let arrival = clear_millis + fall_millis;
        // Each mote is a layer to composite, so a large clearing gives each charm fewer.
        let motes_each = (48 / clearing.removed.len().max(1) as u32).clamp(1, 3);
        let centre = { clearing.recognised }.nth(clearing.recognised.size() / 2).unwrap_or(Cell::CENTRE);
        let contents = html! {
            @for cell in cascade.cleansed { i.cleansing style=(place(cell)) {} }
            @for removed in &clearing.removed {
                @let Removed { cell, charm, .. } = *removed;
                @let delay = schedule.reaches(removed);
                i.ghost.(art::face(charm)) data-from=(charm.id) style={ (place(cell)) ";--wait:" (delay) "ms" } {}
                @if let Some(color) = charm.color { (motes(cell, charm.id, color, motes_each, delay)) }
            }
            @for (activation, &start) in clearing.activations.iter().zip(&schedule.starts) { (blast(activation, start)) }
            b.points style=(place(centre)) { (cascade.points) }
            @if let Some(combination) = clearing.combination {
                b.callout { (names::combination(combination)) }
            } @else if cascade.depth >= 3 {
                b.callout { (say!("starbloom.callout.chain", length = cascade.depth)) }
            }
        };
        Self { markup: volley(arrival, &contents), clear_millis }
    }

    /// A spark from the board for each move to spare.
    pub fn bonus(grid: &Grid, spare_moves: u32, points: u32, millis: u32) -> Self {
        let cells: Vec<Cell> = Cell::all().collect();
        let contents = html! {
            @for spark in 0..spare_moves.min(14) {
                @let cell = cells[(spark as usize * 11 + 8) % cells.len()];
                (motes(cell, grid[cell].id, Color::Marigold, 3, spark % 3 * STAGGER_MILLIS))
            }
            b.callout {
                (say!("starbloom.callout.spare", count = spare_moves))
                small { (names::amount(Objective::Score(points), points)) }
            }
        };
        Self { markup: volley(millis, &contents), clear_millis: 0 }
    }

    pub fn notice(words: &str, millis: u32) -> Self {
        Self { markup: volley(millis, &html! { b.callout { (words) } }), clear_millis: 0 }
    }
}
