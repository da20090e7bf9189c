//! The board in words, for playing without sight.

use pinbloom_art::names;
use pinbloom_core::rules::{BraceSet, MoveValidator, Outcome, SLOTS, TRAYS};
use pinbloom_words::{all_of, one_of, passage, say, series};

use super::Session;
use crate::{Happening, Mover};

fn plate(session: &Session, brace: usize) -> String {
    say!("speech.plate", id = session.level.brace(brace).id)
}

pub fn plates(session: &Session, braces: BraceSet) -> String {
    all_of(braces.iter().map(|each| plate(session, each)))
}

/// "poppy triangle".
fn name(session: &Session, pin: usize) -> String {
    names::pins(session.puzzle().color(pin), 1)
}

/// A pin's colour, symbol and plate, and what covers it.
pub fn pin(session: &Session, pin: usize) -> String {
    let (puzzle, state) = (session.puzzle(), session.state());
    let (rule, covering) = (puzzle.pins()[pin], state.covering(puzzle, pin));
    let (name, own) = (name(session, pin), plate(session, rule.brace));
    let words = if covering.is_empty() {
        say!("speech.freePin", pin = name, plate = own)
    } else {
        say!("speech.coveredPin", pin = name, plate = own, covers = plates(session, covering))
    };
    if MoveValidator::mixing(puzzle, state).contains(pin) {
        return say!("speech.wouldMix", pin = words, tray = puzzle.tray_of(rule.color) + 1);
    }
    words
}

pub fn tray(session: &Session, index: usize) -> String {
    let (puzzle, number) = (session.puzzle(), index + 1);
    let (family, tray) = (&puzzle.families()[index], session.state().trays()[index]);
    if family.is_empty() {
        return say!("speech.planter", tray = number);
    }
    let takes = one_of(family.iter().map(|&color| say!("speech.three", pins = names::pins(color, SLOTS))));
    match tray.started_on(puzzle) {
        None => say!("speech.emptyTray", tray = number, takes = takes),
        Some(_) if tray.is_mixed(puzzle) => {
            let pins = series(tray.pins().map(|pin| name(session, pin)));
            say!("speech.mixedTray", tray = number, takes = takes, pins = pins)
        }
        Some(color) => {
            let pins = names::pins(color, tray.len());
            say!("speech.startedTray", tray = number, takes = takes, count = tray.len(), pins = pins)
        }
    }
}

pub fn tray_now(session: &Session, index: usize) -> String {
    say!("speech.trayNow", tray = tray(session, index))
}

fn release(session: &Session, outcome: &Outcome) -> String {
    let freed = |freed| match (plate(session, freed), series(outcome.uncovered.iter().map(|pin| name(session, pin)))) {
        (brace, pins) if pins.is_empty() => say!("speech.freed", plate = brace),
        (brace, pins) => say!("speech.uncovered", plate = brace, pins = pins),
    };
    let sentences = [
        Some(say!("speech.released", pin = name(session, outcome.pin))),
        outcome.matched.then(|| say!("speech.matched")),
        Some(tray_now(session, outcome.tray)),
        outcome.freed.map(freed),
        Some(say!("speech.left", count = outcome.after.pins().len())),
    ];
    passage(sentences.into_iter().flatten())
}

/// What to announce, beyond what the status line already says.
pub fn announcement(session: &Session, happening: &Happening) -> Option<String> {
    let trays = || passage((0..TRAYS).map(|index| tray_now(session, index)));
    Some(match happening {
        Happening::Released { by: Mover::Finish, .. } => return None,
        Happening::Released { outcome, .. } => release(session, outcome),
        Happening::Undone(outcome) => {
            passage([say!("speech.putBack", pin = pin(session, outcome.pin)), tray_now(session, outcome.tray)])
        }
        Happening::Rewound(steps) => passage([say!("speech.wentBack", count = steps), trays()]),
        Happening::Started | Happening::Restarted => {
            passage([say!("speech.pins", count = session.state().pins().len()), trays()])
        }
        Happening::Solved => say!("speech.solved"),
        _ => return None,
    })
}
