//! All that the game and the playtest kit say to each other. The kit is a separate download that most
//! players never need, so these cross between two wasm modules, as JSON.

use pinbloom_shell::storage::Saved;
use pinbloom_shell::{Moment, ReleaseMode};
use serde::{Deserialize, Serialize};

use crate::delivery::Collector;

/// What the game starts the kit with, from the site's `config.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub collector: Option<Collector>,
    /// Of the one-time unlock.
    pub price: Option<String>,
}

/// The route of the study that the tester has begun and not finished. The kit stores it, and Home offers it
/// without fetching the kit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnfinishedStudy(pub String);

impl UnfinishedStudy {
    pub const KEY: &str = "pinbloom:unfinished-study";
}

impl Saved for UnfinishedStudy {}

/// A cue and when the game gave it, which may be before the kit had loaded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dated(pub Cue, pub Moment);

/// What the game tells the kit. Pins are named by their ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    /// A link that is the kit's was followed: to a study, a set, or the box that opens links.
    Route {
        route: String,
        /// Whether a board has ever been solved on this device.
        has_played: bool,
    },
    /// Any other link was.
    Link,
    Screen(ScreenName),
    /// A board is in hand. `None` for a designer's trial, which is not play.
    Opened(Option<Board>),
    /// Next was pressed on a board that the kit lent.
    Next,
    /// The browser's Back was pressed on one of the kit's screens.
    Back,
    /// Hint was pressed under [`HintRule::Gated`].
    HintWanted,
    Inspected(u16),
    /// A tap on a pin that did not move it, and why not.
    Refused(u16, String),
    Released(u16),
    /// Finish made this move, and not the player.
    Finished(u16),
    Undone,
    /// By this many moves.
    Rewound(u32),
    Hinted,
    DeadEnd,
    Jammed,
    Restarted,
    Solved,
    PaywallViewed,
    UnlockStarted,
    UnlockCompleted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Its link, with the moves that stand.
    pub link: String,
    /// Its certificate's hash. A lent board has none.
    pub certificate: Option<String>,
    pub is_lent: bool,
    pub is_tutorial: bool,
}

/// What the kit tells the game to do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Show(Overlay),
    /// Leaves any board and waits at a route of the kit's.
    Hold(String),
    /// That wait is for a slow search, so the game says so and offers a way out.
    Think,
    /// Opens a study's or a set's board, whatever is locked. The route names its save, so each round starts fresh.
    Play(String, Loan),
    /// Follows a link.
    Follow(String),
    Hint,
    /// Cues the board in hand again, for a recording that starts midway.
    Recap,
    Home,
    /// Shows the Error screen with this sentence.
    Fail(String),
}

/// A board that the kit lends the game, and how it is to be played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loan {
    pub link: String,
    /// Whether it is one of the game's own, whose title the catalogue has.
    pub is_bundled: bool,
    pub hint: HintRule,
    /// `None` leaves it to the player's settings.
    pub release: Option<ReleaseMode>,
    /// Stands under the board's title in place of its tier, unless it is empty.
    pub caption: String,
}

/// The kit's part of the page.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlay {
    /// A screen's markup to show in place of the game, under the name of the game's nearest in purpose.
    pub cover: Option<(ScreenName, String)>,
    /// Markup for the place that Pause, Result and Settings keep for the kit.
    pub slot: String,
}

/// What Hint does on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintRule {
    #[default]
    Free,
    Off,
    /// The kit is asked first, and answers with [`Order::Hint`].
    Gated,
}

/// The design's eighteen screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScreenName {
    Launch,
    Consent,
    Home,
    Shelf,
    Preview,
    Ready,
    Inspecting,
    Animating,
    Jammed,
    Pause,
    Bloom,
    Result,
    Settings,
    Resume,
    Unlock,
    PurchaseResult,
    Daily,
    Error,
}

impl ScreenName {
    /// For `<body data-screen>`.
    pub fn hook(self) -> &'static str {
        match self {
            Self::Launch => "launch",
            Self::Consent => "consent",
            Self::Home => "home",
            Self::Shelf => "shelf",
            Self::Preview => "preview",
            Self::Ready => "ready",
            Self::Inspecting => "inspecting",
            Self::Animating => "animating",
            Self::Jammed => "jammed",
            Self::Pause => "pause",
            Self::Bloom => "bloom",
            Self::Result => "result",
            Self::Settings => "settings",
            Self::Resume => "resume",
            Self::Unlock => "unlock",
            Self::PurchaseResult => "purchase-result",
            Self::Daily => "daily",
            Self::Error => "error",
        }
    }
}
