//! References to the drawings in `www/starbloom/`.

use maud::{Markup, html};
use pinbloom_words::say;

use crate::game::{Charm, Color, Level, Special};
use crate::input::Action;

/// A file in `static/`.
pub fn picture(name: &str) -> Markup {
    html! { img src={ (name) ".svg" } alt="" draggable="false"; }
}

/// A charm outside the board. `index.html` says why it has an address of its own.
pub fn charm_emblem(color: Color) -> Markup {
    html! { img src={ "charm-" (color.name()) ".svg?emblem" } alt="" draggable="false"; }
}

/// The classes that paint a charm as an element's background. That is one node, where `<use>` would copy
/// dozens, and unlike `<img>` it raises no load event each time a turn makes one.
pub fn face(charm: Charm) -> String {
    ["face", charm.color.map_or("", Color::name), charm.special.map_or("", Special::name)].join(" ")
}

/// A symbol of `art/icons.svg`.
pub fn icon(name: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#icon-" (name) } {} } }
}

pub fn icon_button(action: Action, label: &str, icon_name: &str) -> Markup {
    html! { button.round data-act=(action) aria-label=(label) { (icon(icon_name)) } }
}

pub fn stars(earned: u32) -> Markup {
    html! {
        span.stars role="img" aria-label=(say!("starbloom.stars", count = earned)) {
            @for star in 0..3 { span.star.earned[star < earned] { (icon("star")) } }
        }
    }
}

/// A landmark of `art/landmarks.svg` asleep, and over it awake, as far as `life` percent.
pub fn landmark(level: &Level, life: u32) -> Markup {
    let name = &level.landmark;
    // A drawing that comes again does so in other colours.
    let variety = Level::all().iter().filter(|other| other.number < level.number && other.landmark == *name).count();
    let layer = |class| html! { svg class=(class) viewBox="0 0 200 200" { use href={ "#landmark-" (name) } {} } };
    html! {
        .landmark.(name).{ "variety-" (variety) }.alive[life == 100] aria-hidden="true" style={ "--woken:" (life) "%" } {
            (layer("asleep"))
            @if life > 0 { (layer("awake")) }
        }
    }
}
