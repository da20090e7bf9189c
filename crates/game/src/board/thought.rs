//! Asking the solver without holding up the page. A bundled board is answered at once; on a harder one the
//! search goes on between taps, until it ends or the position changes.

use pinbloom_core::rules::{Playthrough, Status};
use pinbloom_core::solver::{Deliberation, Mistake, Solver, Undecided};

use super::Advice;
use crate::{GameController, Happening};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Hint,
    Rewind,
    /// How far an Undo from a dead end still is from a win.
    StepsBack,
    /// The early warning: whether an open-looking position is lost already.
    Warning,
}

#[derive(Clone, Debug)]
pub(super) struct Thought {
    pub question: Question,
    deliberation: Box<Deliberation>,
}

/// The move that lost the game, or what to say instead when there is none to name.
fn mistake(solver: &mut Solver, game: &Playthrough) -> Result<Mistake, Advice> {
    match solver.mistake(game) {
        Ok(Some(mistake)) => Ok(mistake),
        Err(Undecided) => Err(Advice::Undecided),
        Ok(None) if solver.winnable(game.state()) == Ok(true) => Err(Advice::StepsBack(0)),
        Ok(None) => Err(Advice::NoSolution),
    }
}

fn answer(question: Question, solver: &mut Solver, game: &Playthrough) -> Option<Advice> {
    if question == Question::Hint {
        match solver.hint(game.state()) {
            Ok(Some(pin)) => return Some(Advice::Hint(pin)),
            Err(Undecided) => return Some(Advice::Undecided),
            Ok(None) => {}
        }
    }
    Some(match (question, mistake(solver, game)) {
        (Question::Warning, Err(_)) => return None,
        (_, Err(advice)) => advice,
        (Question::Hint | Question::Warning, Ok(_)) => Advice::Lost,
        (Question::StepsBack, Ok(mistake)) => Advice::StepsBack(game.history().len() - mistake.after_moves),
        (Question::Rewind, Ok(mistake)) => Advice::Rewound(mistake),
    })
}

impl GameController {
    pub(super) fn ask(&mut self, question: Question) {
        if let Some(session) = &mut self.session {
            session.thought = Some(Thought { question, deliberation: Box::default() });
        }
        self.think();
    }

    /// Whether there is a search to go on with. One rests while the board is out of sight.
    pub(crate) fn is_thinking(&self) -> bool {
        self.is_on_board() && self.session().is_some_and(|session| session.thought.is_some())
    }

    /// Searches for one slice, and acts on the answer if that was enough.
    pub(crate) fn think(&mut self) {
        let Some(session) = &mut self.session else { return };
        let Some(Thought { question, deliberation }) = &mut session.thought else { return };
        let (question, game) = (*question, &session.game);
        let Some(advice) = deliberation.think(session.level.puzzle(), |solver| answer(question, solver, game)) else {
            return;
        };
        let played = game.history().len();
        let keep = match advice {
            Some(Advice::Rewound(mistake)) => mistake.after_moves,
            // A board with no solution has no winnable position, but a jam must still have a way out.
            _ if question == Question::Rewind && session.status() == Status::Jammed => 0,
            _ => played,
        };
        if question == Question::Rewind {
            session.take_back(keep);
        }
        (session.advice, session.thought) = (advice, None);
        match question {
            Question::StepsBack => return,
            Question::Warning if advice.is_none() => return,
            Question::Warning => session.tally.assisted = true,
            Question::Hint => {
                session.tally.assisted = true;
                self.tell(Happening::Hinted);
            }
            Question::Rewind => self.tell(Happening::Rewound(played - keep)),
        }
        self.save();
    }
}
