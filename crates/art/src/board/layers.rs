//! A board for play: mounted once, with each plate, pin and slot a layer of its own.
//!
//! The markup holds only what never changes. Each element that can change is tagged `data-part`, and
//! [`BoardModel::describe`] says how each part stands that differs from the last model. What moves is always an HTML element round a
//! picture: browsers move an SVG element on the main thread.

use maud::{Markup, html};
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point};
use pinbloom_core::rules::{BraceSet, PinSet, SLOTS};

use super::path::Decimal;
use super::pin::{color_class, head, symbol_href};
use super::{BoardModel, PinMark, PlateArt, PlateMark, Scenery, Seating, Slot, tray};

/// Room round a plate's outline for its frame, its shadow and any porthole at its edge.
const MARGIN: Point = Point::new(12, 12);
const PIN_BOX: &str = "-24 -24 48 48";

/// Takes a part's name, one of its attributes, and that attribute's value if it has one. A `class` adds
/// to the classes that the part was mounted with, and `style:name` is one property of its style.
pub type Describe<'a> = dyn FnMut(String, &'static str, Option<String>) + 'a;

impl PlateArt {
    /// The corner and size of its layer.
    fn frame(&self) -> (Point, Point) {
        (self.bounds.0 - MARGIN, self.bounds.1 - self.bounds.0 + MARGIN + MARGIN)
    }

    fn layer(&self, class: &str, index: usize, content: Markup) -> Markup {
        let (Point { x, y }, Point { x: width, y: height }) = self.frame();
        let [left, top, wide, high, right, down] = [
            (x, FIELD_WIDTH),
            (y, FIELD_HEIGHT),
            (width, FIELD_WIDTH),
            (height, FIELD_HEIGHT),
            (self.glide.x, width),
            (self.glide.y, height),
        ]
        .map(|(part, whole)| Decimal(i64::from(part) * 10_000 / i64::from(whole), 2));
        let style = format!("left:{left}%;top:{top}%;width:{wide}%;height:{high}%;--glide:{right}%,{down}%");
        html! {
            span class=(class) data-part={ "plate-" (index) } style=(style) aria-hidden="true" {
                svg viewBox={ (x) " " (y) " " (width) " " (height) } { (content) }
            }
        }
    }
}

impl Scenery {
    /// The plates and the pins, for an element the size of the field. `target` wraps a pin's picture in
    /// what is tapped, which must be tagged `pin-<index>`. What lies `beneath` is passed in, since the whole is
    /// too large to copy.
    pub fn layers(&self, beneath: Markup, target: &dyn Fn(usize, Markup) -> Markup) -> Markup {
        // Tab and screen readers meet pins by row and then column.
        let mut order: Vec<usize> = (0..self.pins.len()).collect();
        order.sort_by_cached_key(|&pin| i64::from(self.pins[pin].at.y / 48 * FIELD_WIDTH + self.pins[pin].at.x));
        html! {
            (beneath)
            div.heap {
                @for (index, plate) in self.plates.iter().enumerate() {
                    @let is_deep = self.pins.iter().any(|pin| pin.plate == index && pin.is_buried);
                    (plate.layer(if is_deep { "plate deep" } else { "plate" }, index, self.plate(index, BraceSet::EMPTY, PinSet::EMPTY)))
                }
                @for (index, plate) in self.plates.iter().enumerate() { (plate.layer("trace", index, plate.trace())) }
            }
            div.seats {
                @for index in order {
                    @let pin = &self.pins[index];
                    div.seat.deep[pin.is_buried] style={ "--x:" (pin.at.x) ";--y:" (pin.at.y) } {
                        (target(index, html! { span.bolt aria-hidden="true" { svg viewBox=(PIN_BOX) { (pin.bolt()) } } }))
                    }
                }
            }
        }
    }

    /// The pile's whole shape as `#pile`, a clip for an element the size of the field.
    pub fn pile_clip(&self) -> Markup {
        const { assert!(FIELD_WIDTH == 312 && FIELD_HEIGHT == 336) };
        html! {
            svg.unseen aria-hidden="true" {
                clipPath #pile clipPathUnits="objectBoundingBox" transform="scale(.003205 .002976)" {
                    @for plate in &self.plates { path d=(plate.edge) {} }
                }
            }
        }
    }

    /// The three trays. Seeds land in the first that is a planter, and otherwise in a spare one.
    /// `warning` shows on a tray once it is mixed.
    pub fn tray_layers(&self, warning: &Markup) -> Markup {
        let planter = self.families.iter().position(Vec::is_empty);
        html! {
            @for (index, family) in self.families.iter().enumerate() {
                div class={ "tray " (self.material) } data-tray=(index) data-part={ "tray-" (index) } role="img" {
                    svg viewBox=(tray::VIEW_BOX) { (tray::tray(family, None)) }
                    (warning)
                    @if planter == Some(index) { (self.bed()) }
                    @for slot in (0..SLOTS).filter(|_| !family.is_empty()) {
                        svg.slot viewBox=(PIN_BOX) data-part={ "slot-" (index * SLOTS + slot) } style={ "--x:" (tray::slot_x(slot)) } {
                            g.screw { (head(30)) use.symbol data-part={ "symbol-" (index * SLOTS + slot) } {} }
                        }
                    }
                }
            }
        }
    }

    /// A planter for the seeds, on a board whose trays are all in use.
    pub fn spare_planter(&self) -> Markup {
        html! {
            @if !self.families.iter().any(Vec::is_empty) {
                div class=(self.material) { svg viewBox="-54 -14 108 36" { (tray::tray(&[], None)) } (self.bed()) }
            }
        }
    }

    fn bed(&self) -> Markup {
        html! {
            div.bed {
                @for seed in 0..self.pins.len() / SLOTS {
                    span { svg viewBox="-12 -30 24 30" data-part={ "sprout-" (seed) } { use href={ "#sprout-" (seed % 3) } {} } }
                }
            }
        }
    }
}

