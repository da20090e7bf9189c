use super::{Action, Happening};
use crate::level::daily::Date;

/// The time, as the page tells it with each event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since 1970, for dates and timestamps.
    pub unix: u64,
    /// How many minutes the local zone is ahead of UTC.
    pub zone: i32,
    /// Milliseconds on a clock that never jumps, for locks and animations.
    pub ticks: u64,
}

impl Moment {
    pub fn today(&self) -> Date {
        Date::at(self.unix, self.zone)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The page's address, at launch or when a link is followed.
    Link(String),
    /// A control in the markup was used.
    Act(Action),
    /// The browser's Back.
    Back,
    /// With hold-to-confirm on, a finger went down on a pin, or came up.
    Press(u16),
    Lift,
    /// The JavaScript API's moves, which skip every guard and animation.
    Apply(u16),
    Undo,
    /// The answer to [`Effect::Fetch`]; `None` if it failed.
    Loaded(String, Option<Vec<u8>>),
    /// The answer to [`Effect::PickFile`].
    Picked(Option<Vec<u8>>),
    /// The answers to [`Effect::Share`] that need showing.
    Copied,
    Undelivered(String),
    /// Another tab wrote to storage.
    StorageChanged,
    SystemMotion(bool),
    /// An [`Order`](super::Order) of the playtest kit, as text. An empty one only says that the kit is coming.
    Order(String),
    Tick,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A path in the site's content folder, or beside the page if it starts with `./`.
    Fetch(String),
    Happened(Happening),
    /// Text to go before a link, and the link from its `#`.
    Share(String, String),
    /// A file's name and text.
    Download(&'static str, String),
    PickFile,
    /// No board is in hand, so a waiting deployment may take over.
    BetweenBoards,
    Reload,
}
