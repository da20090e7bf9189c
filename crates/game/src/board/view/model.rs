//! The session as a plain model: its position, with what is marked and what a screen reader says.

use pinbloom_art::board::{BoardModel, PinMark, PlateMark, Seating, Slot};
use pinbloom_core::rules::BoardState;
use pinbloom_words::say;

use super::marks::Marks;
use crate::board::{Session, speech};

/// `shown` is the last model and its position. A pin keeps its words from there while they still hold.
pub fn model(session: &Session, marks: &Marks, shown: Option<&(BoardModel, BoardState)>) -> BoardModel {
    let (puzzle, state) = (session.puzzle(), session.state());
    let mut model = BoardModel::of(puzzle, state);
    for plate in marks.hatched.iter() {
        model.plates[plate].mark = Some(PlateMark::Hatched);
    }
    for pin in state.pins().iter() {
        let look = &mut model.pins[pin];
        let kept = shown.map(|(model, state)| (&model.pins[pin], state)).filter(|(old, before)| {
            let is_plain =
                old.seating != Seating::Gone && !matches!(old.mark, Some(PinMark::Suggested | PinMark::Blamed));
            is_plain && old.waits == look.waits && before.covering(puzzle, pin) == state.covering(puzzle, pin)
        });
        let words = kept.map_or_else(|| speech::pin(session, pin), |(old, _)| old.label.clone());
        let is_uncovered = marks.outcome().is_some_and(|outcome| outcome.uncovered.contains(pin));
        (look.mark, look.label) = match Some(pin) {
            it if it == marks.suggested => (Some(PinMark::Suggested), say!("speech.suggested", pin = words)),
            it if it == marks.blamed => (Some(PinMark::Blamed), say!("speech.blamed", pin = words)),
            it => ((is_uncovered || it == marks.stranded).then_some(PinMark::Ringed), words),
        };
    }
    for (index, tray) in model.trays.iter_mut().enumerate() {
        let kept = shown.filter(|(_, before)| before.trays()[index] == state.trays()[index]);
        tray.label = kept.map_or_else(|| speech::tray(session, index), |(old, _)| old.trays[index].label.clone());
        tray.is_aimed_at = marks.tray == Some(index);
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
