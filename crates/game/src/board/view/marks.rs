use pinbloom_core::rules::{BraceSet, Outcome, Refusal};
use pinbloom_core::solver::{Mistake, Reason};

use super::lesson::{Lesson, lesson};
use crate::GameController;
use crate::board::{Advice, Session};

/// What the board points out, over and above the position.
pub struct Marks {
    /// The inspected pin, and what releasing it would do.
    pub preview: Option<(usize, Result<Outcome, Refusal>)>,
    /// The pin that a hint or lesson suggests.
    pub suggested: Option<usize>,
    /// The pin that lost the game, and the one it left waiting.
    pub blamed: Option<usize>,
    pub stranded: Option<usize>,
    pub hatched: BraceSet,
    /// The inspected pin's tray, or the one that a lesson is about.
    pub tray: Option<usize>,
    pub lesson: Option<Lesson>,
}

impl Marks {
    pub fn new(game: &GameController, session: &Session) -> Self {
        let (puzzle, state) = (session.puzzle(), session.state());
        let mut marks = Self {
            preview: session.inspected().map(|pin| (pin, state.release(puzzle, pin))),
            suggested: None,
            blamed: None,
            stranded: None,
            hatched: BraceSet::EMPTY,
            tray: session.inspected().map(|pin| puzzle.tray_of(puzzle.color(pin))),
            lesson: lesson(game, session),
        };
        match (session.inspected(), session.advice) {
            (Some(pin), _) => marks.hatched = state.covering(puzzle, pin),
            (_, Some(Advice::Hint(pin))) => marks.suggested = Some(pin),
            (_, Some(Advice::Rewound(Mistake { pin, reason, .. }))) => {
                marks.blamed = Some(pin);
                if let Reason::LeftWaiting(waiting) = reason {
                    (marks.stranded, marks.hatched) = (Some(waiting.pin), BraceSet::EMPTY.with(waiting.under));
                }
            }
            (_, None) => {
                (marks.suggested, marks.tray) =
                    marks.lesson.as_ref().map_or((None, None), |lesson| (lesson.pin, lesson.tray));
            }
            _ => {}
        }
        marks
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.preview.and_then(|(_, result)| result.ok())
    }
}
