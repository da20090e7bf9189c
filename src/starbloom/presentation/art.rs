//! References to the drawings in `www/starbloom/`.

use maud::{Markup, html};

use crate::starbloom::game::{Charm, Color, Level, Special};

/// A file in `static/`. As an image a drawing is one node, where `<use>` would copy dozens for every charm.
pub fn picture(name: &str) -> Markup {
    html! { img src={ (name) ".svg" } alt="" draggable="false"; }
}

pub fn plain_charm(color: Color) -> Markup {
    picture(&format!("charm-{}", color.name()))
}

pub fn charm(charm: Charm) -> Markup {
    html! {
        span.face.special[charm.special.is_some_and(|special| special != Special::Prism)] {
            @if let Some(special) = charm.special { (picture(&format!("special-{}", special.name()))) }
            @if let Some(color) = charm.color { (plain_charm(color)) }
        }
    }
}

/// Every charm, kept in the page so that none has to load in the middle of a turn.
pub fn preloaded() -> Markup {
    html! {
        #preloaded hidden data-keep="always" {
            @for color in Color::ALL { (plain_charm(color)) }
            @for special in Special::ALL { (picture(&format!("special-{}", special.name()))) }
            (picture("blight-1"))
        }
    }
}

/// A symbol of `art/icons.svg`.
pub fn icon(name: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { use href={ "#icon-" (name) } {} } }
}

pub fn icon_button(action: &str, label: &str, icon_name: &str) -> Markup {
    html! { button.round data-action=(action) aria-label=(label) { (icon(icon_name)) } }
}

pub fn stars(earned: u32) -> Markup {
    html! {
        span.stars role="img" aria-label={ (earned) " of 3 stars" } {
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

/// `12345` as `12,345`.
pub fn number(value: u32) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", number(value / 1000), value % 1000) }
}
