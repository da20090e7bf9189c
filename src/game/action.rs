use std::fmt;

use crate::profile::Settings;

macro_rules! verbs {
    ($($(#[$doc:meta])* $verb:ident,)+) => {
        /// What a control does. The documented ones take an argument.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb { $($(#[$doc])* $verb,)+ }

        impl Verb {
            const ALL: &[Verb] = &[$(Self::$verb,)+];
            const NAMES: &str = concat!($(stringify!($verb), " ",)+);
        }
    };
}

verbs! {
    /// A pin's id.
    Pin,
    Deselect,
    Undo,
    Rewind,
    Hint,
    Step,
    Pause,
    Resume,
    Restart,
    Skip,
    Next,
    Share,
    Home,
    Continue,
    Shelf,
    /// A chapter's index.
    Chapter,
    /// A board's place in the catalogue.
    Preview,
    Play,
    /// An automaton's place on the shelf.
    Encore,
    Shop,
    /// A place in the shop's list.
    Choose,
    /// Days from today.
    Daily,
    Settings,
    /// A [`Switch`].
    Toggle,
    /// A volume.
    Effects,
    /// A volume.
    Chimes,
    /// A kind of colour vision.
    Vision,
    Export,
    Import,
    Reset,
    Unlock,
    /// A product.
    Buy,
    /// An answer to the store's checkout.
    Answer,
    Restore,
    Retry,
    Reload,
    Confirm,
    Close,
}

/// A control's effect, written into markup as `Verb:argument` and read back on a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(pub Verb, pub i32);

impl Verb {
    pub fn at(self, index: usize) -> Action {
        Action(self, index as i32)
    }
}

impl From<Verb> for Action {
    fn from(verb: Verb) -> Self {
        Self(verb, 0)
    }
}

impl Action {
    pub fn parse(text: &str) -> Option<Self> {
        let (name, argument) = text.split_once(':')?;
        let verb = Verb::ALL.get(Verb::NAMES.split(' ').position(|known| known == name)?)?;
        Some(Self(*verb, argument.parse().ok()?))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", Verb::NAMES.split(' ').nth(self.0 as usize).unwrap_or_default(), self.1)
    }
}

/// The settings that are on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Haptics,
    BoldSymbols,
    LargeText,
    ReducedMotion,
    ShortBloom,
    HoldToConfirm,
    Zoom,
    EarlyWarning,
}

impl Switch {
    pub const ALL: [Switch; 8] = [
        Self::Haptics,
        Self::BoldSymbols,
        Self::LargeText,
        Self::ReducedMotion,
        Self::ShortBloom,
        Self::HoldToConfirm,
        Self::Zoom,
        Self::EarlyWarning,
    ];

    /// The setting itself. Reduced motion stops following the system once it is asked for.
    pub fn in_settings(self, settings: &mut Settings, system_reduces_motion: bool) -> &mut bool {
        match self {
            Self::Haptics => &mut settings.haptics,
            Self::BoldSymbols => &mut settings.bold_symbols,
            Self::LargeText => &mut settings.large_text,
            Self::ReducedMotion => settings.reduced_motion.get_or_insert(system_reduces_motion),
            Self::ShortBloom => &mut settings.short_bloom,
            Self::HoldToConfirm => &mut settings.hold_to_confirm,
            Self::Zoom => &mut settings.zoom,
            Self::EarlyWarning => &mut settings.early_warning,
        }
    }
}
