use crate::sound::Note;

/// Something for the runtime to do, once it has drawn the view.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect<Output> {
    /// Fetches a path in the site's content folder. One that starts with `./` is beside the page, where
    /// people edit files: it is fetched afresh, and arrives as UTF-8 however it was saved.
    Fetch(String),
    /// Asks the player for a text file. If they cancel, no answer comes.
    PickText {
        accept: &'static str,
        max_bytes: usize,
    },
    Hand(Parcel),
    /// Speaks through a screen reader.
    Announce(String),
    /// Focuses the first match of a selector, and selects its text if it is a text area.
    Focus(String),
    /// Notes, at a volume from 0 to 100.
    Sound(Vec<Note>, u32),
    /// Vibrates and rests by turns, in milliseconds.
    Vibrate(&'static [u32]),
    /// Adds an entry to the history for the app's new route, so that Back returns to the last one.
    Visit,
    /// A reload would lose nothing now, so a waiting deployment may take over.
    AllowUpdate,
    Reload,
    Own(Output),
}

/// Text to get out of the page. Browsers allow this only within a tap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parcel {
    /// Opens the share sheet, or copies where there is none.
    Share(String),
    Copy(String),
    Download {
        name: String,
        media_type: &'static str,
        text: String,
    },
    /// Shares a text file, or else downloads it, or else copies its text.
    Send {
        name: String,
        text: String,
    },
}

/// How handing a [`Parcel`] to the device went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    Shared,
    Copied,
    /// No browser says whether a download arrived.
    Downloaded,
    Cancelled,
    /// Nothing worked: show the text to select.
    Failed,
}