fn classes(choices: &[(bool, &str)]) -> Option<String> {
    Some(choices.iter().filter(|choice| choice.0).flat_map(|choice| [" ", choice.1]).collect())
}

fn changed<'a, Look: PartialEq>(now: &'a [Look], shown: Option<&'a [Look]>) -> impl Iterator<Item = (usize, &'a Look)> {
    now.iter().enumerate().filter(move |&(index, look)| shown.is_none_or(|shown| shown[index] != *look))
}

impl BoardModel {
    /// Says how each part stands that differs from the model `shown`, or every part if none is.
    pub fn describe(&self, shown: Option<&Self>, scenery: &Scenery, say: &mut Describe) {
        let mut set = |part: &str, index: usize, name, value| say(format!("{part}-{index}"), name, value);
        for (index, plate) in changed(&self.plates, shown.map(|shown| &*shown.plates)) {
            let state = [
                (plate.is_gone, "gone"),
                (plate.mark == Some(PlateMark::Lifted), "lifted"),
                (plate.mark == Some(PlateMark::Hatched), "hatched"),
            ];
            set("plate", index, "class", classes(&state));
            let (corner, size) = scenery.plates[index].frame();
            let pivot = plate.hangs_by.map(|pin| (scenery.pins[pin].at - corner).scaled(100, 1));
            set(
                "plate",
                index,
                "style:transform-origin",
                pivot.map(|at| format!("{}% {}%", at.x / size.x, at.y / size.y)),
            );
            set("buried", index, "class", classes(&[(plate.is_gone, "gone")]));
        }
        for (index, pin) in changed(&self.pins, shown.map(|shown| &*shown.pins)) {
            let is_gone = pin.seating == Seating::Gone;
            let is = |mark| pin.mark == Some(mark);
            let is_inspected = is(PinMark::Inspected) || is(PinMark::Held);
            let state = [
                (is_gone, "gone"),
                (pin.seating == Seating::Free, "free"),
                (pin.seating == Seating::Covered, "covered"),
                (pin.waits, "waits"),
                (is_inspected, "inspected"),
                (is(PinMark::Held), "held"),
                (is(PinMark::Ringed), "ringed"),
                (is(PinMark::Suggested), "suggested"),
                (is(PinMark::Blamed), "blamed"),
            ];
            set("pin", index, "class", classes(&state));
            set("pin", index, "disabled", is_gone.then(String::new));
            set("pin", index, "aria-pressed", Some(is_inspected.to_string()));
            set("pin", index, "aria-label", (!is_gone).then(|| pin.label.clone()));
            set("sunk", index, "class", classes(&[(is_gone, "gone")]));
        }
        for (index, tray) in changed(&self.trays, shown.map(|shown| &shown.trays[..])) {
            let state = [
                (tray.started.is_some(), "started"),
                (tray.is_mixed, "mixed"),
                (tray.is_aimed_at, "aimed"),
                (tray.is_mixed || tray.is_threatened, "spoiled"),
            ];
            set("tray", index, "class", classes(&state));
            set("tray", index, "aria-label", Some(tray.label.clone()));
            for &color in &scenery.families[index] {
                let is_aside = !tray.is_mixed && tray.started.is_some_and(|started| started != color);
                set("emblem", color.index(), "class", classes(&[(is_aside, "aside")]));
            }
            for (place, slot) in (index * SLOTS..).zip(tray.slots) {
                let is = |kind| slot.is_some_and(|slot| slot.0 == kind);
                let state = [
                    (is(Slot::Landed), "landed"),
                    (is(Slot::Ghost), "ghost"),
                    (is(Slot::Wanted), "wanted"),
                    (slot.is_some(), slot.map_or("", |slot| color_class(slot.1))),
                ];
                set("slot", place, "class", classes(&state));
                set("symbol", place, "href", slot.map(|slot| symbol_href(slot.1).into()));
            }
        }
        for seed in (0..self.pins.len() / SLOTS).filter(|_| shown.is_none_or(|shown| shown.seeds != self.seeds)) {
            set("sprout", seed, "class", classes(&[(seed < self.seeds, "grown")]));
        }
    }
}
