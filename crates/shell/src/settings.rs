use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::storage::{Saved, Vault};

/// A simulated colour-vision deficiency, for checking that symbols are enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vision {
    #[default]
    Typical,
    Deuteranopia,
    Protanopia,
    Tritanopia,
}

impl Vision {
    pub const ALL: [Vision; 4] = [Self::Typical, Self::Deuteranopia, Self::Protanopia, Self::Tritanopia];

    pub fn name(self) -> &'static str {
        ["typical", "deuteranopia", "protanopia", "tritanopia"][self as usize]
    }
}

/// What releases a pin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReleaseMode {
    TapTwice,
    OneTap,
    Hold,
}

impl ReleaseMode {
    pub const ALL: [ReleaseMode; 3] = [Self::TapTwice, Self::OneTap, Self::Hold];

    pub fn name(self) -> &'static str {
        ["tap-twice", "one-tap", "hold"][self as usize]
    }
}

/// The player's preferences, which both games share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Clicks and slides, from 0 to 100.
    pub effects_volume: u32,
    /// Notes and phrases, from 0 to 100.
    pub chimes_volume: u32,
    pub haptics: bool,
    pub bold_symbols: bool,
    pub large_text: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub short_bloom: bool,
    // Stored as two switches, since every version reads the first. See `release_mode`.
    hold_to_confirm: bool,
    #[serde(skip_serializing_if = "Not::not")]
    one_tap: bool,
    pub zoom: bool,
    pub early_warning: bool,
    pub vision: Vision,
    /// What the game says only once, and has said.
    #[serde(skip_serializing_if = "Not::not")]
    pub seen_shared_tray: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub seen_one_tap_offer: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: 70,
            chimes_volume: 70,
            haptics: true,
            bold_symbols: false,
            large_text: false,
            reduced_motion: None,
            short_bloom: false,
            hold_to_confirm: false,
            one_tap: false,
            zoom: false,
            early_warning: false,
            vision: Vision::Typical,
            seen_shared_tray: false,
            seen_one_tap_offer: false,
        }
    }
}

impl Saved for Settings {}

impl Settings {
    pub const KEY: &str = "pinbloom:settings";

    pub fn load(vault: &mut Vault) -> Self {
        vault.read(Self::KEY).unwrap_or_default()
    }

    pub fn release_mode(&self) -> ReleaseMode {
        match (self.hold_to_confirm, self.one_tap) {
            (true, _) => ReleaseMode::Hold,
            (_, true) => ReleaseMode::OneTap,
            _ => ReleaseMode::TapTwice,
        }
    }

    pub fn set_release_mode(&mut self, mode: ReleaseMode) {
        (self.hold_to_confirm, self.one_tap) = (mode == ReleaseMode::Hold, mode == ReleaseMode::OneTap);
    }

    pub fn reduces_motion(&self, system_prefers: bool) -> bool {
        self.reduced_motion.unwrap_or(system_prefers)
    }

    /// The classes for the page's root element, which the stylesheets act on.
    pub fn classes(&self, system_reduces_motion: bool) -> String {
        let mut classes = format!("vision-{}", self.vision.name());
        for (on, class) in [
            (self.bold_symbols, " bold-symbols"),
            (self.large_text, " large-text"),
            (self.reduces_motion(system_reduces_motion), " reduced-motion"),
            (self.short_bloom, " short-bloom"),
            (self.zoom, " zoomed"),
        ] {
            classes += if on { class } else { "" };
        }
        classes
    }
}
