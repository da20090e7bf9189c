//! One plate, with all that travels with it: its rods, its holes, and the portholes cut through it.

use std::hash::BuildHasher;

use maud::{Markup, html};
use pinbloom_core::geometry::Point;
use pinbloom_core::rules::{BraceSet, PinSet};
use rustc_hash::FxBuildHasher;

use super::path::{circle_path, rounded_outline, stamp};
use super::{Paint, Scenery};
use crate::{Inlay, Plate};

/// A porthole's radius through the first plate over a pin, the second, and any higher. Each is wider
/// than the last, so that every covering plate shows a rim.
const PORTHOLES: [i32; 3] = [15, 19, 22];
const EVERYWHERE: &str = "M-99-99H999V999H-99Z";

#[derive(Clone, Debug)]
pub struct PlateArt {
    pub paint: Paint,
    /// SVG path data for the drawn edge.
    pub edge: String,
    /// The same for its rods.
    pub rods: String,
    /// The corners of a box round its outline.
    pub(super) bounds: (Point, Point),
    /// Where it glides to once it is free.
    pub(super) glide: Point,
    pub(super) decoration: Markup,
    pub(super) face: Markup,
    /// Each pin that it covers, and how many plates lie between them.
    pub(super) portholes: Vec<(usize, usize)>,
    /// The lower plates that it overlaps.
    pub(super) rests_on: BraceSet,
}

fn strokes(classes: &[&str], path: &str) -> Markup {
    html! { @for class in classes { path class=(class) d=(path) {} } }
}

/// The frame is drawn beneath the body, so all of it lies outside the outline and no bolt sits on it.
pub(super) fn slab(edge: &str) -> Markup {
    strokes(&["cast", "halo", "edge", "frame", "body"], edge)
}

/// Pages may hold many boards, so a clip is named by its shape: two of one name are then alike.
fn clipped(shape: &str, content: Markup) -> Markup {
    let name = FxBuildHasher.hash_one(shape);
    html! {
        clipPath id={ "clip-" (name) } { path clip-rule="evenodd" d=(shape) {} }
        g clip-path={ "url(#clip-" (name) ")" } { (content) }
    }
}

/// What is painted and engraved on a plate, in its own coordinates.
pub(super) fn decoration(plate: &Plate) -> Markup {
    html! {
        @for Inlay(paint, shape) in &plate.inlays { path class={ "inlaid " (paint) } d=(shape) {} }
        path.engraving d=(plate.engraving) {}
    }
}

/// One of an automaton's plates around the origin, with nothing on it.
pub fn bare_plate(plate: &Plate, material: &str) -> Markup {
    let (paint, edge) = (Paint { hue: plate.hue.clone(), lightness: 130, fill: None }, rounded_outline(&plate.outline));
    html! {
        g class={ (paint.class()) " " (material) } style=(paint.style()) {
            (slab(&edge)) (clipped(&edge, decoration(plate)))
        }
    }
}

impl PlateArt {
    /// What marks the plate out through whatever lies over it.
    pub(super) fn trace(&self) -> Markup {
        strokes(&["hatch", "glow", "line"], &self.edge)
    }

    /// Two bands of light, which only glass and enamel show.
    fn glint(&self) -> Markup {
        let (from, to) = self.bounds;
        let (x, height) = (from.x + (to.x - from.x) * 2 / 5 + (to.y - from.y) / 4, to.y - from.y);
        let band = |x: i32, width: i32| format!("M{x} {}h{width}l{} {height}h-{width}Z", from.y, -height * 2 / 3);
        html! { path.glint d={ (band(x, 15)) (band(x + 20, 4)) } {} }
    }
}

impl Scenery {
    /// A plate as it stands once some plates and pins have gone. Whatever shows another part is tagged with
    /// that part's name, so that a page can take it away later.
    pub fn plate(&self, index: usize, gone_plates: BraceSet, gone_pins: PinSet) -> Markup {
        let plate = &self.plates[index];
        let portholes = || plate.portholes.iter().map(|&(pin, depth)| (self.pins[pin].at, PORTHOLES[depth.min(2)]));
        let pierced = portholes().fold(EVERYWHERE.to_owned(), |path, (at, radius)| path + &circle_path(at, radius));
        let surface = html! {
            (plate.decoration)
            // A porthole's floor must show the plate's own colour, whatever is painted there.
            @for pin in self.pins.iter().filter(|pin| pin.plate == index && pin.is_buried) { path.floor d=(circle_path(pin.at, PORTHOLES[1])) {} }
            (plate.glint())
            path.bevel d=(plate.edge) {}
            @for lower in plate.rests_on.iter() {
                @let art = &self.plates[lower];
                g class={ "buried " (art.paint.class()) @if gone_plates.contains(lower) { " gone" } } style=(art.paint.style()) data-part={ "buried-" (lower) } {
                    @if plate.portholes.iter().any(|&(pin, _)| self.pins[pin].plate == lower) { path.contour d=(art.edge) {} }
                    (strokes(&["dash-edge", "dash"], &art.rods))
                }
            }
        };
        html! {
            g class={ (plate.paint.class()) " " (self.material) } style=(plate.paint.style()) {
                (clipped(&pierced, html! {
                    (slab(&plate.edge))
                    (clipped(&plate.edge, surface))
                    (plate.face)
                    (strokes(&["rod-edge", "rod", "rod-shine"], &plate.rods))
                }))
                @for (at, radius) in portholes() { circle.rim cx=(at.x) cy=(at.y) r={ (radius) ".6" } {} (stamp(&format!("porthole-{radius}"), at)) }
                @for (place, pin) in self.pins.iter().enumerate().filter(|(_, pin)| pin.plate == index) {
                    (stamp("hole", pin.at))
                    @if pin.is_buried { g.gone[gone_pins.contains(place)] data-part={ "sunk-" (place) } { (pin.sunk()) } }
                }
            }
        }
    }
}
