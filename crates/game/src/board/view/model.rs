//! The session as a plain model: its position, with what is marked and what a screen reader says.

use pinbloom_art::board::{BoardModel, PinMark, PlateMark, Slot};
use pinbloom_words::say;

use super::marks::Marks;
use crate::board::{Session, speech};

pub fn model(session: &Session, marks: &Marks) -> BoardModel {
    let (puzzle, state) = (session.puzzle(), session.state());
    let mut model = BoardModel::of(puzzle, state);
    for plate in marks.hatched.iter() {
        model.plates[plate].mark = Some(PlateMark::Hatched);
    }
    for pin in state.pins().iter() {
        let (look, words) = (&mut model.pins[pin], speech::pin(session, pin));
        let is_uncovered = marks.outcome().is_some_and(|outcome| outcome.uncovered.contains(pin));
        (look.mark, look.label) = match Some(pin) {
            it if it == marks.suggested => (Some(PinMark::Suggested), say!("speech.suggested", pin = words)),
            it if it == marks.blamed => (Some(PinMark::Blamed), say!("speech.blamed", pin = words)),
            it => ((is_uncovered || it == marks.stranded).then_some(PinMark::Ringed), words),
        };
    }
    for (index, tray) in model.trays.iter_mut().enumerate() {
        (tray.label, tray.is_aimed_at) = (speech::tray(session, index), marks.tray == Some(index));
    }
    if let Some((pin, _)) = marks.preview {
        let is_held = session.hold.is_some_and(|hold| hold.releases);
        model.pins[pin].mark = Some(if is_held { PinMark::Held } else { PinMark::Inspected });
        model.plates[puzzle.pins()[pin].brace].mark = Some(PlateMark::Lifted);
    }
    if let Some(outcome) = marks.outcome() {
        let tray = &mut model.trays[outcome.tray];
        (tray.slots[outcome.slot], tray.is_threatened) =
            (Some((Slot::Ghost, puzzle.color(outcome.pin))), outcome.mixes);
    }
    model
}
