//! The first five boards each teach one idea, a line at a time, from the position alone.

use pinbloom_art::names::symbols;
use pinbloom_core::rules::{MoveValidator, SLOTS};
use pinbloom_words::say;

use crate::GameController;
use crate::board::Session;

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
    let teach = |line, points_at| Some(Lesson { line, points_at });
    match (board, history.len()) {
        (0, 0) if game.settings.hold_to_confirm => teach(say!("lesson.hold"), free.first()),
        (0, 0) => teach(say!("lesson.tap"), free.first()),
        (0, _) if state.seeds(puzzle) == 0 => teach(say!("lesson.threeAlike"), None),
        (0, _) => teach(say!("lesson.wake"), None),
        (1, 0) => teach(say!("lesson.covered"), covered.first()),
        (1, _) if !covered.is_empty() => teach(say!("lesson.uncover"), None),
        (1, _) => teach(say!("lesson.seeds"), None),
        (2, 0) => {
            let [first, second, ..] = puzzle.families().iter().find(|family| family.len() > 1)?[..] else {
                return None;
            };
            teach(say!("lesson.shared", first = symbols(first, SLOTS), second = symbols(second, SLOTS)), None)
        }
        (2, _) if !MoveValidator::mixing(puzzle, state).is_empty() => teach(say!("lesson.waiting"), None),
        (2, _) => teach(say!("lesson.finish"), None),
        (3, _) => teach(say!("lesson.undo"), None),
        (4, _) => teach(say!("lesson.plan"), None),
        _ => None,
    }
}
