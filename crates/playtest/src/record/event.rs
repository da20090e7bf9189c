//! What a playtest records. `docs/events.md` lists every event and property.

use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use crate::record::queue;
use crate::record::queue::Timed;
use crate::study::Offer;

pub type Page = queue::Page<Context, Event>;
pub type Queue<'a> = queue::EventQueue<'a, Context, Event>;

macro_rules! kinds {
    ($($kind:ident $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Kind {
            $(#[serde(rename = $name)] $kind,)+
            /// An event of a newer version, or of another product that shares the collector.
            #[default]
            #[serde(other, rename = "unknown")]
            Unknown,
        }

        impl Kind {
            pub const ALL: &[Kind] = &[$(Self::$kind),+];

            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)+ Self::Unknown => "unknown" }
            }
        }
    };
}

kinds! {
    StudyStart "study_start",
    TutorialStart "tutorial_start",
    TutorialComplete "tutorial_complete",
    LevelStart "level_start",
    LevelResume "level_resume",
    PinPreview "pin_preview",
    PinRelease "pin_release",
    Miss "miss",
    Refusal "refusal",
    Undo "undo",
    Hint "hint",
    Rewind "rewind",
    DeadEnd "dead_end",
    Jam "jam",
    Restart "restart",
    LevelComplete "level_complete",
    ChapterPaywallView "chapter_paywall_view",
    UnlockStart "unlock_start",
    UnlockComplete "unlock_complete",
    AdView "ad_view",
    Prediction "prediction",
    Answer "answer",
    StudyComplete "study_complete",
    OneMore "one_more",
}

impl Kind {
    /// In a player's words, for Settings.
    pub fn meaning(self) -> String {
        say!("privacy.event", context = self.name())
    }

    pub fn named(name: &str) -> Self {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name)).unwrap_or_default()
    }
}

/// Where an event happened. Outside a study, `study` is empty; off a board, `board` is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Context {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub study: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub arm: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub board: String,
    /// The board's fingerprint, which changes with its geometry.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub version: String,
}

macro_rules! event {
    ($($(#[$doc:meta])* $property:ident: $type:ty,)+) => {
        /// One thing that a tester did. Each kind sets only the properties it needs.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub struct Event {
            pub event: Kind,
            /// Milliseconds since 1970. No two of a tester's events share one.
            pub at: u64,
            $($(#[$doc])* #[serde(default, skip_serializing_if = "Option::is_none")] pub $property: Option<$type>,)+
        }

        impl Event {
            pub const PROPERTIES: &[&str] = &[$(stringify!($property)),+];

            /// The properties that are set, without the kind and the moment.
            pub fn properties(&self) -> impl Serialize {
                #[derive(Serialize)]
                struct Properties<'a> {
                    $(#[serde(skip_serializing_if = "Option::is_none")] $property: Option<&'a $type>,)+
                }
                Properties { $($property: self.$property.as_ref()),+ }
            }

            /// The properties as text, in the order of [`Event::PROPERTIES`].
            pub fn cells(&self) -> Vec<String> {
                vec![$(self.$property.as_ref().map(Cell::write).unwrap_or_default()),+]
            }

            /// Sets a property from text. Returns whether the text suits it; any text suits an unknown one.
            pub fn set(&mut self, property: &str, text: &str) -> bool {
                match property {
                    $(stringify!($property) => {
                        self.$property = Cell::read(text);
                        self.$property.is_some()
                    })+
                    _ => true,
                }
            }
        }
    };
}

event! {
    pin: u16,
    /// Active milliseconds on this board so far.
    ms: u32,
    moves: u32,
    undos: u32,
    jams: u32,
    /// How many moves a rewind took back.
    steps: u32,
    /// The pins already released, as ids between spaces.
    path: Box<str>,
    certificate: Box<str>,
    /// The board as a link's code, so that a report can draw it.
    code: Box<str>,
    question: Box<str>,
    answer: Box<str>,
    correct: bool,
    returning: bool,
    boards: u32,
    marks: Box<str>,
    /// Active seconds that the study's custom boards took to make, between spaces.
    effort: Box<str>,
    /// Set on a release that Finish made.
    finish: bool,
    /// Where a tap missed, in field units.
    x: u16,
    y: u16,
    /// Why a tap was refused.
    reason: Box<str>,
    /// The rule that a prediction tests.
    probe: Box<str>,
    /// The text of a designer's own question.
    prompt: Box<str>,
    /// Its choices, and a study's arms, each as a JSON list.
    choices: Box<str>,
    arms: Box<str>,
    /// The tag of the language on the screen.
    language: Box<str>,
}

/// A property's value as plain text. What spreadsheets make of that is for the report to undo.
pub trait Cell: Sized + ToString {
    fn read(text: &str) -> Option<Self>;

    fn write(&self) -> String {
        self.to_string()
    }
}

impl Cell for Box<str> {
    fn read(text: &str) -> Option<Self> {
        Some(text.into())
    }
}

/// Written as 1 or 0, which no spreadsheet translates.
impl Cell for bool {
    fn read(text: &str) -> Option<Self> {
        match text {
            "1" | "true" => Some(true),
            "0" | "false" => Some(false),
            _ => None,
        }
    }

    fn write(&self) -> String {
        u8::from(*self).to_string()
    }
}

impl Cell for u32 {
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Cell for u16 {
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Event {
    pub fn of(event: Kind) -> Self {
        Self { event, ..Self::default() }
    }

    /// A UUID that is the same in every file and retry: the tester's, ending in the event's moment.
    pub fn id(&self, tester: &str) -> String {
        format!("{}{:012x}", tester.get(..ID_STEM).unwrap_or(tester), self.at & 0xffff_ffff_ffff)
    }

    /// The moment within an id that [`Event::id`] made for this tester.
    pub fn moment_in(id: &str, tester: &str) -> Option<u64> {
        let end = id.strip_prefix(tester.get(..ID_STEM)?).filter(|end| end.len() == 12)?;
        u64::from_str_radix(end, 16).ok()
    }
}

const ID_STEM: usize = 24;

impl Timed for Event {
    fn at(&self) -> u64 {
        self.at
    }

    fn set_at(&mut self, at: u64) {
        self.at = at;
    }
}

/// Numbers as one property.
pub fn spaced<T: ToString>(numbers: &[T]) -> Box<str> {
    numbers.iter().map(T::to_string).collect::<Vec<_>>().join(" ").into()
}

/// Texts as one property, if there are any.
pub fn listed<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Box<str>> {
    let texts: Vec<&str> = texts.into_iter().collect();
    serde_json::to_string(&texts).ok().filter(|_| !texts.is_empty()).map(Into::into)
}

/// The texts in a property that [`listed`] wrote.
pub fn unlisted(text: Option<&str>) -> Vec<String> {
    text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
}

/// The numbers in a property that [`spaced`] wrote.
pub fn unspaced<T: Cell>(text: Option<&str>) -> Vec<T> {
    text.unwrap_or_default().split_whitespace().filter_map(T::read).collect()
}
