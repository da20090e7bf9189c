//! The first five boards each teach one idea, a line at a time, from the position alone, and one board teaches each
//! later chapter's. Shared trays are also taught on whichever board a player first meets one. A board that brings a
//! line of its own opens with that instead.

use pinbloom_art::names::symbols;
use pinbloom_core::rules::{MoveValidator, SLOTS};
use pinbloom_words::{one_of, say};

use crate::GameController;
use crate::board::Session;

pub struct Lesson {
    pub line: String,
    /// What it points at.
    pub pin: Option<usize>,
    pub tray: Option<usize>,
}

/// Places in the campaign.
const SHARING_BOARD: usize = 2;
const TWO_TRAYS_BOARD: usize = 22;
const THREE_COLOURS_BOARD: usize = 43;

pub fn lesson(game: &GameController, session: &Session) -> Option<Lesson> {
    if let Some(line) = session.level.file().lesson.clone().filter(|_| session.game.history().is_empty()) {
        return Some(Lesson { line, pin: None, tray: None });
    }
    let board = if session.explains_sharing { SHARING_BOARD } else { game.campaign_place(session)? };
    let (puzzle, state) = (session.puzzle(), session.state());
    let history = session.game.history();
    let free = puzzle.exposed(state.pins());
    let covered = state.pins() - free;
    let teach = |line, pin| Some(Lesson { line, pin, tray: None });
    match (board, history.len()) {
        (0, 0) => teach(say!("lesson.first", context = game.release_mode().name()), free.first()),
        (0, _) if state.seeds(puzzle) == 0 => teach(say!("lesson.threeAlike"), None),
        (0, _) => teach(say!("lesson.wake"), None),
        (1, 0) => teach(say!("lesson.covered"), covered.first()),
        (1, _) if !covered.is_empty() => teach(say!("lesson.uncover"), None),
        (1, _) => teach(say!("lesson.seeds"), None),
        (SHARING_BOARD, 0) => {
            let tray = puzzle.families().iter().position(|family| family.len() > 1)?;
            let choices = one_of(puzzle.families()[tray].iter().map(|&color| symbols(color, SLOTS)));
            Some(Lesson { line: say!("lesson.shared", choices = choices), pin: None, tray: Some(tray) })
        }
        (SHARING_BOARD, _) if !MoveValidator::mixing(puzzle, state).is_empty() => teach(say!("lesson.waiting"), None),
        (SHARING_BOARD, _) => teach(say!("lesson.finish"), None),
        (3, _) => teach(say!("lesson.undo"), None),
        (4, _) => teach(say!("lesson.plan"), None),
        // The retired boards of these places may have other trays.
        (TWO_TRAYS_BOARD, _) if puzzle.families()[1].len() > 1 => teach(say!("lesson.twoShared"), None),
        (THREE_COLOURS_BOARD, _) => {
            let tray = puzzle.families().iter().position(|family| family.len() > 2)?;
            Some(Lesson { line: say!("lesson.threeColours"), pin: None, tray: history.is_empty().then_some(tray) })
        }
        _ => None,
    }
}
