use serde::{Deserialize, Serialize};

use crate::Handover;

/// The time, as the runtime tells it with each event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Milliseconds since 1970, for dates and timestamps.
    pub unix: u64,
    /// How many minutes the local zone is ahead of UTC.
    pub zone: i32,
    /// Milliseconds on a clock that never jumps, for locks and animations.
    pub ticks: u64,
}

/// Something that happened to an app.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event<Action, Input> {
    /// The page's whole address, at launch or when a link is followed.
    Link(String),
    /// A control or a shortcut was used.
    Act(Action),
    /// The browser's Back, for an app that steps out.
    Back,
    /// The answer to [`Effect::Fetch`](crate::Effect::Fetch): its path, and the file unless that failed.
    Loaded(String, Option<Vec<u8>>),
    /// The answer to [`Effect::PickText`](crate::Effect::PickText); `None` if the file is too large or
    /// cannot be read.
    Picked(Option<String>),
    /// The answer to [`Effect::Hand`](crate::Effect::Hand).
    Handed(Handover),
    /// Another tab wrote to storage.
    StorageChanged,
    /// The page came into sight, or went out of it.
    Visible(bool),
    /// The words in use have changed, or an attempt to change their language has ended.
    Words,
    /// The network is back.
    Online,
    /// Whether the system now asks for reduced motion.
    SystemMotion(bool),
    /// The app's deadline has come. Any later event serves as well, so a timer that never fires locks nothing.
    Tick,
    Own(Input),
}

/// A key that went down.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// See [`Key::name_of`].
    pub name: String,
    /// Control, or Command on a Mac.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
    /// Whether it is being held.
    pub repeat: bool,
    /// Whether a field has the focus.
    pub typing: bool,
}

impl Key {
    /// The DOM's `key` in lower case. A layout with no Latin letters, such as Russian, goes by the letter that
    /// `code` says is in that place; a Latin one, such as AZERTY, goes by what is printed on the key.
    pub fn name_of(key: &str, code: &str) -> String {
        code.strip_prefix("Key").filter(|_| !key.is_ascii()).unwrap_or(key).to_ascii_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::Key;

    #[test]
    fn a_letter_s_shortcut_works_in_any_case_and_layout() {
        for (key, code, name) in [
            ("u", "KeyU", "u"),
            ("U", "KeyU", "u"),
            ("г", "KeyU", "u"),
            ("Я", "KeyZ", "z"),
            ("י", "KeyH", "h"),
            ("z", "KeyW", "z"),
            ("w", "KeyZ", "w"),
            (",", "KeyM", ","),
            ("é", "Digit2", "é"),
            ("Escape", "Escape", "escape"),
        ] {
            assert_eq!(Key::name_of(key, code), name);
        }
    }
}
