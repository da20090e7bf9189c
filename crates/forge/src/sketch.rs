//! From a pose to a first layout: which parts a tier keeps, and how many pins they get.

use std::ops::RangeInclusive;

use pinbloom_art::{Automaton, Face, Plate};
use pinbloom_core::geometry::{Point, polygon};
use pinbloom_core::level::Tier;
use pinbloom_core::rules::SLOTS;

use super::layout::{Layout, MAX_PIECES, Role};
use super::pinning::MOST_PINS;
use super::pose::{Placement, mirror};
use super::shape::{Area, MAX_PLATE_POINTS, Pile};
use super::{ForgeError, Part, Pose};
use crate::rating::{Band, Dice};

/// The field that a pin needs, in [`Area`] cells, on the most crowded boards that still look well.
const CELLS_PER_PIN: usize = 44;
/// A pose that has lost parts looks less like its creature, so whole ones get this many turns first.
const FITTING_TURNS: usize = 2;
const PICTURE_STIFFNESS: f32 = 2.5;

fn braces_for(tier: Tier) -> RangeInclusive<usize> {
    match tier {
        Tier::Seedling => 3..=5,
        Tier::Sprout => 6..=8,
        Tier::Canopy => 7..=11,
        Tier::Conservatory => 8..=MAX_PIECES,
    }
}

fn plate<'a>(automaton: &'a Automaton, part: &Part) -> Option<&'a Plate> {
    let plate = automaton.plates.iter().find(|plate| plate.name == part.plate)?;
    (3..=MAX_PLATE_POINTS).contains(&plate.outline.len()).then_some(plate)
}

/// The poses to try, in order: a tier's own pictures if it has any. Otherwise those with the right number of braces
/// for it, then those with too many.
pub fn turns<'a>(
    automaton: &Automaton,
    poses: &'a [Pose],
    tier: Tier,
    dice: &mut Dice,
) -> Result<Vec<&'a Pose>, ForgeError> {
    for pose in poses {
        if let Some(part) = pose.parts.iter().find(|part| plate(automaton, part).is_none()) {
            return Err(ForgeError::Unsuitable(format!(
                "the pose \"{}\" needs a plate \"{}\" of 3 to {MAX_PLATE_POINTS} points",
                pose.name, part.plate
            )));
        }
    }
    let mut pictures: Vec<&Pose> = poses.iter().filter(|pose| pose.is_picture_for(tier)).collect();
    if !pictures.is_empty() {
        dice.shuffle(&mut pictures);
        return Ok(pictures);
    }
    let (least, most) = braces_for(tier).into_inner();
    let (mut fitting, larger): (Vec<&Pose>, Vec<&Pose>) =
        poses.iter().filter(|pose| pose.braces() >= least).partition(|pose| pose.braces() <= most);
    dice.shuffle(&mut fitting);
    let turns = [fitting.repeat(FITTING_TURNS), larger].concat();
    if turns.is_empty() {
        let cause = format!("a {} board needs a pose of at least {least} braces", tier.title());
        return Err(ForgeError::Unsuitable(cause));
    }
    Ok(turns)
}

/// A picture with its pins in their seats, if it has as many as the band asks.
pub fn seated(automaton: &Automaton, pose: &Pose, tier: Tier, band: &Band, dice: &mut Dice) -> Option<Layout> {
    if !pose.is_picture_for(tier) || !band.pins.contains(&pose.seats()) {
        return None;
    }
    let mut layout = arrange(automaton, pose, tier, dice)?;
    let mut piece = 0;
    for part in &pose.parts {
        for at in part.seats.iter().map(|&[x, y]| Point::new(x, y)) {
            // A pin may be there already, as the mirror image of an earlier one.
            if layout.pegs.iter().all(|peg| peg.at != at) {
                layout.pin(at, piece);
            }
        }
        piece += part.braces();
    }
    (layout.pegs.len() == pose.seats() && pose.seats().is_multiple_of(SLOTS)).then_some(layout)
}

/// A pose with its pins scattered. `None` when they cannot be shared out.
pub fn scattered(automaton: &Automaton, pose: &Pose, tier: Tier, band: &Band, dice: &mut Dice) -> Option<Layout> {
    let mut layout = arrange(automaton, pose, tier, dice)?;
    let count = pin_count(&layout, band, dice)?;
    layout.pin_up_to(count, dice).then_some(layout)
}

