//! Climbs toward the whole of a band by swapping pins' colours. Tuning on one player would overfit.

use pinbloom_core::rules::{BoardState, Color, PinRule, Puzzle, SLOTS};
use pinbloom_core::solver::Solver;

use crate::rating;
use crate::rating::{Band, Dice, Player, Trial};

/// Games a player, and the swaps allowed without progress. A few games find the way; more make sure
/// that it was not luck.
const ROUNDS: [(u32, usize); 3] = [(64, 110), (320, 45), (1_200, 10)];
const PROOF_GAMES: u32 = 4_000;
/// How far inside a bound of 50% a figure must be, in points: over three standard errors of a rating.
const MARGIN: f32 = 4.0;
/// A swap may lose up to this many points and still be kept.
const SLACK: f32 = 3.0;
/// A tail moves by fewer points than a share of wins does.
const TAIL_WEIGHT: f32 = 2.0;
/// Worse than any solvable colouring can miss by.
const UNSOLVABLE: f32 = 1_000.0;
/// Cheapest and most telling first, so that a poor swap is refused early.
const PLAYERS: [Player; 5] = [Player::Careful, Player::Tidy, Player::Digger, Player::Plan1, Player::Plan2];

/// One try, from a fresh deal, at colouring a puzzle's pins into the band.
pub fn search(geometry: &Puzzle, band: &Band, dice: &mut Dice) -> Option<Puzzle> {
    let (puzzle, true) = climb(deal(geometry, band, dice), band, dice) else { return None };
    let proof = Judge { band, games: PROOF_GAMES, seed: dice.seed(), margin: MARGIN };
    (proof.miss(&puzzle, 0.0) == 0.0 && band.misses(&rating::rate(&puzzle)).is_empty()).then_some(puzzle)
}

/// The same for pins that may never reach the band: a solvable colouring, and the points by which it falls short.
pub fn approach(geometry: &Puzzle, band: &Band, dice: &mut Dice) -> (Puzzle, f32) {
    let dealt = deal(geometry, band, dice);
    let start = if is_winnable(&dealt) { dealt } else { in_triples_from_the_top(&dealt) };
    let (puzzle, _) = climb(start, band, dice);
    let miss = Judge { band, games: ROUNDS[1].0, seed: dice.seed(), margin: 0.0 }.miss(&puzzle, f32::MAX);
    (puzzle, miss)
}

/// Where the climb ends, and whether that is near the band.
fn climb(mut puzzle: Puzzle, band: &Band, dice: &mut Dice) -> (Puzzle, bool) {
    for (games, patience) in ROUNDS {
        let judge = Judge { band, games, seed: dice.seed(), margin: MARGIN * 1.25 };
        let mut miss = judge.miss(&puzzle, f32::MAX);
        let (mut record, mut fruitless) = (miss, 0);
        while miss > 0.0 && fruitless < patience {
            let trial = swapped(&puzzle, dice);
            let limit = miss + SLACK * dice.fraction() * dice.fraction();
            let trial_miss = judge.miss(&trial, limit);
            if trial_miss <= limit {
                (puzzle, miss) = (trial, trial_miss);
            }
            (record, fruitless) = if miss < record { (miss, 0) } else { (record, fruitless + 1) };
        }
        if miss > MARGIN {
            return (puzzle, false);
        }
    }
    (puzzle, true)
}

fn is_winnable(puzzle: &Puzzle) -> bool {
    Solver::new(puzzle).winnable(&BoardState::start(puzzle)) == Ok(true)
}

/// The same colours, dealt so that releasing from the top down wins.
fn in_triples_from_the_top(puzzle: &Puzzle) -> Puzzle {
    let mut pins = puzzle.pins().to_vec();
    let mut order: Vec<usize> = (0..pins.len()).collect();
    order.sort_by_key(|&pin| std::cmp::Reverse(pins[pin].brace));
    let colors = Color::ALL.into_iter().flat_map(|color| std::iter::repeat_n(color, puzzle.of_color(color).len()));
    order.into_iter().zip(colors).for_each(|(pin, color)| pins[pin].color = color);
    Puzzle::new(pins, puzzle.families().clone())
}

