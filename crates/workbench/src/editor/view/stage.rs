//! The board with its tools either side, its trays and the status line.

use maud::{Markup, html};
use pinbloom_art::board::tray::crest;
use pinbloom_art::board::{bolt, color_class, symbol};
use pinbloom_core::level::Place;
use pinbloom_core::rules::{Color, SLOTS};
use pinbloom_shell::parts::icon;

use super::{board, findings};
use crate::editor::editing::{RESIZE_STEP, TURN_STEP, bearing};
use crate::editor::{Action, Edit, Editor, Opening, Selection, Source, Tool, Walk, Walking};
use crate::widgets::{act, button, choice, count, input, sentence, step_button};

pub fn stage(editor: &Editor) -> Markup {
    html! {
        section.stage aria-label="Board" {
            (tools(editor))
            div.easel {
                (board::board(editor))
                @if editor.design().pieces.is_empty() { (invitation()) } @else { (findings::glance(editor)) }
            }
            (brace_commands(editor))
            (trays(editor))
            div.status {
                @match &editor.walk {
                    Some(walk) => (stepper(walk)),
                    None => { (status(editor)) (inspector(editor)) }
                }
            }
        }
    }
}

fn invitation() -> Markup {
    html! {
        div.invitation {
            (icon("leaf"))
            h2 { "A blank board" }
            p { "Pick a shape under " b { "Add a brace" } ". It comes with its pins. Two or three make a board that you can share." }
            div.row {
                (button("small", "forge", "Forge one", Opening::Show(Source::Forge)))
                (button("small", "shelf", "Start from a board", Opening::Show(Source::Chapter(0))))
            }
        }
    }
}

fn tools(editor: &Editor) -> Markup {
    let tools = [
        (Tool::Move, "move", "Move", "V"),
        (Tool::Pin, "pin", "Pins", "P"),
        (Tool::Reshape, "reshape", "Reshape", "E"),
        (Tool::Release, "release", "Release", "A"),
    ];
    let toggle = |symbol: &str, label: &str, key: &str, action: Action, on: bool| {
        html! {
            button.tool.labelled data-act=(act(action)) aria-pressed=(on) title={ (label) " (" (key) ")" } { (icon(symbol)) (label) }
        }
    };
    html! {
        div.rail.tools data-repeats {
            div.set role="group" aria-label="Tools" {
                @for (tool, symbol, label, key) in tools { (toggle(symbol, label, key, Action::Use(tool), editor.tool == tool)) }
                div.snap { (toggle("snap", "Snap", "S", Action::ToggleSnap, !editor.snap_off)) }
            }
            div.set role="group" aria-label="Pin colours" {
                @for color in Color::ALL {
                    @let pins = editor.design().count(color);
                    button.swatch data-act=(act(Action::Dip(color))) aria-pressed=(editor.tool == Tool::Pin && editor.brush() == color)
                        aria-label={ "Paint " (color.name()) ", " (count(pins, "pin")) } title={ "Paint " (color.name()) " (" (color.index() + 1) ")" } {
                        svg viewBox="-19 -18 39 39" aria-hidden="true" { (bolt(color, 30)) }
                        span.uneven[!pins.is_multiple_of(SLOTS)] { (pins) }
                    }
                }
            }
        }
    }
}

fn brace_commands(editor: &Editor) -> Markup {
    let (layer, top) = (editor.layer(), editor.design().pieces.len().saturating_sub(1));
    let commands = [
        ("turn-left", "Turn left", "Shift+R", Edit::Turn(-TURN_STEP), true),
        ("turn-right", "Turn right", "R", Edit::Turn(TURN_STEP), true),
        ("grow", "Enlarge", "+", Edit::Resize(RESIZE_STEP), true),
        ("shrink", "Shrink", "-", Edit::Resize(-RESIZE_STEP), true),
        ("mirror", "Mirror", "M", Edit::Mirror, true),
        ("twin", "Twin", "T", Edit::Twin, true),
        ("raise", "Raise", "]", Edit::Restack(1), layer != Some(top)),
        ("lower", "Lower", "[", Edit::Restack(-1), layer != Some(0)),
        ("plus", "New pin", "I", Edit::AddPin, true),
        ("bin", "Remove", "Delete", Edit::Remove, true),
    ];
    html! {
        div.rail.changes {
            div.set role="group" aria-label="Selection" {
                @for (symbol, label, key, edit, possible) in commands {
                    // A second Twin would hide the first brace, and a second Remove take the brace after its corner.
                    @let repeats = !matches!(edit, Edit::Twin | Edit::Remove);
                    button.tool.labelled data-act=(act(edit)) data-repeats[repeats] title={ (label) " (" (key) ")" }
                        disabled[!possible || layer.is_none()] { (icon(symbol)) (label) }
                }
            }
        }
    }
}

