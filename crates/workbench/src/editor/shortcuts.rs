//! The editor's keys.

use pinbloom_core::rules::Color;
use pinbloom_shell::Key;

use super::editing::{RESIZE_STEP, TURN_STEP};
use super::{Action, Edit, Editor, Tool, Walking};

impl Editor {
    pub(super) fn action_of(&self, key: &Key) -> Option<Action> {
        let action = match key.name.as_str() {
            "escape" => Action::Dismiss,
            "enter" if key.typing => self.submission()?,
            _ if self.dialog.is_some() || self.drag.is_some() => return None,
            // Alt is the browser's, as in Alt+Left for Back. Many layouts need it to type a bracket, though.
            name if key.alt && !matches!(name, "[" | "]") => return None,
            // The fields are part of the design, so they share its undo.
            _ if key.typing && !key.command => return None,
            _ => of_key(key, self.walk.is_some())?,
        };
        let scrolls = matches!(action, Action::Edit(Edit::Nudge(..))) && self.layer().is_none();
        (!scrolls).then_some(action)
    }
}

/// The action of a shortcut, when no dialog is open and no field has the focus.
fn of_key(key: &Key, walking: bool) -> Option<Action> {
    let reach = if key.shift { 8 } else { 1 };
    let way = if key.shift { -1 } else { 1 };
    let edit = match (key.command, key.name.as_str()) {
        (true, "z") => return Some(if key.shift { Action::Redo } else { Action::Undo }),
        (true, "y") => return Some(Action::Redo),
        (true, _) => return None,
        (_, "arrowleft") if walking => return Some(Action::Walk(Walking::Step(-1))),
        (_, "arrowright") if walking => return Some(Action::Walk(Walking::Step(1))),
        (_, "v") => return Some(Action::Use(Tool::Move)),
        (_, "p") => return Some(Action::Use(Tool::Pin)),
        (_, "e") => return Some(Action::Use(Tool::Reshape)),
        (_, "a") => return Some(Action::Use(Tool::Release)),
        (_, "s") => return Some(Action::ToggleSnap),
        (_, "n") => return Some(Action::SelectNext(way)),
        (_, "arrowleft") => Edit::Nudge(-reach, 0),
        (_, "arrowright") => Edit::Nudge(reach, 0),
        (_, "arrowup") => Edit::Nudge(0, -reach),
        (_, "arrowdown") => Edit::Nudge(0, reach),
        (_, "r") => Edit::Turn(TURN_STEP * way as i32),
        (_, "+" | "=") => Edit::Resize(RESIZE_STEP),
        (_, "-") => Edit::Resize(-RESIZE_STEP),
        (_, "m") => Edit::Mirror,
        (_, "t") => Edit::Twin,
        // A Russian layout has letters on the brackets' keys.
        (_, "]" | "ъ" | "Ъ") => Edit::Restack(1),
        (_, "[" | "х" | "Х") => Edit::Restack(-1),
        (_, "i") => Edit::AddPin,
        (_, "b") => Edit::Balance,
        (_, "delete" | "backspace") => Edit::Remove,
        (_, digit) => return Color::ALL.get(digit.parse::<usize>().ok()?.checked_sub(1)?).copied().map(Action::Dip),
    };
    Some(Action::Edit(edit))
}
