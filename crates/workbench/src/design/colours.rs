//! Pins' colours and the trays that take them.

use std::collections::BTreeSet;

use pinbloom_core::rules::{Color, SLOTS};

use super::{Design, Refused};

impl Design {
    pub fn count(&self, color: Color) -> usize {
        self.pins().filter(|pin| pin.color == color).count()
    }

    pub fn paint(&mut self, id: u16, color: Color) {
        if let Some(pin) = self.pin_mut(id) {
            pin.color = color;
            self.give_tray(color);
        }
    }

    /// Moves a colour into a tray, or out of it if it is there.
    pub fn toggle_tray(&mut self, tray: usize, color: Color) {
        let entering = self.trays.get(tray).is_some_and(|family| !family.contains(&color));
        self.trays.iter_mut().for_each(|family| family.retain(|&member| member != color));
        if entering {
            self.trays[tray].push(color);
        }
    }

    /// Puts a colour that has no tray into the emptiest.
    pub(super) fn give_tray(&mut self, color: Color) {
        if !self.trays.iter().flatten().any(|&member| member == color)
            && let Some(family) = self.trays.iter_mut().min_by_key(|family| family.len())
        {
            family.push(color);
        }
    }

    /// The colour for new pins: one that is short of a triple, or else the rarest in the trays.
    pub(super) fn wanted_color(&self) -> Color {
        let need = |&color: &Color| (self.count(color).is_multiple_of(SLOTS), self.count(color));
        self.trays.iter().flatten().copied().min_by_key(need).unwrap_or(Color::Poppy)
    }

    /// Gives every colour one tray and a multiple of three pins, repainting as few as it can.
    pub fn balance(&mut self) -> Result<(), Refused> {
        self.round_pin_count()?;
        let counts = Color::ALL.map(|color| self.count(color));
        let mut wanted = counts.map(|count| count - count % SLOTS);
        let mut nearest_to_a_triple = Color::ALL;
        nearest_to_a_triple.sort_by_key(|color| SLOTS - counts[color.index()] % SLOTS);
        let spare_triples = counts.iter().map(|count| count % SLOTS).sum::<usize>() / SLOTS;
        nearest_to_a_triple.iter().take(spare_triples).for_each(|color| wanted[color.index()] += SLOTS);

        while let Some(short) = Color::ALL.into_iter().find(|&color| self.count(color) < wanted[color.index()]) {
            let surplus = self.pins().filter(|pin| self.count(pin.color) > wanted[pin.color.index()]);
            let Some(pin) = surplus.last().map(|pin| pin.id) else { break };
            self.paint(pin, short);
        }
        let mut seen = BTreeSet::new();
        for family in &mut self.trays {
            family.retain(|color| seen.insert(*color));
        }
        Color::ALL.into_iter().filter(|color| wanted[color.index()] > 0).for_each(|color| self.give_tray(color));
        Ok(())
    }

    /// Adds pins up to a multiple of three where there is room, and otherwise takes spare ones away.
    fn round_pin_count(&mut self) -> Result<(), Refused> {
        let spare = self.pins().count() % SLOTS;
        let mut fuller = self.clone();
        if (spare..SLOTS).all(|_| spare == 0 || (0..fuller.pieces.len()).rev().any(|layer| fuller.pin_anywhere(layer)))
        {
            *self = fuller;
            return Ok(());
        }
        for _ in 0..spare {
            let piece =
                self.pieces.iter_mut().filter(|piece| piece.pins.len() > 1).max_by_key(|piece| piece.pins.len());
            piece.ok_or("There is no room for another pin, and none to spare. Enlarge a brace.")?.pins.pop();
        }
        Ok(())
    }
}