/// Random trays and colours. Expects at least a triple of pins for each colour.
fn deal(geometry: &Puzzle, band: &Band, dice: &mut Dice) -> Puzzle {
    let mut palette = Color::ALL;
    dice.shuffle(&mut palette);
    let sizes = band.families[dice.below(band.families.len())];
    let mut unused = palette.into_iter();
    let mut families = sizes.map(|size| unused.by_ref().take(size).collect::<Vec<_>>());
    let mut triples = palette[..sizes.iter().sum()].to_vec();
    // Spare triples go round the colours that share a tray, if any do: those make the choices.
    let sharing: usize = sizes.iter().filter(|&&size| size > 1).sum();
    let takers = if sharing == 0 || dice.chance(0.4) { triples.len() } else { sharing };
    let spare = geometry.pins().len() / SLOTS - triples.len();
    triples.extend(palette[..takers].iter().cycle().skip(dice.below(takers)).take(spare));
    let mut colors = triples.repeat(SLOTS);
    dice.shuffle(&mut colors);
    families.iter_mut().for_each(|family| family.sort());
    Puzzle::new(geometry.pins().iter().zip(colors).map(|(&pin, color)| PinRule { color, ..pin }).collect(), families)
}

fn swapped(puzzle: &Puzzle, dice: &mut Dice) -> Puzzle {
    let mut pins = puzzle.pins().to_vec();
    let first = dice.below(pins.len());
    let unlike = BoardState::start(puzzle).pins() - puzzle.of_color(pins[first].color);
    let second = dice.member(unlike).unwrap_or(first);
    (pins[first].color, pins[second].color) = (pins[second].color, pins[first].color);
    Puzzle::new(pins, puzzle.families().clone())
}

struct Judge<'a> {
    band: &'a Band,
    games: u32,
    seed: u64,
    margin: f32,
}

impl Judge<'_> {
    /// The points by which a colouring falls short of well inside the band. Stops once past `limit`.
    fn miss(&self, puzzle: &Puzzle, limit: f32) -> f32 {
        if !is_winnable(puzzle) {
            return UNSOLVABLE;
        }
        let mut trial = Trial::new(puzzle, self.games, self.seed);
        let mut miss = monotony(puzzle);
        for player in PLAYERS {
            let (least, most) = self.band.wins[player as usize].clone().into_inner();
            if miss <= limit && (least, most) != (0, 100) {
                let percent = trial.wins(player) as f32 * 100.0 / self.games as f32;
                miss += (least as f32 + self.margin_at(least) - percent).max(0.0);
                miss += (percent - most as f32 + self.margin_at(most)).max(0.0);
                if player == Player::Tidy && percent == 100.0 && most < 100 {
                    // No one swap may dent a perfect score, so lean toward what does in the end.
                    miss += free_digging(puzzle) as f32;
                }
            }
        }
        if let Some(longest) = self.band.longest_lag.filter(|_| miss <= limit) {
            // The median holds while under half are longer. Lost games are few, so the margin is wide.
            miss += (trial.lags().percent_over(longest) - 50.0 + 2.0 * self.margin).max(0.0) / 2.0;
        }
        if let Some(longest) = self.band.longest_tail.filter(|_| miss <= limit) {
            let tail = trial.tail().map_or(100.0, |tail| tail as f32);
            miss += TAIL_WEIGHT * (tail - longest as f32 + self.margin / 3.0).max(0.0);
        }
        miss
    }

    /// Narrower toward 0% and 100%, as the standard error is.
    fn margin_at(&self, bound: usize) -> f32 {
        self.margin * ((bound * (100 - bound)) as f32).sqrt() / 50.0
    }
}

/// A board should open on a choice of colours, and no brace of three pins or more be all one colour.
fn monotony(puzzle: &Puzzle) -> f32 {
    let free = puzzle.exposed(BoardState::start(puzzle).pins());
    let colors = || puzzle.families().iter().flatten().map(|&color| puzzle.of_color(color));
    let unseen = colors().filter(|pins| !pins.meets(free)).count().saturating_sub(colors().count() / 4);
    let braces = (0..puzzle.brace_count()).map(|brace| puzzle.holding(brace));
    let plain = braces.filter(|&held| held.len() >= SLOTS && colors().any(|pins| (held - pins).is_empty())).count();
    5.0 * (unseen + plain) as f32
}

/// How many pins Tidy releases before it must first choose a colour for a shared tray.
fn free_digging(puzzle: &Puzzle) -> usize {
    let start = BoardState::start(puzzle).pins();
    let harmless = start.filter(|pin| !puzzle.shares_tray(puzzle.color(pin)));
    let mut left = start;
    while puzzle.exposed(left).meets(harmless) {
        left = left - (puzzle.exposed(left) & harmless);
    }
    (start - left).len()
}
