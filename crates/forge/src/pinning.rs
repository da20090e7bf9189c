//! What it costs for the pins to sit where they do. Distances are in field units.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::EDGE_CLEARANCE;
use pinbloom_core::rules::{BraceSet, PinSet};

use super::anneal::Cost;
use super::layout::{Layout, MAX_PIECES, crush};
use crate::rating::Band;

pub const MOST_PINS: usize = 4;
/// A free pin is drawn with radius 18, so it needs more of its own brace than validity asks.
const SEAT: f32 = 18.0;
/// A pin this far in looks to be on its plate's spine.
const SPINE: f32 = 32.0;
const CLEARANCE: f32 = EDGE_CLEARANCE as f32 + 0.5;
const EASY_CLEARANCE: f32 = 21.0;
/// A tip farther than this from every pin looks unfastened.
const TIP_REACH: f32 = 45.0;
pub const ROD_ROOM: f32 = 27.0;
const EASY_RIB: f32 = 115.0;
/// How far an eye keeps from a pin's centre, and from a plate over it.
const EYE_ROOM: f32 = 27.0;
const BROW_ROOM: f32 = 8.0;

/// Spacing, seating and covering: all that decides whether the board is valid and fits its band.
pub fn cost(layout: &Layout, band: &Band) -> Cost {
    let mut cost = Cost::default();
    let mut held = [0_usize; MAX_PIECES];
    let mut over = [BraceSet::EMPTY; MAX_PIECES];
    let mut covered = 0;
    for (index, peg) in layout.pegs.iter().enumerate() {
        cost.faults += crush(peg.at, &layout.pegs[..index]) as f32;
        let seat = peg.depths[peg.owner];
        cost.faults += (SEAT - seat).max(0.0);
        cost.flaws += off_spine(seat);
        let mut under = BraceSet::EMPTY;
        for higher in layout.pieces[peg.owner].above.iter() {
            let depth = peg.depths[higher];
            cost.faults += (CLEARANCE - depth.abs()).max(0.0);
            cost.flaws += near_higher_edge(depth);
            if depth > 0.0 {
                under = under.with(higher);
            }
        }
        cost.faults += 20.0 * under.len().saturating_sub(Band::DEEPEST) as f32;
        covered += usize::from(!under.is_empty());
        held[peg.owner] += 1;
        over[peg.owner] = over[peg.owner] | under;
    }

    let mut chains = [0; MAX_PIECES];
    for &piece in layout.stack.iter().rev() {
        cost.faults += 30.0 * outside(held[piece], layout.pieces[piece].shape.least_pins, MOST_PINS);
        chains[piece] = 1 + over[piece].iter().map(|higher| chains[higher]).max().unwrap_or(0);
    }
    let layers = chains.into_iter().max().unwrap_or(0);
    cost.faults += 34.0 * outside(layers, *band.layers.start(), *band.layers.end());

    let pins = layout.pegs.len();
    let (least, ideal) = cover_wanted(pins, band);
    cost.faults += 22.0 * outside(covered, least, pins * 3 / 5);
    cost.flaws += covered.abs_diff(ideal) as f32;
    cost
}

/// The fewest pins that should start covered, and the best number. Where trays are shared, the more that is covered
/// the longer the choices last. A first board may be more open.
pub fn cover_wanted(pins: usize, band: &Band) -> (usize, usize) {
    if band.longest_lag.is_some() { ((pins * 2).div_ceil(5), pins * 3 / 5) } else { (2, pins / 3) }
}

/// Of a pin so deep in its own brace.
pub fn off_spine(depth: f32) -> f32 {
    (SPINE - depth).max(0.0) * (SPINE - depth) / 110.0
}

/// Of a pin so deep in a higher brace.
pub fn near_higher_edge(depth: f32) -> f32 {
    0.12 * (EASY_CLEARANCE - depth.abs()).max(0.0)
}

pub fn loose_tip(tip: Point, pins: impl Iterator<Item = Point>) -> f32 {
    let nearest = pins.map(|at| (at - tip).length_squared()).min().unwrap_or(0);
    let overhang = ((nearest as f32).sqrt() - TIP_REACH).max(0.0);
    overhang * (0.02 + overhang / 2_600.0)
}

/// Whether each brace looks held down, and has short rods with a clear run. Dearer to work out.
pub fn fastening_flaws(layout: &Layout) -> f32 {
    let pegs = &layout.pegs;
    let mut held = [PinSet::EMPTY; MAX_PIECES];
    for (index, peg) in pegs.iter().enumerate() {
        held[peg.owner] = held[peg.owner].with(index);
    }
    let mut flaws = 0.0;
    for (index, (piece, role)) in layout.pieces.iter().zip(layout.roles.iter()).enumerate() {
        let copies = match role.twin {
            Some(twin) if twin < index => continue,
            Some(twin) if twin > index => 2.0,
            _ => 1.0,
        };
        let Some(first) = held[index].first() else { continue };
        for &eye in &piece.shape.eyes {
            let crowding = pegs.iter().map(|peg| EYE_ROOM - ((peg.at - eye).length_squared() as f32).sqrt());
            let hiding = piece.above.iter().map(|higher| BROW_ROOM + layout.pieces[higher].shape.depth(eye));
            flaws += copies * crowding.chain(hiding).map(|by| by.clamp(0.0, EYE_ROOM)).sum::<f32>();
        }
        for tip in role.tips.map(|tip| piece.shape.outline[tip]) {
            flaws += copies * loose_tip(tip, held[index].iter().map(|peg| pegs[peg].at));
        }
        // The same shortest tree as the view draws, but straight: routing every bend is too slow here.
        let mut joined = PinSet::EMPTY.with(first);
        loop {
            let links = joined.iter().flat_map(|from| (held[index] - joined).iter().map(move |to| (from, to)));
            let Some((from, to)) = links.min_by_key(|&(from, to)| (pegs[to].at - pegs[from].at).length_squared())
            else {
                break;
            };
            joined = joined.with(to);
            let (from, to) = (pegs[from].at, pegs[to].at);
            let off_plate = (12.0 - piece.shape.depth((from + to).scaled(1, 2))).max(0.0);
            let others = pegs.iter().filter(|peg| peg.owner != index).map(|peg| (peg.at, ROD_ROOM));
            let eyes = piece.shape.eyes.iter().map(|&eye| (eye, EYE_ROOM / 2.0));
            flaws += copies * (0.3 * off_plate + rod_flaws(from, to, others.chain(eyes)));
        }
    }
    flaws
}

/// Each obstacle comes with the room that it needs.
pub fn rod_flaws(from: Point, to: Point, obstacles: impl Iterator<Item = (Point, f32)>) -> f32 {
    let span = to - from;
    let length = (span.length_squared().max(1) as f32).sqrt();
    let mut flaws = 0.03 * (length - EASY_RIB).max(0.0);
    for (offset, room) in obstacles.map(|(at, room)| (at - from, room)) {
        let aside = span.cross(offset).abs() as f32;
        if aside < room * length && (0..span.length_squared()).contains(&span.dot(offset)) {
            flaws += 4.3 * (1.0 - aside / length / room);
        }
    }
    flaws
}

pub fn outside(value: usize, least: usize, most: usize) -> f32 {
    (least.saturating_sub(value) + value.saturating_sub(most)) as f32
}
