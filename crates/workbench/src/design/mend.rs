//! One-click repairs for the validator's faults.

use pinbloom_core::geometry::{Point, polygon};
use pinbloom_core::level::{MAX_STRAY, Place, is_name};

use super::placing::outward;
use super::seating::shift_into_field;
use super::{Design, Refused, slug};

impl Design {
    /// Makes the smallest change it knows that removes the faults at a place.
    pub fn mend(&mut self, place: Place) -> Result<(), Refused> {
        let before = self.clone();
        match place {
            Place::Trays => self.balance()?,
            Place::Pin(pin) => self.mend_pin(pin)?,
            Place::Brace(brace) => self.layer_of(brace).into_iter().for_each(|layer| self.mend_brace(layer)),
            Place::Corner(brace, at) => self.layer_of(brace).into_iter().for_each(|layer| self.mend_outline(layer, at)),
            Place::Level | Place::Socket(_) => {
                for name in [&mut self.id, &mut self.automaton].into_iter().filter(|name| !is_name(name)) {
                    *name = slug(name);
                }
            }
        }
        if *self == before { Err("That one needs your hand: move or reshape the brace.".into()) } else { Ok(()) }
    }

    fn mend_pin(&mut self, id: u16) -> Result<(), Refused> {
        let Some((layer, pin)) = self.pin(id) else { return Ok(()) };
        self.give_tray(pin.color);
        let no_room = || format!("There is no room for pin {id} on its brace. Move a brace, or remove the pin.");
        self.move_pin(id, self.any_seat(layer, pin.at, Some(id)).ok_or_else(no_room)?);
        Ok(())
    }

    fn mend_brace(&mut self, layer: usize) {
        let piece = &mut self.pieces[layer];
        if piece.release == Point::default() {
            piece.release = outward(&piece.outline);
        }
        if piece.pins.is_empty() {
            self.pin_triple(layer);
        }
    }

    fn mend_outline(&mut self, layer: usize, at: Point) {
        self.shift(layer, shift_into_field(&self.pieces[layer].outline, MAX_STRAY));
        let outline = &mut self.pieces[layer].outline;
        if polygon::tangle(outline) != Some(at) {
            return;
        }
        // Dropping one stray corner undoes the usual tangle, made by dragging it across the outline.
        let without = |corner: usize| [&outline[..corner], &outline[corner + 1..]].concat();
        let simple = (0..outline.len()).map(without).filter(|rest| rest.len() >= 3 && polygon::tangle(rest).is_none());
        if let Some(rest) = simple.max_by_key(|rest| polygon::double_area(rest).abs()) {
            *outline = rest;
        }
    }
}
