//! The playtest kit's screens, and what it adds to the game's own. `www/playtest/styles.css` styles them.

mod links;
mod privacy;
mod probes;

use maud::{Markup, html};
use pinbloom_shell::parts::{self, note};
use pinbloom_shell::{Handover, action};
use pinbloom_words::say;

use super::{Action, Control, Interlude, Kit, Step};
use crate::seam::{Overlay, ScreenName};

pub fn overlay(kit: &mut Kit) -> Overlay {
    let slot = Some(slot(kit)).filter(|slot| !slot.0.is_empty());
    Overlay {
        cover: cover(kit).map(|(screen, markup)| (screen, markup.into_string())),
        slot: html! { @if let Some(slot) = slot { div.kit-slot { (slot) } } }.into_string(),
    }
}

fn cover(kit: &Kit) -> Option<(ScreenName, Markup)> {
    match &kit.interlude {
        Some(Interlude::Consent) => return Some((ScreenName::Consent, privacy::consent(kit))),
        Some(Interlude::AdBeforeHint) => {
            return Some((ScreenName::Unlock, probes::ad(Control::Dismiss, &say!("offer.showHint"))));
        }
        Some(Interlude::ConfirmFinish) => return Some((ScreenName::Pause, probes::confirm_finish())),
        Some(Interlude::Text(text)) => return Some((ScreenName::Settings, privacy::selectable(text))),
        Some(Interlude::LinkBox(fault)) => return Some((ScreenName::Settings, links::link_box(kit, fault.as_deref()))),
        None => {}
    }
    if let Some(tour) = kit.tour.as_ref().filter(|tour| tour.is_ended) {
        return Some((ScreenName::Result, links::ending(kit, tour)));
    }
    let run = kit.run.as_ref().filter(|run| run.is_showing)?;
    Some(match run.step() {
        Step::Teaser => (ScreenName::Preview, probes::teaser(kit, run)?),
        Step::Ask(question) => (ScreenName::Result, probes::question(kit, run, question)),
        Step::Own(place) => (ScreenName::Result, probes::own_question(kit, run, place)?),
        Step::Predict(place) => (ScreenName::Preview, probes::prediction(kit, run, place)?),
        Step::Ad => (ScreenName::Unlock, probes::ad(Control::Onward, &say!("common.continue"))),
        Step::Offer => (ScreenName::Unlock, probes::offer(kit, run.offer(kit.tester())?)),
        Step::End if run.asks_more(kit.tester()) => (ScreenName::Result, probes::one_more(kit, run)),
        Step::End => (ScreenName::Result, probes::end(kit, run)),
        Step::Board(_) => return None,
    })
}

fn slot(kit: &mut Kit) -> Markup {
    if kit.screen == Some(ScreenName::Settings) {
        return privacy::settings(kit);
    }
    if let Some(tour) = kit.tour.as_ref().filter(|_| kit.recorder.is_lent) {
        return links::progress(tour);
    }
    let is_unfinished = kit.run.as_ref().is_some_and(|run| !run.is_over(kit.tester()));
    // Where a collector takes ordinary play, there is nobody to send a file to.
    let can_send = kit.tester().is_some() && (kit.run.is_some() || kit.recipient().is_none());
    html! {
        @match kit.screen {
            Some(ScreenName::Pause | ScreenName::Result) if can_send => {
                (sent_note(kit))
                div.kit-row {
                    (send_button(kit, ""))
                    @if kit.screen == Some(ScreenName::Pause) && is_unfinished && kit.handover.is_none() { (button("", Control::Finish, "", &say!("playtest.end"))) }
                    (copy_button(kit))
                }
            }
            _ => {}
        }
    }
}

fn button(class: &str, control: Control, icon_name: &str, label: &str) -> Markup {
    parts::button(class, &action::write(&Action::Kit(control)), icon_name, label)
}

/// So many of a row, as dots.
fn dots(label: &str, lit: usize, total: usize) -> Markup {
    html! { p.kit-dots role="img" aria-label=(label) { @for dot in 0..total { i.on[dot < lit] {} } } }
}

/// A field whose text the kit follows. The page keeps it as typed for as long as `keep` stays the same.
fn text_field(kit: &Kit, keep: &str, label: &str, most: Option<usize>) -> Markup {
    let input = action::field(String::new(), |words| Action::Kit(Control::Type(words)));
    html! { textarea #kit-words dir="auto" data-keep=(keep) rows="4" maxlength=[most] aria-label=(label) data-input=(input) { (kit.typed) } }
}

fn send_button(kit: &Kit, class: &str) -> Markup {
    button(
        class,
        Control::Send,
        if kit.handover.is_some() || kit.screen != Some(ScreenName::Result) { "" } else { "share" },
        &say!("results.send"),
    )
}

/// No browser says whether a download arrived, so another way stays at hand.
fn copy_button(kit: &Kit) -> Markup {
    html! { @if kit.handover.is_some() { (button("", Control::Copy, "", &say!("results.copy"))) } }
}

fn sent_note(kit: &Kit) -> Markup {
    html! {
        div.kit-status role="status" {
            @match kit.handover {
                Some(Handover::Shared) => (note("", "done", &say!("results.shared"))),
                Some(Handover::Downloaded) => (note("", "done", &say!("results.downloaded"))),
                Some(Handover::Copied) => (note("", "done", &say!("results.copied"))),
                _ => {}
            }
        }
    }
}
