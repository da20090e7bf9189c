use maud::Render;
use pinbloom_shell::{Vision, action};
use serde::{Deserialize, Serialize};

use crate::game::Ability;

/// What a control does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Opens the intro of the level with this number.
    Select(u32),
    /// Says what opens the locked level with this number.
    Knock(u32),
    Play,
    /// Asks first, if an attempt is under way.
    Restart,
    ConfirmRestart,
    Map,
    Pause,
    Settings,
    Guide,
    /// Closes the top overlay.
    Close,
    Arm(Ability),
    /// Lets go of the chosen charm or ability.
    PutDown,
    Set(Setting),
}

/// As the value of `data-act`.
impl Render for Action {
    fn render_to(&self, markup: &mut String) {
        action::write(self).render_to(markup);
    }
}

/// A new value for one of the shared settings that Starbloom acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    EffectsVolume(u32),
    ChimesVolume(u32),
    Haptics(bool),
    LargeText(bool),
    Motion(MotionChoice),
    Vision(Vision),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MotionChoice {
    System,
    Full,
    Reduced,
}

impl MotionChoice {
    pub const ALL: [Self; 3] = [Self::System, Self::Full, Self::Reduced];

    pub fn name(self) -> &'static str {
        ["system", "full", "reduced"][self as usize]
    }

    /// As [`pinbloom_shell::Settings::reduced_motion`] holds it.
    pub fn reduces(self) -> Option<bool> {
        [None, Some(false), Some(true)][self as usize]
    }
}
