use maud::{Markup, html};

use crate::game::{Action, GameController, Switch, Verb};
use crate::profile::Vision;
use crate::view::parts::{button, icon, kit_slot, menu, notices};

pub fn screen(game: &GameController) -> Markup {
    let settings = &game.settings;
    let switch = |switch: Switch, label: &str, detail: &str| {
        let on = *switch.in_settings(&mut settings.clone(), game.device.reduces_motion);
        html! {
            button.setting role="switch" aria-checked=(if on { "true" } else { "false" }) data-act=(Verb::Toggle.at(switch as usize)) {
                span { (label) " " small { (detail) } }
                i.toggle { (icon(if on { "done" } else { "close" })) }
            }
        }
    };
    let content = html! {
        (group("Sound and touch", html! {
            (slider(Verb::Effects, "Clicks volume", settings.effects_volume))
            (slider(Verb::Chimes, "Chimes volume", settings.chimes_volume))
            @if game.device.vibrates { (switch(Switch::Haptics, "Haptics", "")) }
        }))
        (group("Seeing", html! {
            (switch(Switch::BoldSymbols, "Bolder symbols", ""))
            (switch(Switch::LargeText, "Large text", ""))
            (switch(Switch::Zoom, "Board zoom", "Drag the board to pan"))
            (switch(Switch::ReducedMotion, "Reduced motion", "Fades in place of movement"))
            (switch(Switch::ShortBloom, "Short bloom", ""))
        }))
        (group("Playing", html! {
            (switch(Switch::HoldToConfirm, "Hold to confirm", "In place of a second tap"))
            (switch(Switch::EarlyWarning, "Early dead-end warning", "As soon as a board cannot be won"))
        }))
        (group("Colour-vision preview", html! {
            div.choices {
                @for vision in Vision::ALL {
                    @let chosen = vision == settings.vision;
                    button.button data-act=(Verb::Vision.at(vision as usize)) aria-pressed=(if chosen { "true" } else { "false" }) {
                        (icon(if chosen { "done" } else { "" })) (vision.name())
                    }
                }
            }
        }))
        (group("Privacy", html! {
            p.aside { "Your progress stays on this device. There are no accounts, adverts or trackers." }
            (kit_slot(game))
        }))
        (group("Progress", html! {
            p.aside { "Browsers can clear saves, Safari after a week away. An exported file keeps yours safe." }
            (notices(game))
            div.choices {
                (button("", Verb::Export, "", "Export"))
                (button("", Verb::Import, "", "Import"))
                (button("danger", Verb::Reset, "", "Reset progress"))
                @if game.session.is_none() { (button("", Verb::Unlock, "", "Full game")) }
            }
        }))
        (group("Also from the atelier", html! {
            a.setting href="starbloom/" { span { "Starbloom " small { "A match-3 in a night grove" } } (icon("next")) }
            a.setting href="workbench/" { span { "Workbench " small { "Make a board and send it as a link" } } (icon("next")) }
        }))
    };
    menu("settings", "Settings", "", html! {}, content)
}

fn group(title: &str, content: Markup) -> Markup {
    html! { section { h2 { (title) } div.card { (content) } } }
}

fn slider(verb: Verb, label: &str, volume: u32) -> Markup {
    html! { label.setting { span { (label) } input type="range" min="0" max="100" step="10" value=(volume) data-slide=(Action::from(verb)); } }
}
