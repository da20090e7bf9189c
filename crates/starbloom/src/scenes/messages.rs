//! Everything that goes into or comes out of the game, as values.

use crate::audio::Cue;
use crate::game::{Ability, Cell, Direction};
use crate::input::Pointer;

/// The only way that the scene changes. Each carries the level's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneEvent {
    LevelSelected(u32),
    LevelStarted(u32),
    LevelCompleted(u32),
    LevelFailed(u32),
    NavigationMap,
}

impl SceneEvent {
    pub fn name(self) -> &'static str {
        match self {
            Self::LevelSelected(_) => "level:selected",
            Self::LevelStarted(_) => "level:started",
            Self::LevelCompleted(_) => "level:completed",
            Self::LevelFailed(_) => "level:failed",
            Self::NavigationMap => "navigation:map",
        }
    }
}

/// What a button does, from its `data-action`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Select(u32),
    Play,
    Restart,
    Map,
    Pause,
    Settings,
    Guide,
    /// Closes the top overlay.
    Close,
    Arm(Ability),
}

impl Action {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text {
            "play" => Self::Play,
            "restart" => Self::Restart,
            "map" => Self::Map,
            "pause" => Self::Pause,
            "settings" => Self::Settings,
            "guide" => Self::Guide,
            "close" => Self::Close,
            _ => match text.strip_prefix("level-") {
                Some(number) => Self::Select(number.parse().ok()?),
                None => Self::Arm(Ability::ALL.into_iter().find(|ability| ability.name() == text)?),
            },
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow, pressed on a cell.
    Arrow(Cell, Direction),
    Escape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// The address after the page's name, at launch and whenever it changes.
    Link(String),
    Action(Action),
    Pointer(Pointer),
    /// A cell pressed by keyboard or assistive technology.
    Press(Cell),
    Key(Key),
    Setting {
        name: String,
        value: String,
    },
    /// The time of the last [`Command::Wait`] has passed.
    BeatEnded,
    /// Another tab wrote to storage.
    StorageChanged,
}

/// What the page must do after an input. It draws first, then does the rest in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Only what is in a [`Frame`](super::Frame) changed.
    DrawFrame,
    Draw,
    Entered(SceneEvent),
    /// Adds markup to the effects layer.
    Spawn(String),
    ClearEffects,
    /// Answer with [`Input::BeatEnded`] after these milliseconds, in place of any earlier wait.
    Wait(u32),
    Sound(Cue),
    Announce(String),
    /// Focuses the first match of a selector.
    Focus(String),
    /// Changes the address; `push` adds it to the history.
    Address {
        link: String,
        push: bool,
    },
}
