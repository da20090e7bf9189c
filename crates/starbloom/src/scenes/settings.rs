//! The part of the shared settings that Starbloom acts on.

use maud::{Markup, html};
use pinbloom_shell::{Settings, Vision};

use super::Command;
use super::services::Services;
use crate::audio::Cue;

const MOTION: [(Option<bool>, &str); 3] = [(None, "system"), (Some(false), "full"), (Some(true), "reduced")];

pub(super) fn change(services: &mut Services, name: &str, value: &str) {
    let volume = value.parse().unwrap_or(0).min(100);
    services.settings = services.vault.update(Settings::KEY, |settings: &mut Settings| match name {
        "effects" => settings.effects_volume = volume,
        "chimes" => settings.chimes_volume = volume,
        "haptics" => settings.haptics = value == "true",
        "large-text" => settings.large_text = value == "true",
        "motion" => {
            settings.reduced_motion = MOTION.iter().find(|option| option.1 == value).and_then(|option| option.0)
        }
        "vision" => settings.vision = Vision::ALL.into_iter().find(|vision| vision.name() == value).unwrap_or_default(),
        _ => {}
    });
    let sample = if name == "chimes" { Cue::Match { depth: 1 } } else { Cue::Touch };
    services.commands.extend([Command::Draw, Command::Sound(sample)]);
}

pub(super) fn form(settings: &Settings, can_vibrate: bool) -> Markup {
    let slider = |name, label, value: u32| html! { label { (label) input type="range" name=(name) max="100" step="10" value=(value); } };
    let switch = |name, label, on: bool| html! { label { (label) input type="checkbox" name=(name) checked[on]; } };
    let menu = |name, label, options: &[(&str, bool)]| {
        html! {
            label {
                (label)
                select name=(name) { @for &(value, chosen) in options { option value=(value) selected[chosen] { (value) } } }
            }
        }
    };
    html! {
        .sheet {
            (slider("effects", "Effects", settings.effects_volume))
            (slider("chimes", "Chimes", settings.chimes_volume))
            @if can_vibrate { (switch("haptics", "Haptics", settings.haptics)) }
            (switch("large-text", "Large text", settings.large_text))
            (menu("motion", "Motion", &MOTION.map(|(value, name)| (name, value == settings.reduced_motion))))
            (menu("vision", "Colour vision", &Vision::ALL.map(|vision| (vision.name(), vision == settings.vision))))
            p.quiet { "Shared with " a href="../" { "Pin & Bloom" } "." }
        }
    }
}
