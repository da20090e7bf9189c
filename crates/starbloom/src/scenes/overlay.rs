//! Panels over a scene, which stays as it is beneath them.

use maud::{Markup, html};

use super::services::Services;
use super::settings;
use crate::game::{Ability, Charm, Color, Special};
use crate::presentation::{art, hud};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overlay {
    Pause,
    Settings,
    Guide,
}

impl Overlay {
    /// Also the action of the button that opens it.
    pub fn name(self) -> &'static str {
        ["pause", "settings", "guide"][self as usize]
    }

    pub fn render(self, services: &Services, can_vibrate: bool) -> Markup {
        let (title, body) = match self {
            Self::Pause => ("Paused", pause()),
            Self::Settings => ("Settings", settings::form(&services.settings, can_vibrate)),
            Self::Guide => ("Guide", guide()),
        };
        html! {
            #overlay role="dialog" aria-modal="true" aria-labelledby="overlay-title" {
                .card id=(self.name()) {
                    h2 #overlay-title tabindex="-1" { (title) }
                    (services.notice())
                    (body)
                    @if self != Self::Pause { button.primary data-action="close" { "Done" } }
                }
            }
        }
    }
}

fn pause() -> Markup {
    html! {
        button.primary data-action="close" { "Resume" }
        @for (action, label) in [("restart", "Restart"), ("guide", "Guide"), ("settings", "Settings"), ("map", "Map")] {
            button.secondary data-action=(action) { (label) }
        }
    }
}

fn guide() -> Markup {
    const SPECIALS: [(Special, Color, &str, &str); 4] = [
        (Special::Row, Color::Poppy, "Four across", "Clears its row."),
        (Special::Column, Color::Cornflower, "Four down", "Clears its column."),
        (Special::Burst, Color::Mint, "A T or an L", "Clears the cells around it."),
        (Special::Prism, Color::Pearl, "Five in a line", "Clears the kind you swap it with."),
    ];
    let entry = |picture: Markup, term: &str, meaning: &str| html! { li { span.sample { (picture) } span { b { (term) } " " (meaning) } } };
    html! {
        .sheet tabindex="0" role="group" aria-label="Rules" {
            p { "Line up three alike. Drag a charm, or tap two neighbours. With keys, arrows move, Enter picks up, and an arrow then swaps." }
            ul {
                @for (special, color, term, meaning) in SPECIALS { (entry(html! { i class=(art::face(Charm::new(0, color, Some(special)))) {} }, term, meaning)) }
                (entry(art::picture("starlight"), "Two specials", "Swap them together. Every pair does something different."))
                (entry(art::picture("blight-2"), "Blight", "Clear a charm on it; twice where it has thorns."))
                @for ability in Ability::ALL { (entry(hud::ability_picture(ability), ability.title(), ability.purpose())) }
            }
            p { "Abilities spend no move. Each level gives one for its first win, and one for three stars." }
        }
    }
}
