//! Lays a turn out as beats: stills of the board, each with the movement that leads into it.

use pinbloom_words::say;

use super::effects::{Schedule, is_crowd};
use super::{Gait, MatchEffects, Motion, Sprite};
use crate::audio::Cue;
use crate::game::{Blight, Cascade, Cell, Color, Grid, Step, Tally, Turn};
use crate::input::{Offset, Preview};

const SLIDE_MILLIS: u32 = 160;
const RETURN_MILLIS: u32 = 220;
const RECOGNISE_MILLIS: u32 = 220;
const SCORE_MILLIS: u32 = 70;
const RESHUFFLE_MILLIS: u32 = 760;
const BONUS_MILLIS: u32 = 1200;

fn fall_millis(rows: i32) -> u32 {
    300 + 35 * rows.unsigned_abs()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Rest,
    Swap,
    /// The outward half of an invalid swap.
    Try,
    Return,
    /// Lights the match, and starts every track and sound of the round, so that the page is drawn once for it.
    Recognise,
    /// Ghosts bloom, and then the rest fall, on those tracks.
    Resolve,
    Score,
    Reshuffle,
    Bonus,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["rest", "swap", "try", "return", "recognise", "resolve", "score", "reshuffle", "bonus"][self as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Beat {
    pub phase: Phase,
    pub millis: u32,
    pub sprites: Vec<Sprite>,
    pub blight: Blight,
    pub effects: MatchEffects,
    /// What the panels show.
    pub tally: Tally,
    /// The colour in which the score panel pulses.
    pub glow: Option<Color>,
    pub cues: Vec<Cue>,
}

impl Beat {
    fn new(phase: Phase, millis: u32, grid: &Grid, tally: Tally) -> Self {
        let sprites = Cell::all().map(|cell| Sprite { charm: grid[cell], cell, motion: Motion::Still }).collect();
        let (blight, effects) = (tally.blight, MatchEffects::default());
        Self { phase, millis, sprites, blight, effects, tally, glow: None, cues: Vec::new() }
    }

    fn moving(mut self, cell: Cell, motion: Motion) -> Self {
        self.sprites.iter_mut().filter(|sprite| sprite.cell == cell).for_each(|sprite| sprite.motion = motion);
        self
    }

    fn sounding(mut self, cue: Cue) -> Self {
        self.cues.push(cue);
        self
    }

    /// Two charms arriving from opposite sides.
    fn exchanging(self, lifted: Cell, other: Option<Cell>, from: Offset) -> Self {
        let (millis, gait) = (self.millis, if self.phase == Phase::Return { Gait::Rebound } else { Gait::Slide });
        let beat = self.moving(lifted, Motion::Travel { from, millis, gait, lifted: true });
        let yielding = Motion::Travel { from: from.reversed(), millis, gait, lifted: false };
        other.into_iter().fold(beat, |beat, cell| beat.moving(cell, yielding))
    }

    /// The board between turns, with the drag if there is one.
    pub fn rest(grid: &Grid, tally: Tally, preview: Option<Preview>) -> Self {
        let beat = Self::new(Phase::Rest, 0, grid, tally);
        let Some(Preview { source, neighbour, pull }) = preview else { return beat };
        let beat = beat.moving(source, Motion::Held { at: pull, lifted: true });
        neighbour
            .into_iter()
            .fold(beat, |beat, cell| beat.moving(cell, Motion::Held { at: pull.reversed(), lifted: false }))
    }

    pub fn abandon(grid: &Grid, tally: Tally, preview: Preview) -> Self {
        Self::new(Phase::Return, SLIDE_MILLIS, grid, tally).exchanging(preview.source, preview.neighbour, preview.pull)
    }

    /// Carries on from wherever the drag had pulled the two charms.
    fn slide(phase: Phase, grid: &Grid, tally: Tally, (from, to): (Cell, Cell), pull: Offset) -> Self {
        Self::new(phase, SLIDE_MILLIS, &grid.swapped(from, to), tally)
            .exchanging(to, Some(from), Offset::between(to, from).plus(pull))
            .sounding(Cue::Swap)
    }

    pub fn invalid_swap(grid: &Grid, tally: Tally, from: Cell, to: Cell, pull: Offset) -> Vec<Self> {
        let back = Self::new(Phase::Return, RETURN_MILLIS, grid, tally);
        vec![
            Self::slide(Phase::Try, grid, tally, (from, to), pull),
            back.exchanging(from, Some(to), Offset::between(from, to)).sounding(Cue::Refuse),
        ]
    }

    /// `tally` is the counts before the turn.
    pub fn turn(turn: &Turn, mut tally: Tally, pull: Offset) -> Vec<Self> {
        let (mut beats, mut grid) = (Vec::new(), turn.before);
        for step in &turn.steps {
            match *step {
                Step::Swap { from, to } => {
                    tally.moves_left = tally.moves_left.saturating_sub(1);
                    beats.push(Self::slide(Phase::Swap, &grid, tally, (from, to), pull));
                    grid = grid.swapped(from, to);
                }
                Step::Cascade(ref cascade) => {
                    let mut round = Self::cascade(cascade, &mut tally);
                    // The last round's starlight arrives as this one is recognised.
                    if let Some(arrival) = beats.pop_if(|beat| beat.phase == Phase::Score) {
                        round[0].glow = arrival.glow;
                        round[0].cues.extend(arrival.cues);
                    }
                    beats.extend(round);
                    grid = cascade.after;
                }
                Step::Reshuffle(ref after) => {
                    beats.push(Self::reshuffle(&grid, after, tally));
                    grid = **after;
                }
                Step::Bonus { points } => {
                    let effects = MatchEffects::bonus(&grid, tally.moves_left, points, BONUS_MILLIS);
                    beats.push(Self { effects, ..Self::new(Phase::Bonus, BONUS_MILLIS, &grid, tally) });
                    tally.score += points;
                    let arrival = Self::new(Phase::Score, BONUS_MILLIS / 3, &grid, tally).sounding(Cue::Starlight);
                    beats.push(Self { glow: Some(Color::Marigold), ..arrival });
                }
            }
        }
        beats
    }

    /// A whole round's charms and effects, timed from its recognition, and when it ends.
    fn round(cascade: &Cascade, tally: Tally) -> (Self, u32) {
        let clearing = &cascade.clearing;
        let schedule = Schedule::new(clearing, RECOGNISE_MILLIS);
        let wait = schedule.cleared();
        let millis = fall_millis(cascade.falls.iter().map(|&(_, rows)| rows).max().unwrap_or(0));
        let mut beat = Self::new(Phase::Recognise, RECOGNISE_MILLIS, &cascade.after, tally);
        for sprite in &mut beat.sprites {
            let rows = cascade.falls.iter().find(|fall| fall.0 == sprite.cell).map_or(0, |fall| fall.1);
            let born = cascade.born.iter().any(|born| born.1 == sprite.charm).then_some(RECOGNISE_MILLIS);
            if rows > 0 || born.is_some() {
                sprite.motion = Motion::Fall { rows, wait, millis, born };
            }
        }
        beat.sprites.extend(clearing.removed.iter().map(|removed| {
            let recognised = clearing.recognised.contains(removed.cell);
            let motion = Motion::Bloom { at: schedule.reaches(removed), recognised, in_crowd: is_crowd(clearing) };
            Sprite { charm: removed.charm, cell: removed.cell, motion }
        }));
        beat.blight = cascade.blight;
        beat.effects = MatchEffects::cascade(cascade, &tally.blight, &schedule, wait + millis);
        (beat, wait + millis)
    }

    fn cascade(cascade: &Cascade, tally: &mut Tally) -> [Self; 3] {
        let clearing = &cascade.clearing;
        let (recognise, end) = Self::round(cascade, *tally);
        let mut resolve = Self { phase: Phase::Resolve, millis: end - RECOGNISE_MILLIS, ..recognise.clone() };
        for cue in clearing.activations.iter().map(|activation| Cue::Special(activation.blast)) {
            if !resolve.cues.contains(&cue) {
                resolve.cues.push(cue);
            }
        }

        tally.gather(cascade);
        tally.score += cascade.points;
        let mut score = Self::new(Phase::Score, SCORE_MILLIS, &cascade.after, *tally);
        score.glow = clearing.dominant_color().or(Some(Color::Pearl));
        score.cues = vec![Cue::Land, Cue::Starlight];
        [recognise.sounding(Cue::Match { depth: cascade.depth }), resolve, score]
    }

    fn reshuffle(before: &Grid, after: &Grid, tally: Tally) -> Self {
        let mut beat = Self::new(Phase::Reshuffle, RESHUFFLE_MILLIS, after, tally).sounding(Cue::Reshuffle);
        for sprite in &mut beat.sprites {
            let from = Offset::between(sprite.cell, before.find(sprite.charm.id).unwrap_or(sprite.cell));
            sprite.motion = Motion::Travel { from, millis: RESHUFFLE_MILLIS, gait: Gait::Whirl, lifted: false };
        }
        Self { effects: MatchEffects::notice(&say!("starbloom.callout.reshuffle"), RESHUFFLE_MILLIS), ..beat }
    }
}
