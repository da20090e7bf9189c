//! Chooses the pieces that become braces, and brings them onto the field.

use kurbo::{Affine, Rect};
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, within_field};
use pinbloom_core::level::{Fill, MAX_BRACES, PIN_SPACING};
use pinbloom_core::rules::MAX_PINS;
use pinbloom_forge::drawn::boss_place;

use crate::notes::{Change, Notes};
use crate::outline::{on_grid, with_boss};
use crate::region::{self, Ring};
use crate::svg::{Drawing, Piece};

const FIELD: Rect = Rect::new(0.0, 0.0, FIELD_WIDTH as f64, FIELD_HEIGHT as f64);
/// Room for a plate's frame and shadow.
const BORDER: f64 = 4.0;
/// In field units. Widening anything less for a pin would make another shape of it.
const LEAST_AREA: f64 = 380.0;
const LEAST_WIDTH: f64 = 6.0;
/// The share of the page that a background covers.
const WHOLE: f64 = 0.97;
/// A drawing whose page has the field's proportions keeps its place on it, unless fitting would enlarge it this much.
const MOST_GAIN_FORGONE: f64 = 1.5;

pub struct Plate {
    pub id: String,
    pub outline: Vec<Point>,
    pub fill: Fill,
    pub changes: Vec<Change>,
}

/// Where a pin was drawn.
pub struct Spot {
    pub id: String,
    pub at: Point,
    pub fill: Option<Fill>,
}

pub struct Pile {
    /// Lowest first.
    pub plates: Vec<Plate>,
    pub spots: Vec<Spot>,
}

fn onto(from: Rect, to: Rect) -> Affine {
    let scale = (to.width() / from.width()).min(to.height() / from.height());
    Affine::translate(to.center().to_vec2()) * Affine::scale(scale) * Affine::translate(-from.center().to_vec2())
}

fn placed(map: Affine, &[x, y]: &[f64; 2]) -> [f64; 2] {
    let at = map * kurbo::Point::new(x, y);
    [at.x, at.y]
}

fn is_sliver(ring: &Ring, map: Affine) -> bool {
    let ring = ring.iter().map(|point| placed(map, point)).collect();
    let (area, perimeter) =
        (region::area(&ring), region::corners(&ring).map(|(a, b)| (b - a).hypot2().sqrt()).sum::<f64>());
    area < LEAST_AREA || 2.0 * area / perimeter < LEAST_WIDTH
}

pub fn fit(mut drawing: Drawing, notes: &mut Notes) -> Pile {
    while drawing.pieces.len() > 1 && region::area(&drawing.pieces[0].ring) >= WHOLE * drawing.page.area() {
        notes.add(Change::Background, &drawing.pieces.remove(0).id);
    }
    let (kept, map) = choose(&drawing, notes);
    let mut pile = Pile { plates: Vec::new(), spots: Vec::new() };
    for circle in drawing.circles {
        let [x, y] = placed(map, &circle.centre);
        let at = Point::new(x.round() as i32, y.round() as i32);
        let is_apart = pile.spots.iter().all(|other| other.at.square_distance(at) > PIN_SPACING / 2);
        if within_field(at, 0) && is_apart && pile.spots.len() < MAX_PINS {
            pile.spots.push(Spot { id: circle.id, at, fill: circle.fill });
        } else {
            notes.add(Change::PinLeftOut, &circle.id);
        }
    }
    for Piece { id, ring, fill, changes } in kept.into_iter().map(|index| &drawing.pieces[index]) {
        match on_grid(&ring.iter().map(|point| placed(map, point)).collect()) {
            Some(outline) => pile.plates.push(Plate { id: id.clone(), outline, fill: *fill, changes: changes.clone() }),
            None => notes.add(Change::Sliver, id),
        }
    }
    pile.widen();
    pile
}

/// The pieces to keep, lowest first, and the map from the page to the field. A far speck would shrink the rest, so the
/// map is worked out again as each sliver goes.
fn choose(drawing: &Drawing, notes: &mut Notes) -> (Vec<usize>, Affine) {
    let pieces = &drawing.pieces;
    let mut kept: Vec<usize> = (0..pieces.len()).collect();
    kept.sort_by_cached_key(|&index| std::cmp::Reverse(region::area(&pieces[index].ring).to_bits()));
    let map = loop {
        let largest = &kept[..kept.len().min(MAX_BRACES)];
        let map = map_for(region::bounds(largest.iter().flat_map(|&index| &pieces[index].ring)), drawing);
        let Some(place) = largest.iter().rposition(|&index| is_sliver(&pieces[index].ring, map)) else { break map };
        notes.add(Change::Sliver, &pieces[kept.remove(place)].id);
    };
    kept.drain(kept.len().min(MAX_BRACES)..).for_each(|index| notes.add(Change::TooMany, &pieces[index].id));
    kept.sort_unstable();
    (kept, map)
}

/// An artist who placed pins on a page like the field meant those very places.
fn map_for(content: Rect, drawing: &Drawing) -> Affine {
    let (fitted, as_drawn) = (onto(content, FIELD.inset(-BORDER)), onto(drawing.page, FIELD));
    let is_like_field = (drawing.page.width() / drawing.page.height() - FIELD.width() / FIELD.height()).abs() < 0.003;
    let gain = fitted.as_coeffs()[0] / as_drawn.as_coeffs()[0];
    if is_like_field && !drawing.circles.is_empty() && gain < MOST_GAIN_FORGONE { as_drawn } else { fitted }
}

impl Pile {
    /// From the top down, since a boss must keep clear of every higher edge.
    fn widen(&mut self) {
        let mut outlines: Vec<Vec<Point>> = self.plates.iter().map(|plate| plate.outline.clone()).collect();
        let (marks, mut bosses): (Vec<Point>, _) = (self.spots.iter().map(|spot| spot.at).collect(), Vec::new());
        for (index, plate) in self.plates.iter_mut().enumerate().rev() {
            if let Some(at) = boss_place(&outlines[index..], &marks, &bosses)
                && let Some(outline) = with_boss(&plate.outline, at)
            {
                (outlines[index], plate.outline) = (outline.clone(), outline);
                plate.changes.push(Change::Widened);
                bosses.push(at);
            }
        }
    }
}
