//! What each property of an event holds, which a table's cells do not say.

use pinbloom_playtest::record::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// Also any property that is not the game's.
    Text,
    Truth,
    Number,
    /// Between spaces.
    Numbers,
}

impl Holds {
    pub fn of(property: &str) -> Self {
        // `Event` shows a property's type by what it will take, so a new property needs no entry here.
        let takes = |sample| Event::default().set(property, sample);
        match property {
            "path" | "effort" => Self::Numbers,
            _ if takes("words") => Self::Text,
            _ if takes("true") => Self::Truth,
            _ => Self::Number,
        }
    }
}
