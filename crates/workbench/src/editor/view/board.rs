//! The board as the game draws it, under the editor's marks and handles.

use maud::{Markup, html};
use pinbloom_art::board::{placed, rounded_outline};
use pinbloom_art::{picture, still};
use pinbloom_core::geometry::{FIELD_HEIGHT, FIELD_WIDTH, Point, polygon};
use pinbloom_core::level::{Fault, Place};

use crate::design::{Design, Frame, Piece};
use crate::editor::analysis::Answer;
use crate::editor::editing::bearing;
use crate::editor::handles::APRON;
use crate::editor::{Editor, Selection, Tool, handles};
use crate::job::Verdict;
use crate::widgets::count;

const EVERYWHERE: &str = "M-99-99H999V999H-99Z";
const ROUND_A_PIN: &str = "m-19 0a19 19 0 0 0 38 0 19 19 0 0 0-38 0";

pub fn board(editor: &Editor) -> Markup {
    let design = editor.design();
    let view = format!("{0} {0} {1} {2}", -APRON, FIELD_WIDTH + 2 * APRON, FIELD_HEIGHT + 2 * APRON);
    let label = format!("The board: {}, {}", count(design.pieces.len(), "brace"), count(design.pins().count(), "pin"));
    html! {
        svg #surface data-surface data-repeats data-tool={ (format!("{:?}", editor.tool)) } viewBox=(view) role="img" aria-label=(label) tabindex="-1" {
            rect.sheet width=(FIELD_WIDTH) height=(FIELD_HEIGHT) rx="10" {}
            path.middle d=[(!design.pieces.is_empty()).then(|| format!("M{} 0V{FIELD_HEIGHT}", FIELD_WIDTH / 2))] {}
            svg #sleeper.sleeper.asleep data-restored="0" data-keep width=(FIELD_WIDTH) height=(FIELD_HEIGHT) opacity=".4" {}
            g #braces data-keep {}
            g.marks {
                @if let Some(walk) = &editor.walk {
                    @match walk.moves.get(walk.step).and_then(|&next| design.pin(next)) {
                        Some((_, pin)) => circle.chosen r="23" transform=(placed(pin.at)) {},
                        None => (stuck(editor)),
                    }
                } @else {
                    (selection(editor))
                    (faults(design, &editor.analysis.warnings, "warned"))
                    (faults(design, &editor.analysis.faults, "faulty"))
                    (verdict(editor))
                    (numbers(editor))
                }
            }
        }
    }
}

/// The braces and pins, at the start or where the walk has got to.
pub fn braces(editor: &Editor) -> Markup {
    let (design, automaton) = (editor.design(), editor.automaton());
    match editor.position() {
        Some((level, state)) => still::field(level, automaton, &state),
        None => editor.drawings.field.get(design, automaton, || picture::field(&design.to_file(), automaton)),
    }
}

fn selection(editor: &Editor) -> Markup {
    let design = editor.design();
    let chosen = editor.layer().map(|layer| &design.pieces[layer]);
    html! {
        @if let Some(edge) = chosen.map(|piece| rounded_outline(&piece.outline)) {
            // These tools work on a brace that may lie deep in the pile, so the rest steps back.
            @if matches!(editor.tool, Tool::Reshape | Tool::Release) { path.veil d={ (EVERYWHERE) (edge) } {} }
            // Pins are always on top, so the line breaks for them.
            clipPath #round-pins {
                path clip-rule="evenodd" d={ (EVERYWHERE) @for pin in design.pins() { "M" (pin.at.x) " " (pin.at.y) (ROUND_A_PIN) } } {}
            }
            path.chosen d=(edge) clip-path="url(#round-pins)" {}
        }
        @match (editor.tool, editor.selection, chosen) {
            (_, Selection::Pin(id), _) => {
                @if let Some((_, pin)) = design.pin(id) { circle.chosen r="22" transform=(placed(pin.at)) {} }
            }
            (Tool::Move, _, Some(piece)) => (frame(&Frame::of(&piece.outline, editor.automaton()))),
            (Tool::Reshape, selection, Some(piece)) => {
                @for (_, at) in handles::new_corners(&piece.outline) { circle.handle.fresh r="1.8" transform=(placed(at)) {} }
                @for (corner, &at) in piece.outline.iter().enumerate() {
                    circle.handle.held[selection == Selection::Corner(piece.id, corner)] data-handle="corner" r="3.4" transform=(placed(at)) {}
                }
            }
            (Tool::Release, ..) => {
                @for piece in &design.pieces { (arrow(piece, chosen.is_none_or(|chosen| chosen.id == piece.id))) }
            }
            _ => {}
        }
    }
}

