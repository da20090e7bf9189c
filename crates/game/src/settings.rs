//! Settings, and exporting, importing and resetting progress.

use maud::{Markup, html};
use pinbloom_shell::parts::{icon, languages};
use pinbloom_shell::{Parcel, ReleaseMode, Settings, Vision, action};
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use crate::navigation::{self, Destination};
use crate::parts::{button, confirmation, does, kit_slot, menu};
use crate::progress::{ImportError, MAX_IMPORT_BYTES};
use crate::{Dialog, Effect, GameController, Happening, Notice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// The new value comes from what this tab shows, whatever another tab has stored since.
    Turn(Switch, bool),
    ClicksVolume(u32),
    ChimesVolume(u32),
    Vision(Vision),
    Release(ReleaseMode),
    Export,
    Import,
    Reset,
    ConfirmReset,
}

/// The settings that are on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Switch {
    Haptics,
    BoldSymbols,
    LargeText,
    ReducedMotion,
    ShortBloom,
    Zoom,
    EarlyWarning,
}

impl Switch {
    /// The setting itself. Reduced motion stops following the system once it is asked for.
    fn in_settings(self, settings: &mut Settings, system_reduces_motion: bool) -> &mut bool {
        match self {
            Self::Haptics => &mut settings.haptics,
            Self::BoldSymbols => &mut settings.bold_symbols,
            Self::LargeText => &mut settings.large_text,
            Self::ReducedMotion => settings.reduced_motion.get_or_insert(system_reduces_motion),
            Self::ShortBloom => &mut settings.short_bloom,
            Self::Zoom => &mut settings.zoom,
            Self::EarlyWarning => &mut settings.early_warning,
        }
    }
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    let system = game.device.reduces_motion;
    let mut change = |change: &dyn Fn(&mut Settings)| {
        game.settings = game.saves.change_settings(change);
        game.tell(Happening::Sampled { chimes: matches!(action, Action::ChimesVolume(_)) });
    };
    match action {
        Action::Turn(switch, on) => change(&|settings| *switch.in_settings(settings, system) = on),
        Action::ClicksVolume(volume) => change(&|settings| settings.effects_volume = volume.min(100)),
        Action::ChimesVolume(volume) => change(&|settings| settings.chimes_volume = volume.min(100)),
        Action::Vision(vision) => change(&|settings| settings.vision = vision),
        Action::Release(mode) => change(&|settings| settings.set_release_mode(mode)),
        Action::Export => game.export(),
        Action::Import => game.effects.push(Effect::PickText { accept: ".txt,.json", max_bytes: MAX_IMPORT_BYTES }),
        Action::Reset => game.dialog = Some(Dialog::Reset),
        Action::ConfirmReset if game.dialog == Some(Dialog::Reset) => game.reset(),
        Action::ConfirmReset => {}
    }
}

impl GameController {
    fn export(&mut self) {
        let text = self.saves.export();
        // A chat app's own browser ignores a download without a word.
        if self.device.in_app {
            return self.share(text);
        }
        let name = "pinbloom-progress.txt".into();
        self.effects.push(Effect::Hand(Parcel::Download { name, media_type: "text/plain", text }));
    }

    pub(crate) fn import(&mut self, text: Option<&str>) {
        let result = text.ok_or(ImportError::NotProgress).and_then(|text| self.saves.import(text));
        self.reread();
        self.follow_other_tab();
        self.notice = Some(result.map_or_else(Notice::NotImported, |()| Notice::Imported));
    }

    fn reset(&mut self) {
        self.declare_purchases();
        self.saves.reset();
        self.chapter = 0;
        self.go(Destination::Home);
        self.notice = Some(Notice::WasReset);
    }
}

