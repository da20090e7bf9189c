//! The cards beside the board: its details, the shapes to add and the pile of braces.

use maud::{Markup, html};
use pinbloom_art::board::{bare_plate, color_class, paints, rounded_outline, symbol};
use pinbloom_core::geometry::Point;
use pinbloom_core::level::{MAX_LESSON_CHARS, MAX_TITLE_CHARS};

use super::{automaton_options, miniature, spoken, tier_options};
use crate::Desk;
use crate::design::SocketedPin;
use crate::editor::{Action, Edit, Editor, Selection};
use crate::widgets::{act, choice, text_field};

pub fn board(editor: &Editor, desk: &Desk) -> Markup {
    let design = editor.design();
    html! {
        section.card.stack.details aria-label="Board details" {
            (text_field("Title", &design.title, MAX_TITLE_CHARS, Edit::Title))
            (text_field("Id", &design.id, MAX_TITLE_CHARS, Edit::Id))
            (text_field("Lesson", &design.lesson, MAX_LESSON_CHARS, Edit::Lesson))
            div.row {
                (choice("Automaton", &automaton_options(desk, &design.automaton), design.automaton.clone(), Edit::Automaton))
                (choice("Tier", &tier_options(), design.tier, Edit::Tier))
            }
        }
    }
}

/// A square view box round an outline that is centred on the origin.
fn plate_box(outline: &[Point]) -> String {
    let half = outline.iter().map(|point| point.x.abs().max(point.y.abs() * 3 / 2)).max().unwrap_or(0) + 8;
    format!("{} {} {} {}", -half, -half * 2 / 3, half * 2, half * 4 / 3)
}

pub fn shapes(editor: &Editor, desk: &Desk) -> Markup {
    let name = editor.shapes_name();
    html! {
        section.card.stack.shapes.inviting[editor.design().pieces.is_empty()] aria-labelledby="shapes-title" {
            div.row.apart {
                h2 #shapes-title { "Add a brace" }
                (choice("Shapes from", &automaton_options(desk, name), name.to_owned(), Action::ShapesOf))
            }
            div.plates data-repeats {
                @let automaton = editor.supplies.automaton(name);
                @for (index, plate) in automaton.plates.iter().enumerate().filter(|(_, plate)| !plate.retired) {
                    button data-act=(act(Edit::AddBrace(index))) aria-label={ "Add " (plate.name.replace('-', " ")) } {
                        svg viewBox=(plate_box(&plate.outline)) aria-hidden="true" { (bare_plate(plate, &automaton.material)) }
                        span { (spoken(&plate.name)) }
                    }
                }
            }
        }
    }
}

fn pin_button(editor: &Editor, pin: &SocketedPin) -> Markup {
    let selection = Selection::Pin(pin.id);
    let label = format!("Pin {}, {}", pin.id, pin.color.name());
    html! {
        button class={ "chip " (color_class(pin.color)) } data-act=(act(Action::Select(selection))) aria-label=(label) title=(label)
            aria-pressed=(editor.selection == selection) {
            svg viewBox="-10 -10 20 20" aria-hidden="true" { (symbol(pin.color, "outline")) }
        }
    }
}

pub fn pile(editor: &Editor) -> Markup {
    html! {
        section.card.stack.pile aria-labelledby="pile-title" {
            div.row.apart { h2 #pile-title { "Pile" } span.quiet { "Top brace first" } }
            ol #pile data-keep data-repeats {}
            @if editor.design().pieces.is_empty() { p.quiet { "A higher brace covers the pins beneath it. Yours will be listed here." } }
        }
    }
}

pub fn pile_rows(editor: &Editor) -> Markup {
    // The list waits for the end of a drag.
    let (design, automaton) = (editor.document.design(), editor.automaton());
    let miniatures = editor.drawings.miniatures.get(design, automaton, || {
        let braces = design.to_file().braces;
        let painted = braces.iter().zip(paints(&braces, automaton));
        let shapes = painted.map(|(brace, paint)| html! { path class=(paint.class()) style=(paint.style()) d=(rounded_outline(&brace.outline)) {} });
        shapes.map(|shape| miniature(&shape)).collect()
    });
    html! {
        @for (layer, (piece, miniature)) in design.pieces.iter().zip(miniatures).enumerate().rev() {
            @let selection = Selection::Brace(piece.id);
            li.chosen[editor.layer() == Some(layer)] {
                button.brace data-act=(act(Action::Select(selection))) aria-pressed=(editor.selection == selection) {
                    (miniature) "Brace " (piece.id)
                }
                span.chips { @for pin in &piece.pins { (pin_button(editor, pin)) } }
            }
        }
    }
}
