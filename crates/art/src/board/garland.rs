//! What a board with no automaton blooms into: its own plates, gathered in a flower of their colours.
//! `styles/garland.css` moves it, and comes as the art of an automaton that has nothing else.

use maud::{Markup, PreEscaped, html};
use pinbloom_core::level::Brace;

use super::plate::slab;
use super::scenery::bounds;
use super::{paints, rounded_outline};
use crate::Automaton;

const PETALS: usize = 12;

/// A rig like an automaton's, of braces in order of `z`.
pub fn garland(braces: &[Brace], artless: &Automaton) -> Markup {
    let paints = paints(braces, artless);
    html! {
        span.automaton.garland {
            (PreEscaped(&artless.art))
            @for ring in 0..2 {
                i.spin { i.part.petals style={ "--ring:" (ring) } { svg viewBox="-156 -156 312 312" {
                    @for (petal, paint) in (0..PETALS).zip(paints.iter().cycle().skip(ring)) {
                        path class=(paint.class()) style={ (paint.style()) "--turn:" (petal) } d="M0-60C-64-100-30-138 0-155 30-138 64-100 0-60V-132" {}
                    }
                    circle r="104" {}
                } } }
            }
            i.heart {
                @for (index, (brace, paint)) in braces.iter().zip(&paints).enumerate() {
                    @let (from, to) = bounds(&brace.outline);
                    @let size = to - from;
                    i.part style={ "--x:" (from.x) ";--y:" (from.y) ";--w:" (size.x) ";--h:" (size.y) ";--wait:" (index * 600 / braces.len()) } {
                        i.sway { svg viewBox={ (from.x) " " (from.y) " " (size.x) " " (size.y) } {
                            g class=(paint.class()) style=(paint.style()) { (slab(&rounded_outline(&brace.outline))) }
                        } }
                    }
                }
            }
        }
    }
}