pub(crate) fn screen(game: &GameController) -> Markup {
    let settings = &game.settings;
    let switch = |which: Switch, label: String, detail: &str| {
        let on = *which.in_settings(&mut settings.clone(), game.device.reduces_motion);
        switch(on, Action::Turn(which, !on), &label, detail)
    };
    let content = html! {
        (group(say!("language.title"), languages()))
        (group(say!("settings.sound"), html! {
            (slider(say!("settings.clicks"), settings.effects_volume, Action::ClicksVolume))
            (slider(say!("settings.chimes"), settings.chimes_volume, Action::ChimesVolume))
            @if game.device.vibrates { (switch(Switch::Haptics, say!("settings.haptics"), "")) }
        }))
        (group(say!("settings.seeing"), html! {
            (switch(Switch::BoldSymbols, say!("settings.boldSymbols"), ""))
            (switch(Switch::LargeText, say!("settings.largeText"), ""))
            (switch(Switch::Zoom, say!("settings.zoom"), &say!("settings.zoomDetail")))
            (switch(Switch::ReducedMotion, say!("settings.reducedMotion"), &say!("settings.reducedMotionDetail")))
            (switch(Switch::ShortBloom, say!("settings.shortBloom"), ""))
        }))
        (group(say!("settings.releasing"), html! {
            @let is_set = game.loan().is_some_and(|loan| loan.release.is_some());
            @if is_set { p.aside { (say!("settings.releaseSet")) } }
            @for mode in ReleaseMode::ALL.into_iter().filter(|_| !is_set) {
                @let chosen = mode == settings.release_mode();
                button.setting aria-pressed=(chosen) data-act=(does(Action::Release(mode))) {
                    span { (say!("settings.release", context = mode.name())) " " small { (say!("settings.releaseDetail", context = mode.name())) } }
                    i.tick { (icon(if chosen { "done" } else { "" })) }
                }
            }
        }))
        (group(say!("settings.playing"), html! {
            (switch(Switch::EarlyWarning, say!("settings.earlyWarning"), &say!("settings.earlyWarningDetail")))
        }))
        (group(say!("settings.privacy"), html! {
            p.aside { (say!("settings.privacyText")) }
            (kit_slot(game))
        }))
        (group(say!("settings.progress"), html! {
            p.aside { (say!("settings.progressText")) }
            div.choices {
                (button("", Action::Export, "", &say!("settings.export")))
                (button("", Action::Import, "", &say!("settings.import")))
                (button("danger", Action::Reset, "", &say!("settings.reset")))
                @if game.session.is_none() { (button("", navigation::Action::Unlock, "", &say!("store.fullGame"))) }
            }
        }))
        (group(say!("settings.more"), html! {
            (link("starbloom/index.html", say!("settings.starbloom"), say!("settings.starbloomDetail")))
            (link("workbench/index.html", say!("settings.workbench"), say!("settings.workbenchDetail")))
        }))
        (group(say!("settings.vision"), html! {
            p.aside { (say!("settings.visionText")) }
            div.choices {
                @for vision in Vision::ALL {
                    @let chosen = vision == settings.vision;
                    button.button data-act=(does(Action::Vision(vision))) aria-pressed=(chosen) {
                        (icon(if chosen { "done" } else { "" })) (say!("settings.visionKind", context = vision.name()))
                    }
                }
            }
        }))
    };
    menu(game, "settings", &say!("common.settings"), "", html! {}, content)
}

/// `action` turns it the other way.
pub(crate) fn switch(on: bool, action: Action, label: &str, detail: &str) -> Markup {
    html! {
        button.setting role="switch" aria-checked=(on) data-act=(does(action)) {
            span { (label) " " small { (detail) } }
            i.toggle { (icon(if on { "done" } else { "close" })) }
        }
    }
}

fn group(title: String, content: Markup) -> Markup {
    html! { section { h2 { (title) } div.card { (content) } } }
}

fn slider(label: String, volume: u32, set: fn(u32) -> Action) -> Markup {
    let field = action::field(volume, |volume| crate::Action::from(set(volume)));
    html! { label.setting { span { (label) } input type="range" min="0" max="100" step="10" value=(volume) data-change=(field); } }
}

fn link(address: &str, label: String, detail: String) -> Markup {
    html! { a.setting href=(address) { span { (label) " " small { (detail) } } (icon("next")) } }
}

pub(crate) fn confirm_reset() -> Markup {
    confirmation(
        "reset",
        &say!("reset.title"),
        &say!("reset.text"),
        Action::ConfirmReset.into(),
        &say!("reset.confirm"),
    )
}
