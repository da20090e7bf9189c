//! The one line that a player reads. It must fit three short rows on the smallest phone.

use std::fmt::Write;

use maud::{Markup, html};

use super::marks::Marks;
use crate::game::{Advice, GameController, Origin, Screen, Session, Verb};
use crate::level::Listing;
use crate::rules::{BraceSet, DeadEnd, Outcome, Refusal, Status};
use crate::solver::{Mistake, Reason};
use crate::view::parts::{button, count, icon, notice_text};
use crate::view::speech;

struct Line {
    text: String,
    warns: bool,
}

fn plain(text: impl Into<String>) -> Line {
    Line { text: text.into(), warns: false }
}

fn warning(text: impl Into<String>) -> Line {
    Line { text: text.into(), warns: true }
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
                    @if let Some(pin) = marks.suggested.or(marks.blamed) { " Marked: " (speech::pin(session, pin)) "." }
                    @if marks.hatched != BraceSet::EMPTY { " Hatched: " (speech::braces(session, marks.hatched)) "." }
                }
            }
            @if open && session.offers_rewind() {
                (button("aid", Verb::Rewind, "rewind", "Rewind"))
            } @else if open && session.next_in_replay().is_some() {
                (button("aid", Verb::Step, "play", "Step"))
            }
        }
    }
}

fn choose(game: &GameController, session: &Session, marks: &Marks) -> Line {
    if session.status() == Status::Solved {
        return plain("Solved!");
    }
    if let Some((pin, result)) = marks.preview {
        let confirm = if game.settings.hold_to_confirm { "Hold" } else { "Tap again" };
        let braces = if marks.hatched.len() > 1 { "braces" } else { "brace" };
        return match result {
            Ok(outcome) => preview(session, &outcome, confirm),
            Err(Refusal::TrayFull) => warning(format!(
                "Tray {} is full, so this pin cannot move.",
                session.puzzle().tray_of(session.puzzle().color(pin)) + 1
            )),
            Err(_) => plain(format!("Covered. Free the hatched {braces} first.")),
        };
    }
    match (session.advice, session.dead_end()) {
        (Some(Advice::NoSolution), _) => warning("This board has no solution at all."),
        (Some(Advice::Undecided), _) => warning("Undecided: this board is too big to search."),
        (Some(Advice::StepsBack(0)), _) => plain("The board can be won again from here."),
        (Some(Advice::StepsBack(steps)), _) => {
            warning(format!("Still a dead end: {} back to go.", count(steps, "more step")))
        }
        (_, Some(dead_end)) => warning(format!("Dead end: {}", dead_end_text(dead_end))),
        (Some(Advice::Lost), _) => warning("Dead end ahead: no pin can win from here."),
        (Some(Advice::Hint(_)), _) => plain("The ringed pin keeps the board winnable."),
        (Some(Advice::Rewound(mistake)), _) => plain(blame(session, &mistake)),
        (None, None) => plain(match (game.notice.filter(|_| game.screen == Screen::Play), &marks.lesson) {
            (Some(notice), _) => notice_text(notice),
            _ if session.next_in_replay().is_some() => "A replay: step through it, or play your own way.",
            (_, Some(lesson)) => &lesson.line,
            _ if session.game.history().is_empty() => "Clear every brace and tray.",
            _ => return plain(count(session.state().pins().len(), "pin") + " to go."),
        }),
    }
}

fn preview(session: &Session, outcome: &Outcome, confirm: &str) -> Line {
    let puzzle = session.puzzle();
    let (color, tray) = (puzzle.color(outcome.pin), outcome.tray + 1);
    if outcome.mixes {
        return warning(format!("Mixes tray {tray}: it can never clear. {confirm} to do it anyway."));
    }
    let mut text = format!("Tray {tray}, slot {}", outcome.slot + 1);
    let bare = text.len();
    if outcome.matched {
        text += ": a match";
    } else if outcome.slot == 0 && puzzle.shares_tray(color) {
        let free = (puzzle.exposed(outcome.before.pins()) & puzzle.of_color(color)).len();
        let _ = write!(text, ": {free} {} free", if free == 1 { color.symbol() } else { color.symbols() });
    }
    if outcome.freed.is_some() {
        text += ". Frees its brace";
    }
    if !outcome.uncovered.is_empty() {
        let _ = write!(text, ", uncovers {}", count(outcome.uncovered.len(), "pin"));
    }
    plain(format!("{text}. {confirm}{}.", if text.len() == bare { " to release" } else { "" }))
}

pub fn dead_end_text(dead_end: DeadEnd) -> String {
    match dead_end {
        DeadEnd::MixedTray(tray) => format!("tray {} is mixed and can never clear.", tray + 1),
        DeadEnd::OnlyMixingMoves => "every free pin would mix a tray.".into(),
    }
}

fn blame(session: &Session, mistake: &Mistake) -> String {
    let color = session.puzzle().color(mistake.pin);
    match mistake.reason {
        Reason::Mixed => {
            format!("The marked {} lost it by mixing tray {}.", color.symbol(), session.puzzle().tray_of(color) + 1)
        }
        Reason::LeftWaiting(waiting) => {
            format!(
                "The marked {} lost it: {} were left waiting under the hatched brace.",
                color.symbol(),
                waiting.color.symbols()
            )
        }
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
        Some(place) if session.is_in_study() => {
            (among(&game.catalogue.boards[..=place]), among(&game.catalogue.boards))
        }
        _ => (1, 1),
    };
    game.library.family(automaton).restored(solved, boards)
}
