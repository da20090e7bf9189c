//! The one line that a player reads. It must fit three short rows on the smallest phone.

use pinbloom_art::names::number;
use pinbloom_core::rules::{DeadEnd, Outcome, Refusal, Status};
use pinbloom_core::solver::{Mistake, Purpose, Reason};
use pinbloom_words::{passage, say};

use super::marks::Marks;
use crate::board::{Advice, Session, speech};
use crate::parts::notice_text;
use crate::{GameController, Screen};

pub struct Line {
    pub text: String,
    pub warns: bool,
}

fn plain(text: String) -> Line {
    Line { text, warns: false }
}

fn warning(text: String) -> Line {
    Line { text, warns: true }
}

pub fn line(game: &GameController, session: &Session, marks: &Marks) -> Line {
    let words = Words { game, session };
    match (session.status(), marks.preview) {
        (Status::Solved, _) => return plain(say!("board.solved")),
        (_, Some((_, Ok(outcome)))) => return words.preview(&outcome),
        (_, Some((_, Err(Refusal::TrayFull)))) => return warning(say!("inspect.trayFull")),
        (_, Some(_)) => {
            let plate = words.plate(marks.hatched.last().unwrap_or_default());
            return plain(say!("inspect.covered", count = marks.hatched.len(), plate = plate));
        }
        _ => {}
    }
    match (session.advice, session.dead_end()) {
        _ if session.thought.is_some() => plain(say!("board.thinking")),
        (Some(Advice::NoSolution), _) => warning(say!("advice.noSolution")),
        (Some(Advice::Undecided), _) => warning(say!("advice.undecided")),
        (Some(Advice::StepsBack(0)), _) => plain(say!("advice.winnable")),
        (Some(Advice::StepsBack(steps)), _) => warning(say!("advice.stepsBack", count = steps)),
        _ if session.status() == Status::Jammed => warning(say!("advice.jammed")),
        (_, Some(DeadEnd::MixedTray(_))) => warning(say!("advice.mixedTray")),
        (_, Some(DeadEnd::OnlyMixingMoves)) => warning(say!("advice.onlyMixing")),
        (Some(Advice::Lost), _) => warning(say!("advice.lost")),
        (Some(Advice::Hint(pin)), _) => plain(words.hint(pin)),
        (Some(Advice::Rewound(mistake)), _) => plain(words.blame(&mistake)),
        (None, None) => plain(match (game.notice.filter(|_| game.screen == Screen::Play), &marks.lesson) {
            (Some(notice), _) => notice_text(notice),
            _ if session.next_in_replay().is_some() => say!("board.replay"),
            (_, Some(lesson)) if session.game.history().is_empty() => lesson.line.clone(),
            _ if game.offers_finish(session) => say!("board.allFree"),
            (_, Some(lesson)) => lesson.line.clone(),
            _ if session.game.history().is_empty() => say!("board.goal"),
            _ => say!("board.toGo", count = session.state().pins().len()),
        }),
    }
}

/// For screen readers: what the marks on the board tell those who can see them.
pub fn aside(session: &Session, marks: &Marks) -> String {
    let mixed = session.dead_end().filter(|_| marks.preview.is_none());
    let sentences = [
        marks.outcome().map(|outcome| say!("speech.slot", tray = outcome.tray + 1, slot = outcome.slot + 1)),
        if let Some(DeadEnd::MixedTray(tray)) = mixed { Some(speech::tray_now(session, tray)) } else { None },
        marks.suggested.or(marks.blamed).map(|pin| say!("speech.marked", pin = speech::pin(session, pin))),
        (!marks.hatched.is_empty()).then(|| say!("speech.hatched", plates = speech::plates(session, marks.hatched))),
    ];
    passage(sentences.into_iter().flatten())
}

/// Sentences that call pins and plates what they look like.
struct Words<'a> {
    game: &'a GameController,
    session: &'a Session,
}

impl Words<'_> {
    /// "the wing".
    fn plate(&self, plate: usize) -> String {
        let shape = self.game.automaton_of(self.session).plate_for(&self.session.level.brace(plate).outline);
        shape.map_or_else(|| say!("inspect.plate"), |(shape, _)| shape.called())
    }

    /// Each colour has its own sentences, since their articles differ by language.
    fn color(&self, pin: usize) -> &'static str {
        self.session.puzzle().color(pin).name()
    }

    fn preview(&self, outcome: &Outcome) -> Line {
        let (puzzle, mode) = (self.session.puzzle(), self.game.release_mode().name());
        let (color, name) = (puzzle.color(outcome.pin), self.color(outcome.pin));
        if outcome.mixes {
            return warning(say!("inspect.mixes", context = mode));
        }
        let place = match outcome.slot {
            _ if outcome.matched => say!("inspect.match", context = name),
            0 if puzzle.shares_tray(color) => {
                let free = (puzzle.exposed(outcome.before.pins()) & puzzle.of_color(color)).len();
                say!("inspect.starts", context = name, count = free, number = number(free))
            }
            0 => say!("inspect.goes", context = name),
            _ => say!("inspect.joins", context = name),
        };
        let frees = outcome.freed.map(|plate| match outcome.uncovered.len() {
            0 => say!("inspect.frees", plate = self.plate(plate)),
            pins => say!("inspect.uncovers", plate = self.plate(plate), count = pins, number = number(pins)),
        });
        // The longer form fits only beside the shorter previews.
        let confirm = if frees.is_some() {
            say!("inspect.confirm", context = mode)
        } else {
            say!("inspect.release", context = mode)
        };
        plain(passage([Some(place), frees, Some(confirm)].into_iter().flatten()))
    }

    fn hint(&self, pin: usize) -> String {
        let (puzzle, color) = (self.session.puzzle(), self.color(pin));
        match Purpose::of(puzzle, self.session.state(), pin) {
            Purpose::Matches => say!("hint.matches", context = color),
            Purpose::Continues => say!("hint.continues", context = color),
            Purpose::Starts => say!("hint.starts", context = color),
            Purpose::Digs => say!("hint.digs", context = color, plate = self.plate(puzzle.pins()[pin].brace)),
            Purpose::Safe => say!("hint.safe", context = color),
        }
    }

    fn blame(&self, mistake: &Mistake) -> String {
        let Reason::LeftWaiting(left) = mistake.reason else {
            return say!("advice.blameMixed", context = self.color(mistake.pin));
        };
        let (which, plate) = (format!("{}-{}", left.color.name(), left.held + 1), self.plate(left.under));
        if left.color == self.session.puzzle().color(mistake.pin) {
            say!("advice.blameWaiting", context = which, plate = plate)
        } else {
            say!("advice.blameOther", context = which, plate = plate)
        }
    }
}
