//! The board in words, for playing without sight.

use std::fmt::Write;

use super::parts::count;
use crate::game::{Happening, Session};
use crate::rules::{BraceSet, Color, MoveValidator, Outcome};

/// "poppy triangle", or "poppy triangles".
fn named(color: Color, several: bool) -> String {
    format!("{} {}", color.name(), if several { color.symbols() } else { color.symbol() })
}

fn join(words: &mut dyn Iterator<Item = String>, between: &str) -> String {
    words.reduce(|text, word| text + between + &word).unwrap_or_default()
}

pub fn braces(session: &Session, braces: BraceSet) -> String {
    join(&mut braces.iter().map(|brace| format!("brace {}", session.level.brace(brace).id)), " and ")
}

/// A pin's colour, symbol and brace, and what covers it.
pub fn pin(session: &Session, pin: usize) -> String {
    let (puzzle, state) = (session.puzzle(), session.state());
    let rule = puzzle.pins()[pin];
    let mut name = format!("{}, {}, ", named(rule.color, false), braces(session, BraceSet::EMPTY.with(rule.brace)));
    let covering = state.covering(puzzle, pin);
    if covering.is_empty() {
        name += "free";
    } else {
        let _ = write!(name, "covered by {}", braces(session, covering));
    }
    if MoveValidator::mixing(puzzle, state).contains(pin) {
        let _ = write!(name, ", would mix tray {}", puzzle.tray_of(rule.color) + 1);
    }
    name
}

pub fn tray(session: &Session, index: usize) -> String {
    let (puzzle, number) = (session.puzzle(), index + 1);
    let (family, tray) = (&puzzle.families()[index], session.state().trays()[index]);
    if family.is_empty() {
        return format!("Tray {number}, closed");
    }
    let takes = join(&mut family.iter().map(|&color| format!("three {}", named(color, true))), " or ");
    let holds = match tray.started_on(puzzle) {
        None => "empty".into(),
        Some(_) if tray.is_mixed(puzzle) => {
            format!("mixed: {}", join(&mut tray.pins().map(|pin| named(puzzle.color(pin), false)), ", "))
        }
        Some(color) => format!("holds {} {}", tray.len(), named(color, tray.len() > 1)),
    };
    format!("Tray {number}, takes {takes}, {holds}")
}

fn release(session: &Session, outcome: &Outcome) -> String {
    let puzzle = session.puzzle();
    let mut text = format!("Released {}. ", named(puzzle.color(outcome.pin), false));
    if outcome.matched {
        text += "A match: one seed. ";
    }
    text += &tray(session, outcome.tray);
    if let Some(brace) = outcome.freed {
        let _ = write!(text, ". Freed {}", braces(session, BraceSet::EMPTY.with(brace)));
    }
    if !outcome.uncovered.is_empty() {
        let _ = write!(
            text,
            ", uncovering {}",
            join(&mut outcome.uncovered.iter().map(|pin| named(puzzle.color(pin), false)), ", ")
        );
    }
    text + ". " + &count(outcome.after.pins().len(), "pin") + " left."
}

/// What to announce, beyond what the status line already says.
pub fn announcement(session: &Session, happening: &Happening) -> Option<String> {
    let trays = || join(&mut (0..session.state().trays().len()).map(|index| tray(session, index)), ". ");
    Some(match happening {
        Happening::Released { outcome, .. } => release(session, outcome),
        Happening::Undone(outcome) => {
            format!("Put back {}. {}.", pin(session, outcome.pin), tray(session, outcome.tray))
        }
        Happening::Rewound(steps) => format!("Went back {}. {}.", count(*steps, "move"), trays()),
        Happening::Started { .. } | Happening::Restarted => {
            format!("{}. {}.", count(session.state().pins().len(), "pin"), trays())
        }
        Happening::Solved => "Solved.".into(),
        _ => return None,
    })
}
