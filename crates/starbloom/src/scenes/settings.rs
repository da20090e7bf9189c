//! The part of the shared settings that Starbloom acts on.

use maud::{Markup, html};
use pinbloom_shell::{Settings, Vision, action, parts};
use pinbloom_words::{say, say_marked};
use serde::Serialize;

use super::links::PIN_AND_BLOOM;
use super::services::Services;
use crate::audio::Cue;
use crate::input::{Action, MotionChoice, Setting};

pub(super) fn change(services: &mut Services, setting: Setting) {
    services.settings = services.vault.update(Settings::KEY, |settings: &mut Settings| match setting {
        Setting::EffectsVolume(volume) => settings.effects_volume = volume.min(100),
        Setting::ChimesVolume(volume) => settings.chimes_volume = volume.min(100),
        Setting::Haptics(on) => settings.haptics = on,
        Setting::LargeText(on) => settings.large_text = on,
        Setting::Motion(choice) => settings.reduced_motion = choice.reduces(),
        Setting::Vision(vision) => settings.vision = vision,
    });
    services.redraw();
    services.sound(if matches!(setting, Setting::ChimesVolume(_)) { Cue::Match { depth: 1 } } else { Cue::Touch });
}

pub(super) fn form(Services { settings, device, .. }: &Services) -> Markup {
    let motions = MotionChoice::ALL.map(|choice| {
        let label = say!("starbloom.settings.motionKind", context = choice.name());
        option(choice.name(), &label, choice.reduces() == settings.reduced_motion)
    });
    let visions = Vision::ALL.map(|vision| {
        let label = say!("starbloom.settings.visionKind", context = vision.name());
        option(vision.name(), &label, vision == settings.vision)
    });
    let link = html! { a href=(PIN_AND_BLOOM) { (say!("game.name")) } };
    html! {
        .sheet {
            (slider(&say!("starbloom.settings.effects"), settings.effects_volume, Setting::EffectsVolume))
            (slider(&say!("starbloom.settings.chimes"), settings.chimes_volume, Setting::ChimesVolume))
            @if device.vibrates { (switch(&say!("starbloom.settings.haptics"), settings.haptics, Setting::Haptics)) }
            (switch(&say!("starbloom.settings.largeText"), settings.large_text, Setting::LargeText))
            (menu(&say!("starbloom.settings.motion"), &field(MotionChoice::System, Setting::Motion), &motions))
            h3 { (say!("language.title")) }
            (parts::languages())
            p.quiet { (say_marked!("starbloom.settings.shared", game = link)) }
            h3 { (say!("starbloom.settings.designers")) }
            (menu(&say!("starbloom.settings.vision"), &field(Vision::Typical, Setting::Vision), &visions))
            p.quiet { (say!("starbloom.settings.visionDetail")) }
        }
    }
}

fn field<T: Serialize>(sample: T, setting: fn(T) -> Setting) -> String {
    action::field(sample, |value| Action::Set(setting(value)))
}

fn slider(label: &str, value: u32, setting: fn(u32) -> Setting) -> Markup {
    html! {
        label { (label) input type="range" data-change=(field(value, setting)) max="100" step="10" value=(value); }
    }
}

fn switch(label: &str, on: bool, setting: fn(bool) -> Setting) -> Markup {
    html! { label { (label) input type="checkbox" data-change=(field(on, setting)) checked[on]; } }
}

fn menu(label: &str, field: &str, options: &[Markup]) -> Markup {
    html! { label { (label) select data-change=(field) { @for option in options { (option) } } } }
}

fn option(value: &str, label: &str, chosen: bool) -> Markup {
    html! { option value=(value) selected[chosen] { (label) } }
}
