//! A position as one picture, for the Workbench, playtest probes, reports and replays.
//!
//! Every part is always drawn and classes say what shows, so a script can step from one position to
//! the next without knowing the rules.

use maud::{Markup, PreEscaped, html};
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point};
use pinbloom_core::level::Level;
use pinbloom_core::rules::{BoardState, BraceSet, PinSet};

use crate::Automaton;
use crate::board::{BoardModel, Scenery, Slot, TrayLook, bolt, placed, tray};

pub const STYLES: &str = include_str!("../styles/still.css");

const TRAY_PITCH: i32 = 105;
/// The height of the row of trays beneath the field.
pub const TRAY_ROW: i32 = 80;

/// The plates and pins, in field units, once some have gone and others come free.
pub(crate) fn pile(
    scenery: &Scenery,
    gone_plates: BraceSet,
    gone_pins: PinSet,
    is_free: &dyn Fn(usize) -> bool,
) -> Markup {
    html! {
        @for plate in 0..scenery.plates.len() {
            g.gone[gone_plates.contains(plate)] data-part={ "plate-" (plate) } { (scenery.plate(plate, gone_plates, gone_pins)) }
        }
        @for (index, pin) in scenery.pins.iter().enumerate() {
            g.gone[!is_free(index)] data-part={ "bolt-" (index) } transform=(placed(pin.at)) { (pin.bolt()) }
        }
    }
}

fn pile_at(scenery: &Scenery, level: &Level, state: &BoardState) -> Markup {
    let puzzle = level.puzzle();
    let (start, free) = (BoardState::start(puzzle), puzzle.exposed(state.pins()));
    pile(scenery, start.braces(puzzle) - state.braces(puzzle), start.pins() - state.pins(), &|pin| free.contains(pin))
}

/// The plates and pins of a position, in field units.
pub fn field(level: &Level, automaton: &Automaton, state: &BoardState) -> Markup {
    pile_at(&Scenery::new(level.file(), automaton), level, state)
}

/// The row of trays beneath the field. Those without a look are empty.
pub(crate) fn trays(scenery: &Scenery, looks: &[TrayLook]) -> Markup {
    html! {
        @for (index, family) in scenery.families.iter().enumerate() {
            @let look = looks.get(index);
            @let middle = Point::new(index as i32 * TRAY_PITCH + 51, FIELD_HEIGHT + TRAY_ROW - 22);
            g class=(scenery.material) transform={ (placed(middle)) " scale(.92)" } {
                (tray::tray(family, look.and_then(|look| look.started)))
                @for (slot, content) in look.filter(|_| !family.is_empty()).into_iter().flat_map(|look| look.slots).enumerate() {
                    g.still-slot transform={ "translate(" (tray::slot_x(slot)) ") scale(.9)" } {
                        @if let Some((Slot::Landed, color)) = content { (bolt(color, 30)) }
                    }
                }
            }
        }
    }
}

/// For pictures that may be folded away. Like plates share a clip, and a hidden one stops clipping the others.
pub fn with_own_clips(pictures: Markup, name: &str) -> Markup {
    // Text cannot hold these, since its quotes are escaped.
    let defined = pictures.0.replace("id=\"clip-", &format!("id=\"{name}-"));
    PreEscaped(defined.replace("=\"url(#clip-", &format!("=\"url(#{name}-")))
}

/// A ring around a pin.
pub fn ring(level: &Level, pin: usize) -> Markup {
    html! { g.still-ring transform=(placed(level.places()[pin])) { circle r="25" {} circle r="25" {} } }
}

/// The whole picture, with `marks` over it. `label` describes it to a screen reader.
pub fn position(level: &Level, automaton: &Automaton, state: &BoardState, label: &str, marks: &Markup) -> Markup {
    let scenery = Scenery::new(level.file(), automaton);
    html! {
        svg.still role="img" aria-label=(label) viewBox={ "0 0 " (FIELD_WIDTH) " " (FIELD_HEIGHT + TRAY_ROW) } {
            (pile_at(&scenery, level, state)) (trays(&scenery, &BoardModel::of(level.puzzle(), state).trays)) (marks)
        }
    }
}
