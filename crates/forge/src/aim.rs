use pinbloom_core::level::Tier;
use pinbloom_core::rules::SLOTS;

use super::ForgeError;
use crate::rating::{Band, family_sizes};

/// The board that is wanted: a tier, and any choices that its band leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub tier: Tier,
    pub pins: Option<usize>,
    /// How many colours each tray takes, largest first.
    pub families: Option<[usize; 3]>,
}

impl From<Tier> for Aim {
    fn from(tier: Tier) -> Self {
        Self { tier, pins: None, families: None }
    }
}

impl Aim {
    /// The tier's band, narrowed to the choices.
    pub(super) fn band(self) -> Result<Band, ForgeError> {
        let mut band = Band::of(self.tier);
        let refuse = |allowed: Vec<String>, what: &str| {
            ForgeError::Unsuitable(format!("a {} board has {} {what}", self.tier.title(), allowed.join(" or ")))
        };
        if let Some(pins) = self.pins {
            let counts = band.pins.step_by(SLOTS);
            if !counts.clone().any(|count| count == pins) {
                return Err(refuse(counts.map(|count| count.to_string()).collect(), "pins"));
            }
            band.pins = pins..=pins;
        }
        if let Some(wanted) = self.families {
            let Some(sizes) = band.families.iter().find(|&&sizes| sizes == wanted) else {
                return Err(refuse(band.families.iter().map(family_sizes).collect(), "colours in its trays"));
            };
            band.families = std::slice::from_ref(sizes);
        }
        Ok(band)
    }
}
