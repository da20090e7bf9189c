//! What a tab of the Workbench is, what it hears and what it can ask for.

use maud::{Markup, html};
use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Lineup, MAX_FILE_BYTES};

use super::drafts::Drafts;
use super::job::{Job, Lane, Reply};

pub trait Tab {
    fn name(&self) -> &'static str;

    fn update(&mut self, event: Event, desk: &mut Desk);

    fn view(&self, desk: &Desk) -> Markup;

    /// Buttons for the right of the masthead.
    fn commands(&self, _desk: &Desk) -> Markup {
        html! {}
    }

    /// Heavy parts of the view, each drawn only when it changes. The view leaves an empty element for
    /// each, with its id and `data-keep`.
    fn insets(&self) -> Vec<(&'static str, Markup)> {
        Vec::new()
    }

    /// A longer file arrives cut to one byte more than this.
    fn file_limit(&self) -> usize {
        MAX_FILE_BYTES
    }
}

/// What the tabs share.
pub struct Desk {
    pub site: Site,
    pub drafts: Drafts,
    /// When the present event came, in milliseconds since 1970.
    pub now: u64,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, Default)]
pub struct Site {
    pub lineup: Lineup,
    /// The game's address, ending in a slash: what stands before the `#` of a link.
    pub address: String,
    /// Whether the device has a share sheet.
    pub can_share: bool,
}

/// Input goes to the tab in front. An answer goes to the tab that asked.
#[derive(Clone, Debug)]
pub enum Event {
    /// The tab came to the front.
    Shown,
    /// The tab, or the whole page, went out of sight.
    Hidden,
    /// A control with `data-act` was pressed or changed; see [`super::widgets::act`]. A checkbox's
    /// value is `true` or `false`.
    Act {
        action: String,
        value: String,
    },
    Key(Key),
    /// On the SVG element with `data-surface`.
    Pointer(Pointer),
    /// Text pasted outside any field, or the route in the page's own address.
    Pasted(String),
    /// Dropped on the page, or chosen in any `<input type="file">`.
    Files(Vec<File>),
    /// `bytes` is `None` on any failure.
    Fetched {
        path: String,
        bytes: Option<Vec<u8>>,
    },
    Handed(Handover),
    Replied(Lane, Reply),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A path in the content folder, such as `levels/flower-1.json`.
    Fetch(String),
    Download {
        name: String,
        media_type: &'static str,
        text: String,
    },
    Copy(String),
    Share(String),
    /// Starts a job in a worker, cancelling the last in its lane.
    Run(Job),
    Cancel(Lane),
    /// Focuses the element with this id, and selects its text if it is a text area.
    Focus(&'static str),
    /// The key was a shortcut, so the browser must not act on it too.
    ConsumeKey,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    /// `None` if it could not be read.
    pub bytes: Option<Vec<u8>>,
}

/// How a copy or a share went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    Copied,
    Shared,
    Cancelled,
    Failed,
}

#[derive(Clone, Debug, Default)]
pub struct Key {
    /// As the DOM names it, in lower case.
    pub name: String,
    /// Control, or Command on a Mac.
    pub command: bool,
    pub shift: bool,
    /// Whether a field has the focus.
    pub typing: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub phase: Phase,
    /// In the units of the surface's `viewBox`.
    pub at: Point,
    /// How near counts as touching a handle, in the same units: a finger needs more than a mouse.
    pub reach: i32,
    /// Alt is held, which turns snapping off.
    pub free: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}