fn trays(editor: &Editor) -> Markup {
    let design = editor.design();
    let twice = |color: Color| design.trays.iter().flatten().filter(|&&member| member == color).count() > 1;
    html! {
        div.trays data-repeats {
            @for (tray, family) in design.trays.iter().enumerate() {
                @let faulty = family.iter().any(|&color| !design.count(color).is_multiple_of(SLOTS) || twice(color));
                div.tray.closed[family.is_empty()].faulty[faulty] role="group" aria-label={ "Tray " (tray + 1) } {
                    @if family.is_empty() {
                        span.emblem.quiet { "Closed tray" }
                    } @else {
                        svg.emblem viewBox="-54 -17 108 34" aria-hidden="true" { (crest(family, None)) }
                    }
                    div.dish {
                        @if let Some((level, state)) = editor.position() {
                            @for slot in 0..SLOTS {
                                @let held = state.trays()[tray].pins().nth(slot).map(|pin| level.puzzle().color(pin));
                                svg.slot viewBox="-19 -18 39 39" role="img" aria-label=(held.map_or("empty", Color::name)) {
                                    @if let Some(color) = held { (bolt(color, 30)) } @else { circle r="16" {} }
                                }
                            }
                        } @else {
                            @for color in Color::ALL {
                                @let label = format!("Tray {} takes {}", tray + 1, color.name());
                                button class={ "chip " (color_class(color)) } data-act=(act(Edit::ToggleTray(tray, color)))
                                    aria-label=(label) title=(label) aria-pressed=(family.contains(&color)) {
                                    svg viewBox="-10 -10 20 20" aria-hidden="true" { (symbol(color, "outline")) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn stepper(walk: &Walk) -> Markup {
    html! {
        p.walking role="status" { b { (walk.name) } " move " (walk.step) " of " (walk.moves.len()) }
        (step_button("back", "Previous move", Walking::Step(-1), true))
        input type="range" min="0" max=(walk.moves.len()) value=(walk.step) aria-label="Move" data-input=(input(0, Walking::Seek));
        (step_button("next", "Next move", Walking::Step(1), true))
        button.button.small data-act=(act(Action::Dismiss)) { "Back to editing" }
    }
}

/// The last action's notice, or a fault, or else what the tool in hand does.
fn status(editor: &Editor) -> Markup {
    let faults = if editor.design().pieces.is_empty() { &[][..] } else { &editor.analysis.faults };
    let selected = |place: Place| matches!((place, editor.selection), (Place::Pin(a), Selection::Pin(b)) if a == b);
    let fault = faults.iter().find(|fault| selected(fault.place)).or(faults.first());
    let advice = match (editor.tool, editor.selection) {
        _ if editor.design().pieces.is_empty() => "Each tray takes the colours that are lit in it.",
        (Tool::Move, Selection::Nothing) => "Drag a brace or a pin. Tap a brace again to reach the one beneath.",
        (Tool::Move, Selection::Pin(_)) => "Drag the pin, or pick a colour to paint it.",
        (Tool::Move, _) => "Drag a corner to resize, or the knob to turn.",
        (Tool::Pin, _) => "Tap a brace to add a pin, or a pin to paint it.",
        (Tool::Reshape, Selection::Nothing) => "Tap the brace to reshape.",
        (Tool::Reshape, _) => "Drag a corner, or a small dot to add one.",
        (Tool::Release, _) => "Drag on a brace to aim the way it leaves.",
    };
    html! {
        p #status.notice[editor.notice.is_some()].fault[editor.notice.is_none() && fault.is_some()] role="status" {
            @if let Some(notice) = &editor.notice { (notice) }
            @else if let Some(fault) = fault { (sentence(&fault.message)) }
            @else { (advice) }
        }
    }
}

/// The one setting of the selection that is easier to type than to point at.
fn inspector(editor: &Editor) -> Markup {
    let pieces = &editor.design().pieces;
    let Some(piece) = editor.layer().map(|layer| &pieces[layer]) else { return html! {} };
    html! {
        @if let Selection::Pin(pin) = editor.selection {
            @let braces: Vec<_> = pieces.iter().rev().map(|piece| (piece.id, format!("Brace {}", piece.id))).collect();
            (choice(&format!("Pin {pin} holds"), &braces, piece.id, Edit::Holds))
        } @else if editor.tool == Tool::Release {
            label.field {
                span { "Bearing" }
                input type="range" min="0" max="355" step="5" value=(bearing(piece.release)) data-input=(input(0, Edit::Release));
            }
        }
    }
}
