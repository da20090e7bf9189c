//! An automaton on a page; `styles/automaton.css` poses it.

use maud::{Markup, PreEscaped, html};

use pinbloom_core::level::Level;

use crate::Automaton;
use crate::board::garland;

fn posed(drawing: Markup, pose: &str, restored: usize) -> Markup {
    html! { span class={ "figure " (pose) } data-restored=(restored) aria-hidden="true" { (drawing) } }
}

/// A redraw leaves it alone.
fn kept(name: &str, art: &str) -> Markup {
    html! { span data-keep=(name) { (PreEscaped(art)) } }
}

/// An automaton with `restored` stages in colour. `pose` holds the stylesheet's classes.
pub fn figure(automaton: &Automaton, pose: &str, restored: usize) -> Markup {
    posed(kept(&automaton.title, &automaton.art), pose, restored)
}

/// An automaton in its halo, filling the room that a screen has spare.
pub fn showcase(automaton: &Automaton, pose: &str, restored: usize) -> Markup {
    html! { div.showcase { (figure(automaton, pose, restored)) } }
}

/// What a board wakes, for a `.figure` to hold: its automaton, or its own plates if that is unknown.
pub fn waking(level: &Level, automaton: &Automaton) -> Markup {
    if automaton.stages.is_empty() {
        kept(&level.file().id, &garland(&level.file().braces, automaton).0)
    } else {
        kept(&automaton.title, &automaton.art)
    }
}

/// The same as a figure.
pub fn woken(level: &Level, automaton: &Automaton, pose: &str, restored: usize) -> Markup {
    posed(waking(level, automaton), pose, restored)
}