fn frame(frame: &Frame) -> Markup {
    let [foot, knob] = handles::turner(frame);
    html! {
        polygon.frame points={ @for corner in frame.corners() { (corner.x) "," (corner.y) " " } } {}
        line.frame x1=(foot.x) y1=(foot.y) x2=(knob.x) y2=(knob.y) {}
        @for at in handles::resizers(frame) {
            rect.handle data-handle="resize" x="-4" y="-4" width="8" height="8" rx="2" transform=(placed(at)) {}
        }
        g data-handle="turn" transform=(placed(knob)) {
            circle.handle.held r="7" {}
            use.glyph href="#i-turn-right" transform="scale(.42) translate(-12 -12)" {}
        }
    }
}

fn arrow(piece: &Piece, bold: bool) -> Markup {
    let turn = format!("{} rotate({})", placed(polygon::centre(&piece.outline)), bearing(piece.release));
    html! { path.arrow.faint[!bold] d="M-2 0V-38H-8L0-54 8-38H2V0Z" transform=(turn) {} }
}

fn faults(design: &Design, faults: &[Fault], class: &str) -> Markup {
    let mark = |place: Place| match place {
        Place::Pin(id) => design.pin(id).map(|(_, pin)| html! { circle r="22" transform=(placed(pin.at)) {} }),
        Place::Corner(_, at) => Some(html! { circle r="9" transform=(placed(at)) {} }),
        Place::Brace(brace) => {
            design.layer_of(brace).map(|layer| html! { path d=(rounded_outline(&design.pieces[layer].outline)) {} })
        }
        Place::Level | Place::Trays | Place::Socket(_) => None,
    };
    html! {
        @for fault in faults {
            @if let Some(shape) = mark(fault.place) { g class={ "mark " (class) } { title { (fault.message) } (shape) } }
        }
    }
}

fn verdict(editor: &Editor) -> Markup {
    html! {
        @if let Answer::Known(Verdict::Solvable { losing: Some(pins), .. }) = editor.analysis.verdict() {
            @for (_, pin) in pins.iter().filter_map(|&id| editor.design().pin(id)) {
                g.loses transform=(placed(pin.at + Point::new(14, 14))) { circle r="6.5" {} path d="m-2.4-2.4 4.8 4.8m0-4.8-4.8 4.8" {} }
            }
        }
        (stuck(editor))
    }
}

/// The pin that cannot be reached, and the brace over it.
fn stuck(editor: &Editor) -> Markup {
    let design = editor.design();
    html! {
        @if let Answer::Known(Verdict::Unsolvable { stuck: Some(stuck), .. }) = editor.analysis.verdict() {
            @if let Some(layer) = design.layer_of(stuck.under) { path.hatch opacity=".6" d=(rounded_outline(&design.pieces[layer].outline)) {} }
            @if let Some((_, pin)) = design.pin(stuck.pin) { g.mark.faulty { circle r="22" transform=(placed(pin.at)) {} } }
        }
    }
}

/// Faults name pins by number, so while there are any the pins wear theirs.
fn numbers(editor: &Editor) -> Markup {
    let faulty = |pin: u16| editor.analysis.faults.iter().any(|fault| fault.place == Place::Pin(pin));
    let any = editor.design().pins().any(|pin| faulty(pin.id));
    html! {
        @for pin in editor.design().pins().filter(|_| any) {
            g.number.faulty[faulty(pin.id)] transform=(placed(pin.at + Point::new(-15, -15))) { circle r="7" {} text y="3" { (pin.id) } }
        }
    }
}
