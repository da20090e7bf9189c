//! The board as plain values, and the edits that lead from one such picture to the next.

use super::Track;

/// A container within `#board`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Blight,
    Charms,
    Effects,
}

impl Tier {
    /// From the lowest up.
    pub const ALL: [Self; 3] = [Self::Blight, Self::Charms, Self::Effects];

    pub fn id(self) -> &'static str {
        ["blight", "charms", "effects"][self as usize]
    }
}

/// One element. The default is a spare, which has no class and so is not shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layer {
    /// A layer that has an id keeps its element for as long as it stays.
    pub id: String,
    pub class: String,
    pub style: String,
    pub markup: String,
    pub track: Option<Track>,
}

#[derive(Clone, Debug, Default)]
pub struct Stage {
    /// Tracks play once for each take, so a new one plays them again even if they are the same.
    pub take: u32,
    /// In the order of [`Tier::ALL`].
    pub tiers: [Vec<Layer>; 3],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// An empty value removes it.
    Attribute(&'static str, String),
    Markup(String),
    /// Takes the place of any track that is playing.
    Play(Track),
    Stop,
}

/// An edit to one of a tier's children, which the page adds the first time that it is named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub tier: Tier,
    pub slot: usize,
    pub edit: Edit,
}

/// What the page's elements hold. None is ever removed: a layer that leaves frees its element for another.
#[derive(Debug, Default)]
pub struct Mounted(Stage);

impl Mounted {
    pub fn change_to(&mut self, stage: Stage) -> Vec<Change> {
        let is_new_take = std::mem::replace(&mut self.0.take, stage.take) != stage.take;
        let mut changes = Vec::new();
        for ((tier, slots), wanted) in Tier::ALL.into_iter().zip(&mut self.0.tiers).zip(stage.tiers) {
            let seated = seat(slots, wanted);
            slots.resize_with(seated.len(), Layer::default);
            for (slot, (old, new)) in slots.iter_mut().zip(seated).enumerate() {
                edits(old, &new, is_new_take, |edit| changes.push(Change { tier, slot, edit }));
                *old = new;
            }
        }
        changes
    }
}

/// The layer for each slot: its own if that stays, or else the next newcomer.
fn seat(slots: &[Layer], wanted: Vec<Layer>) -> Vec<Layer> {
    let mut kept = vec![None; slots.len()];
    let mut newcomers = Vec::new();
    for layer in wanted {
        match slots.iter().position(|old| !layer.id.is_empty() && old.id == layer.id) {
            Some(slot) => kept[slot] = Some(layer),
            None => newcomers.push(layer),
        }
    }
    let mut newcomers = newcomers.into_iter();
    let mut seated: Vec<Layer> =
        kept.into_iter().map(|layer| layer.or_else(|| newcomers.next()).unwrap_or_default()).collect();
    seated.extend(newcomers);
    seated
}

fn edits(old: &Layer, new: &Layer, is_new_take: bool, mut make: impl FnMut(Edit)) {
    for (name, old, new) in
        [("id", &old.id, &new.id), ("class", &old.class, &new.class), ("style", &old.style, &new.style)]
    {
        if old != new {
            make(Edit::Attribute(name, new.clone()));
        }
    }
    if old.markup != new.markup {
        make(Edit::Markup(new.markup.clone()));
    }
    match &new.track {
        Some(track) if is_new_take || old.track != new.track => make(Edit::Play(track.clone())),
        None if old.track.is_some() => make(Edit::Stop),
        _ => {}
    }
}
