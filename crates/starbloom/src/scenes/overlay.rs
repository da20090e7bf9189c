//! Panels over a scene, which stays as it is beneath them.

use maud::{Markup, html};
use pinbloom_words::say;

use super::services::Services;
use super::settings;
use crate::game::{Ability, Charm, Color, Special};
use crate::input::Action;
use crate::presentation::{art, hud, names};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Overlay {
    Pause,
    Settings,
    Guide,
    /// Asks before an attempt is thrown away.
    Restart,
}

impl Overlay {
    pub fn opener(self) -> Action {
        match self {
            Self::Pause => Action::Pause,
            Self::Settings => Action::Settings,
            Self::Guide => Action::Guide,
            Self::Restart => Action::Restart,
        }
    }

    pub fn render(self, opening: u32, services: &Services) -> Markup {
        let (id, title, body) = match self {
            Self::Pause => ("pause", say!("starbloom.pause.title"), pause()),
            Self::Settings => ("settings", say!("common.settings"), settings::form(services)),
            Self::Guide => ("guide", say!("starbloom.guide.title"), guide()),
            Self::Restart => ("restart", say!("starbloom.restart.title"), restart()),
        };
        html! {
            #overlay role="dialog" aria-modal="true" aria-labelledby="overlay-title" data-scene=(opening) {
                .card id=(id) {
                    h2 #overlay-title tabindex="-1" data-greet { (title) }
                    (services.saving_notice())
                    (body)
                    @if matches!(self, Self::Settings | Self::Guide) {
                        button.primary data-act=(Action::Close) { (say!("common.done")) }
                    }
                }
            }
        }
    }
}

fn pause() -> Markup {
    html! {
        button.primary data-act=(Action::Close) { (say!("common.resume")) }
        button.secondary data-act=(Action::Restart) { (say!("common.restart")) }
        button.secondary data-act=(Action::Guide) { (say!("starbloom.guide.title")) }
        button.secondary data-act=(Action::Settings) { (say!("common.settings")) }
        button.secondary data-act=(Action::Map) { (say!("starbloom.map.open")) }
    }
}

fn restart() -> Markup {
    html! {
        p { (say!("starbloom.restart.text")) }
        .buttons {
            button.secondary data-act=(Action::ConfirmRestart) { (say!("common.restart")) }
            button.primary data-act=(Action::Close) { (say!("common.cancel")) }
        }
    }
}

fn guide() -> Markup {
    const SAMPLE_COLORS: [Color; 4] = [Color::Poppy, Color::Cornflower, Color::Mint, Color::Pearl];
    let entry = |picture: Markup, term: String, meaning: String| {
        html! { li { span.sample { (picture) } span { b { (term) } " " (meaning) } } }
    };
    html! {
        .sheet tabindex="0" role="group" aria-label=(say!("starbloom.guide.rules")) {
            p { (say!("starbloom.guide.basics")) }
            ul {
                @for (special, color) in Special::ALL.into_iter().zip(SAMPLE_COLORS) {
                    (entry(
                        html! { i class=(art::face(Charm::new(0, color, Some(special)))) {} },
                        say!("starbloom.guide.shape", context = special.name()),
                        say!("starbloom.guide.power", context = special.name()),
                    ))
                }
                (entry(art::picture("starlight"), say!("starbloom.guide.pair"), say!("starbloom.guide.pairDetail")))
                (entry(art::picture("blight-1"), say!("starbloom.guide.blight"), say!("starbloom.guide.blightDetail")))
                (entry(art::picture("blight-2"), say!("starbloom.guide.thorns"), say!("starbloom.guide.thornsDetail")))
                @for ability in Ability::ALL {
                    (entry(hud::ability_picture(ability), names::ability(ability), names::purpose(ability)))
                }
            }
            p { (say!("starbloom.guide.abilities")) }
        }
    }
}
