//! The consent screen, and the privacy section of Settings.

use maud::{Markup, html};

use super::{button, copy_button, send_button, sent_note};
use crate::game::kit::{Control, Kit};
use crate::study::{Collector, Kind};
use crate::view::parts::{count, heading, icon, showcase};

/// What a yes means. Settings says it in the same words.
fn terms(kit: &Kit) -> Markup {
    let term = |icon_name: &str, text: Markup| html! { li { (icon(icon_name)) span { (text) } } };
    html! {
        ul.kit-terms {
            (term("play", html! { "Your moves, times and any answers, under one random id. No name, no advertising id." }))
            (term("share", html! {
                @match kit.collector.as_ref().and_then(Collector::host) {
                    Some(host) => { "Sent to this game’s makers at " b { (host) } "." }
                    None => "Kept on this device until you choose to send it.",
                }
            }))
            (term("lock", html! { "See or erase it in Settings." }))
        }
    }
}

/// The two answers look the same, so that neither is the easy one.
pub fn consent(kit: &Kit) -> Markup {
    let level = kit.run.as_ref().and_then(|run| run.levels.first());
    let invitation = match &kit.run {
        Some(run) => format!("This playtest has {}. You can play either way.", count(run.levels.len(), "board")),
        None => "It helps us make the game better. You can play either way.".to_owned(),
    };
    html! {
        main #consent .poster.kit {
            // Asleep, so that it does not give the five-second test away.
            @match level.map(|level| kit.library.family(&level.file().automaton)).filter(|family| !family.art.is_empty()) {
                Some(family) => div.kit-spare { (showcase(family, "asleep sleeper", family.stages.len())) },
                None => div.kit-spare { div.emblem { (icon("lock")) } },
            }
            (heading("May we record how you play?", &invitation))
            (terms(kit))
            div.actions { div.kit-row { (button("", &Control::Decline, "", "No, just play")) (button("", &Control::Agree, "", "Yes, record")) } }
        }
    }
}

pub fn settings(kit: &mut Kit) -> Markup {
    let Some(results) = kit.results() else {
        return html! {
            p.aside { "Nothing about your play is recorded. To help with a playtest, you can allow it:" }
            (terms(kit))
            div.kit-row { (button("", &Control::Agree, "", "Allow recording")) }
        };
    };
    let events = || results.pages.iter().flat_map(|page| &page.events);
    html! {
        p.aside {
            "Recording is on, under the random id " (results.tester.get(..8).unwrap_or_default()) ". "
            @match kit.recipient().and_then(Collector::host) {
                Some(host) => { "It is sent to " (host) ". Erasing here cannot recall what has gone." }
                None => "It stays on this device until you send it.",
            }
        }
        dl.kit-counts {
            @for kind in Kind::ALL {
                @let number = events().filter(|event| event.event == *kind).count();
                @if number > 0 { div { dt { (kind.meaning()) } dd { (number) } } }
            }
        }
        details.kit-record data-keep=(events().count()) {
            summary.setting { span { "Everything recorded " small { (count(events().count(), "event")) } } (icon("next")) }
            pre tabindex="0" { (results.to_text()) }
        }
        (sent_note(kit))
        div.kit-row {
            @if events().next().is_some() { (send_button(kit, "")) (copy_button(kit)) }
            (button("danger", &Control::Decline, "", "Stop and erase"))
        }
    }
}

pub fn selectable(text: &str) -> Markup {
    html! {
        main #results-text .poster.kit {
            (heading("Copy your results", "Select all of this, copy it, and paste it to whoever invited you."))
            textarea.kit-fill readonly aria-label="Your results" { (text) }
            div.actions { (button("primary", &Control::Dismiss, "", "Done")) }
        }
    }
}
