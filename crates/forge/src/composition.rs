//! What it costs for the plates to lie as they do, whatever the pins.

use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH};

use super::anneal::Cost;
use super::layout::{AXIS, Layout};
use super::shape::Pile;

/// The least share of a brace that no other may cover.
pub const LEAST_SHOWING: f32 = 0.22;
/// Where four edges meet, a sliver this small reads as a crossing and not as a pile.
pub const MOST_MUDDY_CELLS: u32 = 3;
/// How far a tip may leave the field before the narrowest phone cuts it off.
const OVERHANG: i32 = 1;

pub fn cost(layout: &Layout) -> Cost {
    let silhouette = &layout.silhouette;
    let mut cost = Cost::default();
    let mut pile = Pile::EMPTY;
    let (mut left, mut right) = (AXIS, AXIS);
    for &index in layout.stack.iter().rev() {
        let (piece, home) = (&layout.pieces[index], &layout.roles[index].home);
        let (shape, now) = (&piece.shape, &piece.placement);
        let strays = [-shape.low.x, -shape.low.y, shape.high.x - FIELD_WIDTH, shape.high.y - FIELD_HEIGHT];
        cost.faults += strays.map(|stray| (stray - OVERHANG).max(0)).iter().sum::<i32>() as f32;
        (left, right) = (left.min(shape.low.x), right.max(shape.high.x));

        // Of twins that touch, one is lighter, and covers what the other does not.
        if layout.roles[index].twin.is_some_and(|twin| twin != index) {
            let across = (AXIS + 1 - shape.low.x).min(shape.high.x + 1 - AXIS);
            cost.flaws += if across > 0 { 2.5 + 0.16 * across.min(25) as f32 } else { 0.0 };
        }

        let showing = pile.add_beneath(&shape.area);
        cost.faults += 100.0 * (LEAST_SHOWING - showing).max(0.0);
        cost.flaws += 20.0 * (0.4 - showing).max(0.0);

        let stretch = [0, 1].map(|axis| now.scale[axis] / home.scale[axis] - 1.0);
        let strain = (square(now.at[0] - home.at[0]) + square(now.at[1] - home.at[1])) / 130.0
            + square(now.turn - home.turn) / 55.0
            + 35.0 * (square(stretch[0]) + square(stretch[1]))
            + 50.0 * square(stretch[0] - stretch[1]);
        cost.flaws += layout.stiffness * strain;

        // The pose lists its parts from the bottom up, so a lower index above this one is a change.
        for sunk in piece.above.iter().take_while(|&other| other < index) {
            let overlap = shape.area.within(&layout.pieces[sunk].shape.area).cells();
            cost.flaws += 2.0 + square(layout.stiffness) * overlap as f32 / 9.0;
        }
    }
    let muddy = pile.muddy_cells();
    cost.faults += muddy.saturating_sub(MOST_MUDDY_CELLS) as f32;
    cost.flaws += 0.3 * muddy as f32;
    // The notches of a silhouette say as much as its bulk.
    cost.flaws += 0.05 * layout.stiffness * silhouette.without(pile.silhouette()).cells() as f32;
    cost.flaws += 0.04 * layout.stiffness * pile.silhouette().without(silhouette).cells() as f32;
    cost.flaws += square((left + right - FIELD_WIDTH) as f32) / 100.0;
    cost
}

fn square(value: f32) -> f32 {
    value * value
}
