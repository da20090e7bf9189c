//! An automaton on a page; `styles/automaton.css` poses it.

use maud::{Markup, PreEscaped, html};

use crate::Automaton;

/// An automaton with `restored` stages in colour. `pose` holds the stylesheet's classes.
pub fn figure(automaton: &Automaton, pose: &str, restored: usize) -> Markup {
    html! { span class={ "figure " (pose) } data-restored=(restored) aria-hidden="true" { (drawing(automaton)) } }
}

/// What a `.figure` holds. A redraw leaves it alone.
pub fn drawing(automaton: &Automaton) -> Markup {
    html! { span data-keep=(automaton.title) { (PreEscaped(&automaton.art)) } }
}

/// An automaton in its halo, filling the room that a screen has spare.
pub fn showcase(automaton: &Automaton, pose: &str, restored: usize) -> Markup {
    html! { div.showcase { (figure(automaton, pose, restored)) } }
}