/// The plates of a picture as it is drawn, or of a variation on a loose pose.
pub fn arrange(automaton: &Automaton, pose: &Pose, tier: Tier, dice: &mut Dice) -> Option<Layout> {
    let is_picture = pose.is_picture_for(tier);
    let mut parts: Vec<(&Part, &Plate)> =
        pose.parts.iter().map(|part| Some((part, plate(automaton, part)?))).collect::<Option<_>>()?;
    while !is_picture && parts.iter().map(|(part, _)| part.braces()).sum::<usize>() > *braces_for(tier).end() {
        parts.remove(least_missed(&parts, dice));
    }
    let mirrored = parts.iter().any(|(part, _)| part.pair) || parts.iter().all(|&(part, plate)| centred(part, plate));
    let mut roles = Vec::new();
    for (part, plate) in parts {
        let is_centred = mirrored && !part.pair && centred(part, plate);
        let home = if is_picture { part.placement } else { varied(part.placement, is_centred, dice) };
        let role = |home: Placement, twin| Role {
            plate: plate.outline.clone(),
            home,
            twin,
            tips: tips(&home.apply(&plate.outline)),
            eyes: plate.face.iter().flat_map(Face::eyes).collect(),
        };
        let index = roles.len();
        if part.pair {
            roles.extend([role(home, Some(index + 1)), role(home.mirrored(), Some(index))]);
        } else {
            roles.push(role(home, is_centred.then_some(index)));
        }
    }
    let mut layout = Layout::new(roles, if is_picture { PICTURE_STIFFNESS } else { 1.0 });
    for piece in 0..layout.pieces.len() {
        // Twins round alike only once one is made from the other.
        layout.place(piece, layout.pieces[piece].placement);
    }
    Some(layout)
}

fn varied(mut home: Placement, is_centred: bool, dice: &mut Dice) -> Placement {
    home.at[1] += dice.wobble(8.0);
    home.scale = home.scale.map(|scale| scale * (1.0 + dice.wobble(0.06)));
    if !is_centred {
        home.at[0] += dice.wobble(6.0);
        home.turn += dice.wobble(8.0);
    }
    home
}

/// Two or three pins a brace, as far as the band and the room allow.
fn pin_count(layout: &Layout, band: &Band, dice: &mut Dice) -> Option<usize> {
    let braces = layout.pieces.len();
    let room = layout.silhouette.cells() as usize;
    let all_paired = (0..braces).all(|piece| layout.roles[piece].twin.is_some_and(|twin| twin != piece));
    let least: usize = layout.pieces.iter().map(|piece| piece.shape.least_pins).sum();
    let mut counts: Vec<usize> = band.pins.clone().step_by(SLOTS).collect();
    counts.retain(|&count| (least..=MOST_PINS * braces).contains(&count) && !(all_paired && count % 2 == 1));
    let comfortable = counts.iter().filter(|&&count| count <= 3 * braces && count * CELLS_PER_PIN <= room).count();
    counts.get(dice.below(comfortable)).copied()
}

/// A part that shows little and lies low, with some luck in the choice.
fn least_missed(parts: &[(&Part, &Plate)], dice: &mut Dice) -> usize {
    let mut pile = Pile::EMPTY;
    let mut least = (f32::MAX, 0);
    for (height, (part, Plate { outline: plate, .. })) in parts.iter().enumerate().rev() {
        let showing = pile.add_beneath(&Area::of(&part.placement.apply(plate)));
        if part.pair {
            pile.add_beneath(&Area::of(&part.placement.mirrored().apply(plate)));
        }
        let missed = showing * (4 + height) as f32 * (0.5 + dice.fraction());
        if missed < least.0 {
            least = (missed, height);
        }
    }
    least.1
}

/// Whether a part is its own mirror image, as near as the eye can tell.
fn centred(part: &Part, plate: &Plate) -> bool {
    let outline = part.placement.apply(&plate.outline);
    outline.iter().all(|&point| polygon::near_edge(&outline, mirror(point), 7))
}

pub fn tips(outline: &[Point]) -> [usize; 2] {
    let pairs = (0..outline.len()).flat_map(|first| (0..first).map(move |second| [first, second]));
    pairs.max_by_key(|&[first, second]| (outline[first] - outline[second]).length_squared()).unwrap_or([0, 0])
}
