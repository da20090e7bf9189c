//! Anneals pins over a fixed pile. Only spacing and a pin for each brace are musts; the band is a wish.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{MAX_BRACES, PIN_SPACING};
use pinbloom_core::rules::{BraceSet, MAX_PINS, SLOTS};

use super::ground::{Ground, REACH, Seat};
use super::{Mark, Surplus};
use crate::anneal::Cost;
use crate::pinning::{MOST_PINS, ROD_ROOM, cover_wanted, loose_tip, outside, rod_flaws};
use crate::rating::{Band, Dice};

const STEPS_PER_PIN: usize = 1_200;
/// At the first step and at the last.
const TEMPERATURE: [f32; 2] = [14.0, 0.4];
const FAULT_WEIGHT: [f32; 2] = [0.25, 12.0];
/// As many units of overlap as a brace with no pin counts for.
const BARE: f32 = 70.0;
/// A pin leaves its mark only if it must.
const UNMARKED: f32 = 30.0;
/// The last unit of overlap costs this many, or it would stay for the sake of a mark.
const TOUCHING: u32 = 8;
const CARELESS: f32 = 0.12;
const RETRIES: usize = 3;

/// The first pins are the marks', in their order.
#[derive(Clone)]
pub struct Seating {
    seats: Vec<Seat>,
    cost: Cost,
}

impl Seating {
    pub fn places(&self) -> impl Iterator<Item = Point> {
        self.seats.iter().map(|seat| seat.at)
    }

    pub fn places_on(&self, brace: usize) -> impl Iterator<Item = Point> {
        self.seats.iter().filter(move |seat| seat.brace == brace).map(|seat| seat.at)
    }

    fn is_sound(&self) -> bool {
        self.cost.faults == 0.0
    }
}

/// Sound seatings, the best first.
pub fn search(ground: &Ground, marks: &[Mark], band: &Band, dice: &mut Dice) -> Result<Vec<Seating>, Surplus> {
    if let Some(brace) = ground.seats.iter().rposition(Vec::is_empty) {
        return Err(Surplus::Brace(brace));
    }
    let covered = |seats: &Vec<Seat>| seats.iter().copied().filter(|seat| !seat.under.is_empty()).collect();
    let search = Search {
        ground,
        marks,
        band,
        covered: ground.seats.iter().map(covered).collect(),
        options: marks.iter().map(|&mark| ground.seats_for(mark)).collect(),
    };
    if let Some(mark) = search.options.iter().position(Vec::is_empty) {
        return Err(Surplus::Mark(mark));
    }
    let braces = ground.shapes.len();
    let least = marks.len().max(braces).next_multiple_of(SLOTS);
    // Beside an artist's pins go only those that the braces and the count need.
    let most = if marks.is_empty() {
        (*band.pins.end()).min((MOST_PINS + 2) * braces)
    } else {
        MAX_PINS.min(marks.len() + braces + 2)
    };
    let (mut found, mut failed) = (Vec::new(), None);
    for count in (least..=most.max(least)).step_by(SLOTS) {
        let tries = if !marks.is_empty() || count == least || count >= *band.pins.start() { RETRIES } else { 1 };
        let (sound, unsound): (Vec<_>, Vec<_>) =
            (0..tries).map(|_| search.attempt(count, dice)).partition(Seating::is_sound);
        let is_done = sound.is_empty() == marks.is_empty();
        found.extend(sound);
        failed = failed.or(unsound.into_iter().min_by(|a, b| a.cost.faults.total_cmp(&b.cost.faults)));
        if is_done {
            break;
        }
    }
    let rank = |seating: &Seating| {
        let pins = seating.seats.len();
        seating.cost.flaws / pins as f32 + 2.0 * outside(pins, *band.pins.start(), *band.pins.end())
    };
    found.sort_by(|a, b| rank(a).total_cmp(&rank(b)));
    match failed {
        Some(seating) if found.is_empty() => Err(search.culprit(&seating)),
        _ => Ok(found),
    }
}

fn crush(first: &Seat, second: &Seat) -> u32 {
    PIN_SPACING.checked_sub(first.at.square_distance(second.at) + 1).map_or(0, |overlap| overlap + TOUCHING)
}

struct Search<'a> {
    ground: &'a Ground,
    marks: &'a [Mark],
    /// For each mark.
    options: Vec<Vec<Seat>>,
    /// For each brace.
    covered: Vec<Vec<Seat>>,
    band: &'a Band,
}

