//! The first five boards each teach one idea, a line at a time, from the position alone.

use crate::game::{GameController, Session};
use crate::rules::MoveValidator;

pub struct Lesson {
    pub line: String,
    pub points_at: Option<usize>,
}

pub fn lesson(game: &GameController, session: &Session) -> Option<Lesson> {
    let board = game.campaign_place(session)?;
    let (puzzle, state) = (session.puzzle(), session.state());
    let history = session.game.history();
    let free = puzzle.exposed(state.pins());
    let covered = state.pins() - free;
    let say = |line: &str, points_at| Some(Lesson { line: line.into(), points_at });
    match (board, history.len()) {
        (0, 0) if game.settings.hold_to_confirm => say("Hold a brass pin to release it.", free.first()),
        (0, 0) => say("Tap a brass pin to see where it goes.", free.first()),
        (0, _) if state.seeds(puzzle) == 0 => say("Three alike clear a tray.", None),
        (0, _) => say("Release every pin to wake the flower.", None),
        (1, 0) => say("Dashed pins are covered. Tap one.", covered.first()),
        (1, _) if !covered.is_empty() => say("Empty a brace to reach the pins under it.", None),
        (1, _) => say("Every three alike make a seed.", None),
        (2, 0) => {
            let [first, second, ..] = puzzle.families().iter().find(|family| family.len() > 1)?[..] else {
                return None;
            };
            say(&format!("One tray takes three {} or three {}.", first.symbols(), second.symbols()), None)
        }
        (2, _) if !MoveValidator::mixing(puzzle, state).is_empty() => {
            say("Hourglass pins wait for their tray to clear.", None)
        }
        (2, _) => say("Start only a colour you can finish.", None),
        (3, _) => say("Try anything: Undo is always free.", None),
        (4, _) => say("Plan ahead: which match uncovers the next?", None),
        _ => None,
    }
}
