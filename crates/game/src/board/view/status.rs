//! The one line that a player reads. It must fit three short rows on the smallest phone.

use maud::{Markup, html};
use pinbloom_art::names::symbols;
use pinbloom_core::level::Listing;
use pinbloom_core::rules::{BraceSet, DeadEnd, Outcome, Refusal, SLOTS, Status};
use pinbloom_core::solver::{Mistake, Reason};
use pinbloom_shell::parts::icon;
use pinbloom_words::{passage, say};

use super::marks::Marks;
use crate::board::{Action, Advice, Origin, Session, speech};
use crate::parts::{button, notice_text};
use crate::{GameController, Screen};

struct Line {
    text: String,
    warns: bool,
}

fn plain(text: String) -> Line {
    Line { text, warns: false }
}

fn warning(text: String) -> Line {
    Line { text, warns: true }
}

pub fn line(game: &GameController, session: &Session, marks: &Marks) -> Markup {
    let Line { text, warns } = choose(game, session, marks);
    let open = game.screen == Screen::Play && session.status() == Status::Playing;
    html! {
        div.status {
            p.alert[warns] role="status" {
                @if warns { (icon("warning")) }
                (text)
                // What the marks on the board say to those who can see them.
                span.unseen {
                    @if let Some(pin) = marks.suggested.or(marks.blamed) { " " (say!("speech.marked", pin = speech::pin(session, pin))) }
                    @if marks.hatched != BraceSet::EMPTY { " " (say!("speech.hatched", braces = speech::braces(session, marks.hatched))) }
                }
            }
            @if open && session.offers_rewind() {
                (button("aid", Action::Rewind, "rewind", &say!("board.rewind")))
            } @else if open && session.next_in_replay().is_some() {
                (button("aid", Action::Step, "play", &say!("board.step")))
            }
        }
    }
}

fn choose(game: &GameController, session: &Session, marks: &Marks) -> Line {
    if session.status() == Status::Solved {
        return plain(say!("board.solved"));
    }
    if let Some((pin, result)) = marks.preview {
        let puzzle = session.puzzle();
        return match result {
            Ok(outcome) => preview(session, &outcome, if game.settings.hold_to_confirm { "hold" } else { "tap" }),
            Err(Refusal::TrayFull) => warning(say!("inspect.trayFull", tray = puzzle.tray_of(puzzle.color(pin)) + 1)),
            Err(_) => plain(say!("inspect.covered", count = marks.hatched.len())),
        };
    }
    match (session.advice, session.dead_end()) {
        (Some(Advice::NoSolution), _) => warning(say!("advice.noSolution")),
        (Some(Advice::Undecided), _) => warning(say!("advice.undecided")),
        (Some(Advice::StepsBack(0)), _) => plain(say!("advice.winnable")),
        (Some(Advice::StepsBack(steps)), _) => warning(say!("advice.stepsBack", count = steps)),
        (_, Some(DeadEnd::MixedTray(tray))) => warning(say!("advice.mixedTray", tray = tray + 1)),
        (_, Some(DeadEnd::OnlyMixingMoves)) => warning(say!("advice.onlyMixing")),
        (Some(Advice::Lost), _) => warning(say!("advice.lost")),
        (Some(Advice::Hint(_)), _) => plain(say!("advice.hint")),
        (Some(Advice::Rewound(mistake)), _) => plain(blame(session, &mistake)),
        (None, None) => plain(match (game.notice.filter(|_| game.screen == Screen::Play), &marks.lesson) {
            (Some(notice), _) => notice_text(notice),
            _ if session.next_in_replay().is_some() => say!("board.replay"),
            (_, Some(lesson)) => lesson.line.clone(),
            _ if session.game.history().is_empty() => say!("board.goal"),
            _ => say!("board.toGo", count = session.state().pins().len()),
        }),
    }
}

/// `gesture` is what confirms a release: `tap` or `hold`.
fn preview(session: &Session, outcome: &Outcome, gesture: &str) -> Line {
    let puzzle = session.puzzle();
    let (color, tray, slot) = (puzzle.color(outcome.pin), outcome.tray + 1, outcome.slot + 1);
    if outcome.mixes {
        return warning(say!("inspect.mixes", context = gesture, tray = tray));
    }
    let starts_shared_tray = outcome.slot == 0 && puzzle.shares_tray(color);
    let place = if outcome.matched {
        say!("inspect.match", tray = tray, slot = slot)
    } else if starts_shared_tray {
        let free = (puzzle.exposed(outcome.before.pins()) & puzzle.of_color(color)).len();
        say!("inspect.starts", tray = tray, slot = slot, count = free, symbol = symbols(color, free))
    } else {
        say!("inspect.slot", tray = tray, slot = slot)
    };
    let frees = outcome.freed.map(|_| match outcome.uncovered.len() {
        0 => say!("inspect.frees"),
        uncovered => say!("inspect.uncovers", count = uncovered),
    });
    // The longer form fits only beside the shortest preview.
    let confirm = if outcome.matched || starts_shared_tray || frees.is_some() {
        say!("inspect.confirm", context = gesture)
    } else {
        say!("inspect.release", context = gesture)
    };
    plain(passage([Some(place), frees, Some(confirm)].into_iter().flatten()))
}

fn blame(session: &Session, mistake: &Mistake) -> String {
    let color = session.puzzle().color(mistake.pin);
    let symbol = symbols(color, 1);
    match mistake.reason {
        Reason::Mixed => say!("advice.blameMixed", symbol = symbol, tray = session.puzzle().tray_of(color) + 1),
        Reason::LeftWaiting(left) => say!("advice.blameWaiting", symbol = symbol, waiting = symbols(left.color, SLOTS)),
    }
}

/// How many of the automaton's stages are in colour. A board outside the campaign shows it whole.
pub fn restored_stages(game: &GameController, session: &Session) -> usize {
    let automaton = &session.level.file().automaton;
    let counted =
        matches!(session.origin, Origin::Campaign(_)) && session.reward.as_ref().is_some_and(|reward| reward.counted);
    let among = |boards: &[Listing]| boards.iter().filter(|board| board.automaton == *automaton).count();
    let (solved, boards) = match game.campaign_place(session) {
        _ if counted => game.campaign().restoration(automaton),
        // A study shows each stage as a first session would.
        Some(place) if session.is_in_study() => (among(&game.lineup.boards[..=place]), among(&game.lineup.boards)),
        _ => (1, 1),
    };
    game.library.automaton(automaton).restored(solved, boards)
}