impl Search<'_> {
    /// Looks can hold pins in a crush, and no shape should be lost for that, so they then count for less.
    fn attempt(&self, count: usize, dice: &mut Dice) -> Seating {
        let first = self.anneal((0..count).map(|pin| self.anywhere(pin, dice)).collect(), 1.0, dice);
        if first.is_sound() { first } else { self.anneal(first.seats, CARELESS, dice) }
    }

    /// The best sound seating met, or else the last one. `care` weighs flaws.
    fn anneal(&self, mut seats: Vec<Seat>, care: f32, dice: &mut Dice) -> Seating {
        let count = seats.len();
        let (mut cost, mut best) = (self.cost(&seats), None::<Seating>);
        let steps = STEPS_PER_PIN * count;
        for step in 0..steps {
            let by_now = |[first, last]: [f32; 2]| first * libm::powf(last / first, step as f32 / steps as f32);
            let (weight, pin) = (by_now(FAULT_WEIGHT), dice.below(count));
            let weighed = |cost: Cost| cost.faults * weight + cost.flaws * care;
            let before = seats[pin];
            let moved = if dice.chance(0.35) { Some(self.anywhere(pin, dice)) } else { self.nudged(pin, before, dice) };
            let Some(moved) = moved else { continue };
            seats[pin] = moved;
            let (next, limit) =
                (self.cost(&seats), weighed(cost) - by_now(TEMPERATURE) * libm::logf(1.0 - dice.fraction()));
            if weighed(next) <= limit {
                cost = next;
            } else {
                seats[pin] = before;
            }
            if cost.faults == 0.0 && best.as_ref().is_none_or(|best| cost.flaws < best.cost.flaws) {
                best = Some(Seating { seats: seats.clone(), cost });
            }
        }
        best.unwrap_or(Seating { seats, cost })
    }

    fn anywhere(&self, pin: usize, dice: &mut Dice) -> Seat {
        let brace = dice.below(self.ground.seats.len());
        // Covered seats are few, and make the puzzle.
        let covered = Some(&self.covered[brace]).filter(|covered| !covered.is_empty() && dice.chance(0.4));
        let seats = self.options.get(pin).or(covered).unwrap_or(&self.ground.seats[brace]);
        seats[dice.below(seats.len())]
    }

    fn nudged(&self, pin: usize, seat: Seat, dice: &mut Dice) -> Option<Seat> {
        let reach = if dice.chance(0.3) { 24.0 } else { 6.0 };
        let at = seat.at + Point::new(dice.wobble(reach) as i32, dice.wobble(reach) as i32);
        let is_near = self.marks.get(pin).is_none_or(|mark| mark.at.square_distance(at) <= REACH as u32);
        self.ground.seat(seat.brace, at).filter(|_| is_near)
    }

    fn cost(&self, seats: &[Seat]) -> Cost {
        let (mut cost, shapes) = (Cost::default(), &self.ground.shapes);
        let (mut held, mut over) = ([0; MAX_BRACES], [BraceSet::EMPTY; MAX_BRACES]);
        for (pin, seat) in seats.iter().enumerate() {
            cost.faults += seats[..pin].iter().map(|other| crush(seat, other)).sum::<u32>() as f32;
            cost.flaws += 12.0 * seat.under.len().saturating_sub(Band::DEEPEST) as f32;
            cost.flaws += match self.marks.get(pin) {
                Some(mark) if mark.at == seat.at => 0.0,
                Some(mark) => UNMARKED + (mark.at - seat.at).length() as f32,
                None => seat.flaws,
            };
            let own = seats[..pin].iter().filter(|other| other.brace == seat.brace);
            if let Some(joined) = own.min_by_key(|other| (other.at - seat.at).length_squared()) {
                let others = seats.iter().filter(|other| other.brace != seat.brace);
                cost.flaws += rod_flaws(joined.at, seat.at, others.map(|other| (other.at, ROD_ROOM)));
            }
            held[seat.brace] += 1;
            over[seat.brace] = over[seat.brace] | seat.under;
        }
        let mut chains = [0; MAX_BRACES];
        for (brace, shape) in shapes.iter().enumerate().rev() {
            cost.faults += if held[brace] == 0 { BARE } else { 0.0 };
            cost.flaws += 4.0 * outside(held[brace], shape.least_pins, MOST_PINS);
            let own = || seats.iter().filter(|seat| seat.brace == brace).map(|seat| seat.at);
            cost.flaws += self.ground.tips[brace].iter().map(|&tip| loose_tip(tip, own()) / 2.0).sum::<f32>();
            chains[brace] = 1 + over[brace].iter().map(|higher| chains[higher]).max().unwrap_or(0);
        }
        let layers = chains.into_iter().max().unwrap_or(0);
        cost.flaws += 30.0 * outside(layers, *self.band.layers.start(), *self.band.layers.end());
        let covered = seats.iter().filter(|seat| !seat.under.is_empty()).count();
        cost.flaws += 6.0 * covered.abs_diff(cover_wanted(seats.len(), self.band).1) as f32;
        cost
    }

    /// Of those that are crowded, a mark that its brace can spare, or else the smallest brace.
    fn culprit(&self, seating: &Seating) -> Surplus {
        let seats = &seating.seats;
        let crowding = |pin: usize| {
            (0..seats.len()).filter(|&other| other != pin).map(|other| crush(&seats[pin], &seats[other])).sum::<u32>()
        };
        let held = |brace| seating.places_on(brace).count();
        let spare = (0..self.marks.len()).filter(|&pin| crowding(pin) > 0 && held(seats[pin].brace) > 1);
        if let Some(mark) = spare.max_by_key(|&pin| crowding(pin)) {
            return Surplus::Mark(mark);
        }
        let is_crowded =
            |brace| held(brace) == 0 || (0..seats.len()).any(|pin| seats[pin].brace == brace && crowding(pin) > 0);
        let crowded = (0..self.ground.shapes.len()).filter(|&brace| is_crowded(brace));
        Surplus::Brace(crowded.min_by_key(|&brace| self.ground.shapes[brace].area.cells()).unwrap_or(0))
    }
}
