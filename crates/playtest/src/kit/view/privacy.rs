//! The consent screen, and the privacy section of Settings.

use maud::{Markup, html};
use pinbloom_art::figure::showcase;
use pinbloom_shell::parts::{heading, icon};
use pinbloom_words::{say, say_marked};

use super::{button, copy_button, send_button, sent_note};
use crate::delivery::Collector;
use crate::kit::{Control, Kit};
use crate::record::Kind;

/// What a yes means. Settings says it in the same words.
fn terms(kit: &Kit) -> Markup {
    let term = |icon_name: &str, text: Markup| html! { li { (icon(icon_name)) span { (text) } } };
    html! {
        ul.kit-terms {
            (term("play", html! { (say!("consent.what")) }))
            (term("share", html! {
                @match kit.setup.collector.as_ref().and_then(Collector::host) {
                    Some(host) => (say_marked!("consent.sent", host = html! { b { (host) } })),
                    None => (say!("consent.kept")),
                }
            }))
            (term("lock", html! { (say!("consent.erase")) }))
        }
    }
}

/// The two answers look the same, so that neither is the easy one.
pub fn consent(kit: &Kit) -> Markup {
    let level = kit.run.as_ref().and_then(|run| run.levels.first());
    let invitation = match &kit.run {
        // Which arm it will be is not known until the tester has answered.
        Some(run) => {
            let counts: Vec<usize> = run.study.plans().iter().map(|plan| plan.boards.len()).collect();
            let most = counts.iter().copied().max().unwrap_or(0);
            if counts.iter().all(|&count| count == most) {
                say!("consent.study", count = most)
            } else {
                say!("consent.studyUpTo", count = most)
            }
        }
        None => say!("consent.ordinary"),
    };
    html! {
        main #consent .poster.kit {
            // Asleep, so that it does not give the five-second test away.
            @match level.map(|level| kit.library.automaton(&level.file().automaton)).filter(|automaton| !automaton.stages.is_empty()) {
                Some(automaton) => div.kit-spare { (showcase(automaton, "asleep sleeper", 0)) },
                None => div.kit-spare { div.emblem { (icon("lock")) } },
            }
            (heading(&say!("consent.title"), &invitation))
            (terms(kit))
            div.actions { div.kit-row { (button("", Control::Decline, "", &say!("consent.no"))) (button("", Control::Agree, "", &say!("consent.yes"))) } }
        }
    }
}

pub fn settings(kit: &mut Kit) -> Markup {
    let Some(results) = kit.results() else {
        return html! {
            p.aside { (say!("privacy.off")) }
            (terms(kit))
            div.kit-row { (button("", Control::Agree, "", &say!("privacy.allow"))) }
        };
    };
    let events = || results.pages.iter().flat_map(|page| &page.events);
    html! {
        p.aside {
            @let id = results.tester.get(..8).unwrap_or_default();
            @match kit.recipient().and_then(Collector::host) {
                Some(host) => (say!("privacy.onSent", id = id, host = host)),
                None => (say!("privacy.onKept", id = id)),
            }
        }
        dl.kit-counts {
            @for kind in Kind::ALL {
                @let number = events().filter(|event| event.event == *kind).count();
                @if number > 0 { div { dt { (kind.meaning()) } dd { (number) } } }
            }
        }
        details.kit-record data-keep=(events().count()) {
            summary.setting { span { (say!("privacy.everything")) " " small { (say!("privacy.events", count = events().count())) } } (icon("next")) }
            pre tabindex="0" { (results.to_text()) }
        }
        (sent_note(kit))
        div.kit-row {
            @if events().next().is_some() { (send_button(kit, "")) (copy_button(kit)) }
            (button("danger", Control::Decline, "", &say!("privacy.stop")))
        }
    }
}

pub fn selectable(text: &str) -> Markup {
    html! {
        main #results-text .poster.kit {
            (heading(&say!("results.select"), &say!("results.selectText")))
            textarea.kit-fill readonly aria-label=(say!("results.field")) { (text) }
            div.actions { (button("primary", Control::Dismiss, "", &say!("common.done"))) }
        }
    }
}
