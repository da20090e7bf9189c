//! Searches plates and pins together, since pins fitted to a fixed arrangement leave too few covered.

use pinbloom_core::geometry::Point;
use pinbloom_core::rules::BraceSet;

use super::layout::{AXIS, Layout};
use super::{composition, pinning};
use crate::rating::{Band, Dice};

const STEPS_PER_PIN: usize = 1_800;
/// At the first step and at the last.
const TEMPERATURE: [f32; 2] = [4.2, 0.2];
const FAULT_WEIGHT: [f32; 2] = [0.8, 6.0];
const LAST_FAULT: f32 = 2.5;
/// A layout with this many faults so far through the search seldom mends, and is abandoned.
const HOPELESS: [(f32, f32); 3] = [(0.3, 90.0), (0.45, 50.0), (0.65, 22.0)];
/// What is met this early is still the layout that the search was given.
const FORGETTING: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// What must be gone by the end, roughly in field units of overlap.
    pub faults: f32,
    /// What is merely less handsome.
    pub flaws: f32,
}

impl Cost {
    fn weighed(self, fault_weight: f32) -> f32 {
        // The last hair of overlap costs most, or it would stay for the sake of looks.
        (self.faults + (LAST_FAULT * self.faults).min(LAST_FAULT)) * fault_weight + self.flaws
    }
}

#[derive(Clone, Copy, Default)]
struct Score {
    plates: Cost,
    pins: Cost,
}

impl Score {
    fn total(self) -> Cost {
        Cost { faults: self.plates.faults + self.pins.faults, flaws: self.plates.flaws + self.pins.flaws }
    }
}

enum Change {
    Pins,
    Plates,
}

/// A faultless layout.
#[derive(Clone)]
pub struct Settled {
    pub layout: Layout,
    pub flaws_per_pin: f32,
}

/// The handsomest faultless layout met while the search cools. It begins `from` a share of the way through, so the
/// later it begins, the more it keeps of `layout`; and it leaves there the last one met.
pub fn settle(layout: &mut Layout, band: &Band, from: f32, dice: &mut Dice) -> Option<Settled> {
    let mut score = Score { plates: composition::cost(layout), pins: pinning::cost(layout, band) };
    score.pins.flaws += pinning::fastening_flaws(layout);
    let mut trial = layout.clone();
    let (mut best, mut flaws_to_beat) = (None, f32::MAX);
    let steps = STEPS_PER_PIN * layout.pegs.len();
    let per_step = |[first, last]: [f32; 2]| libm::powf(last / first, 1.0 / steps as f32);
    let (cooling, hardening) = (per_step(TEMPERATURE), per_step(FAULT_WEIGHT));
    let (mut temperature, mut weight) = (TEMPERATURE[0], FAULT_WEIGHT[0]);
    for step in 0..steps {
        (temperature, weight) = (temperature * cooling, weight * hardening);
        let progress = step as f32 / steps as f32;
        if progress < from {
            continue;
        }
        if HOPELESS.iter().any(|&(past, faults)| progress > past && score.total().faults > faults) {
            break;
        }
        trial.copy(layout);
        let Some(change) = change(&mut trial, 1.0 - 0.75 * progress, dice) else { continue };

        // Drawing the limit first lets most changes be refused before the dearer costs are known.
        let limit = score.total().weighed(weight) - temperature * libm::logf(1.0 - dice.fraction());
        let mut next = Score { plates: score.plates, pins: pinning::cost(&trial, band) };
        if let Change::Plates = change {
            next.plates = composition::cost(&trial);
        }
        if next.total().weighed(weight) > limit {
            continue;
        }
        next.pins.flaws += pinning::fastening_flaws(&trial);
        let total = next.total();
        if total.weighed(weight) <= limit {
            std::mem::swap(layout, &mut trial);
            score = next;
            if total.faults == 0.0 && total.flaws < flaws_to_beat && progress > from + FORGETTING {
                (best, flaws_to_beat) = (Some(layout.clone()), total.flaws);
            }
        }
    }
    best.map(|best| Settled { flaws_per_pin: flaws_to_beat / best.pegs.len() as f32, layout: best })
}

/// Makes one random change, no larger than `boldness` allows; `None` if it came to nothing.
fn change(layout: &mut Layout, boldness: f32, dice: &mut Dice) -> Option<Change> {
    match dice.below(100) {
        0..50 => nudge_pin(layout, boldness, dice),
        50..58 => hand_pin_over(layout, dice),
        58..70 => reseat_pins(layout, dice),
        70..99 => nudge_plate(layout, boldness, dice),
        _ => {
            let count = layout.pieces.len();
            layout.restack(dice.below(count), Some(dice.below(count + 1)).filter(|&piece| piece < count));
            Some(Change::Plates)
        }
    }
}

fn nudge_pin(layout: &mut Layout, boldness: f32, dice: &mut Dice) -> Option<Change> {
    let count = layout.pegs.len();
    let peg = layout.unpin(dice.below(count));
    let reach = if dice.chance(0.15) { 45.0 } else { 12.0 * boldness };
    let mut step = Point::new(dice.wobble(reach) as i32, dice.wobble(reach) as i32);
    if layout.is_centred(peg.owner) && peg.at.x == AXIS {
        step.x = 0;
    }
    layout.pin(peg.at + step, peg.owner);
    (step != Point::default() && layout.pegs.len() == count).then_some(Change::Pins)
}

/// Gives a pin to another brace that lies at the same place.
fn hand_pin_over(layout: &mut Layout, dice: &mut Dice) -> Option<Change> {
    let count = layout.pegs.len();
    let peg = layout.unpin(dice.below(count));
    let takers = BraceSet::below(layout.pieces.len()).without(peg.owner).filter(|piece| peg.depths[piece] > 4.0);
    layout.pin(peg.at, dice.member(takers)?);
    (layout.pegs.len() == count).then_some(Change::Pins)
}

/// Taking two at once lets a mirrored pair and two pins on the axis trade places.
fn reseat_pins(layout: &mut Layout, dice: &mut Dice) -> Option<Change> {
    let count = layout.pegs.len();
    for _ in 0..1 + usize::from(dice.chance(0.25)) {
        layout.unpin(dice.below(layout.pegs.len()));
    }
    layout.pin_up_to(count, dice).then_some(Change::Pins)
}

fn nudge_plate(layout: &mut Layout, boldness: f32, dice: &mut Dice) -> Option<Change> {
    let piece = dice.below(layout.pieces.len());
    let mut placement = layout.pieces[piece].placement;
    let sideways = if layout.is_centred(piece) { 0.0 } else { boldness };
    if dice.chance(0.6) {
        placement.at[0] += dice.wobble(9.0 * sideways);
        placement.at[1] += dice.wobble(9.0 * boldness);
    }
    if dice.chance(0.4) {
        placement.turn += dice.wobble(9.0 * sideways);
    }
    for scale in &mut placement.scale {
        if dice.chance(0.4) {
            *scale *= 1.0 + dice.wobble(0.12 * boldness);
        }
    }
    let placement = placement.rounded();
    (placement != layout.pieces[piece].placement).then(|| {
        layout.place(piece, placement);
        Change::Plates
    })
}
