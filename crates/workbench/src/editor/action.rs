//! Everything that a control or a shortcut can ask of the editor.

use pinbloom_core::rules::Color;
use serde::{Deserialize, Serialize};

use super::{Selection, Tool};
use crate::Key;
use crate::drafts::DraftId;

/// Those marked as fields take the control's value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Undo,
    Redo,
    Edit(Edit),
    Use(Tool),
    /// Paints the selected pin, or takes up the pin tool.
    Dip(Color),
    ToggleSnap,
    Select(Selection),
    SelectNext(isize),
    /// A field.
    ShapesOf,
    StopAnalysis,
    Reanalyse,
    Recolour,
    StopSearch,
    Walk(Walking),
    Open(Opening),
    Share(Sharing),
    /// Plays the board on the phone with this index.
    Play(usize),
    /// Backs out of a dialog, a drag, a walk or a selection.
    Dismiss,
}

/// A change to the design. Those without a subject act on the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    /// The plate with this index among the shapes on show.
    AddBrace(usize),
    AddPin,
    Nudge(i32, i32),
    /// Clockwise, in degrees.
    Turn(i32),
    /// In percent.
    Resize(i32),
    Mirror,
    Twin,
    Restack(isize),
    Remove,
    ToggleTray(usize, Color),
    Balance,
    /// The fault with this index.
    Mend(usize),
    Set(Field),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Title,
    Id,
    Automaton,
    Tier,
    /// The selected brace's release, as a bearing in degrees.
    Release,
    /// The brace that the selected pin holds.
    Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Walking {
    Begin,
    Step(isize),
    /// A field.
    Seek,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Opening {
    Show(Source),
    Blank,
    Draft(DraftId),
    Duplicate(DraftId),
    Delete(DraftId),
    Restore,
    Bundled(String),
    /// A field.
    LinkText,
    Link,
    /// Opens the faulty file that was just turned down.
    Anyway,
    /// Fields.
    ForgeAutomaton,
    ForgeTier,
    ForgeSeed,
    Forge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Drafts,
    Chapter(usize),
    Forge,
    Import,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sharing {
    Show,
    /// A field: what moves the link carries.
    Carry,
    Copy,
    Sheet,
    Download,
}

pub const TURN_STEP: i32 = 15;
pub const RESIZE_STEP: i32 = 8;

impl Action {
    /// The action of a shortcut, when no dialog is open and no field has the focus.
    pub fn of_key(key: &Key, walking: bool) -> Option<Self> {
        let reach = if key.shift { 8 } else { 1 };
        let way = if key.shift { -1 } else { 1 };
        let edit = match (key.command, key.name.as_str()) {
            (true, "z") => return Some(if key.shift { Self::Redo } else { Self::Undo }),
            (true, "y") => return Some(Self::Redo),
            (true, _) => return None,
            (_, "arrowleft") if walking => return Some(Self::Walk(Walking::Step(-1))),
            (_, "arrowright") if walking => return Some(Self::Walk(Walking::Step(1))),
            (_, "v") => return Some(Self::Use(Tool::Move)),
            (_, "p") => return Some(Self::Use(Tool::Pin)),
            (_, "e") => return Some(Self::Use(Tool::Reshape)),
            (_, "a") => return Some(Self::Use(Tool::Release)),
            (_, "s") => return Some(Self::ToggleSnap),
            (_, "n") => return Some(Self::SelectNext(way)),
            (_, "arrowleft") => Edit::Nudge(-reach, 0),
            (_, "arrowright") => Edit::Nudge(reach, 0),
            (_, "arrowup") => Edit::Nudge(0, -reach),
            (_, "arrowdown") => Edit::Nudge(0, reach),
            (_, "r") => Edit::Turn(TURN_STEP * way as i32),
            (_, "+" | "=") => Edit::Resize(RESIZE_STEP),
            (_, "-") => Edit::Resize(-RESIZE_STEP),
            (_, "m") => Edit::Mirror,
            (_, "t") => Edit::Twin,
            (_, "]") => Edit::Restack(1),
            (_, "[") => Edit::Restack(-1),
            (_, "i") => Edit::AddPin,
            (_, "b") => Edit::Balance,
            (_, "delete" | "backspace") => Edit::Remove,
            (_, digit) => return Color::ALL.get(digit.parse::<usize>().ok()?.checked_sub(1)?).copied().map(Self::Dip),
        };
        Some(Self::Edit(edit))
    }
}
