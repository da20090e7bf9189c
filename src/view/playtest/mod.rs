//! The playtest kit's screens, and what it adds to the game's own. `www/playtest/styles.css` styles them.

mod privacy;
mod probes;

use maud::{Markup, html};

use super::parts::{icon, note};
use crate::game::kit::{Control, Handover, Input, Interlude, Kit, Output, Step};
use crate::game::{Moment, Order};

/// The kit with its drawing: after each input, the game is sent whatever now looks different.
pub struct KitPage {
    pub kit: Kit,
    cover: Order,
    slot: Order,
}

impl KitPage {
    pub fn new(kit: Kit) -> Self {
        Self { kit, cover: cover_order(None), slot: Order::Slot(String::new()) }
    }

    pub fn update(&mut self, input: Input, now: Moment) -> Vec<Output> {
        let mut outputs = self.kit.update(input, now);
        let slot = Some(slot(&mut self.kit)).filter(|slot| !slot.0.is_empty());
        let slot = Order::Slot(html! { @if let Some(slot) = slot { div.kit-slot { (slot) } } }.into_string());
        let cover = cover_order(cover(&mut self.kit));
        for (drawn, wanted) in [(&mut self.cover, cover), (&mut self.slot, slot)] {
            if *drawn != wanted {
                outputs.push(Output::Order(wanted.to_string()));
                *drawn = wanted;
            }
        }
        outputs
    }
}

fn cover_order(cover: Option<(&str, Markup)>) -> Order {
    let (screen, html) = cover.unwrap_or_default();
    Order::Cover { screen: screen.into(), html: html.into_string() }
}

/// The kit's own screen, under the name of the game's screen that is nearest to it in purpose.
fn cover(kit: &mut Kit) -> Option<(&'static str, Markup)> {
    match &kit.interlude {
        Some(Interlude::Consent) => return Some(("consent", privacy::consent(kit))),
        Some(Interlude::AdBeforeHint) => return Some(("unlock", probes::ad(&Control::Dismiss, "Show the hint"))),
        Some(Interlude::Text(text)) => return Some(("settings", privacy::selectable(text))),
        None => {}
    }
    let run = kit.run.as_ref().filter(|run| run.is_showing)?;
    Some(match run.step() {
        Step::Teaser => ("preview", probes::teaser(kit, run)?),
        Step::Ask(question) => ("result", probes::question(kit, run, question)),
        Step::Predict(place) => ("preview", probes::prediction(kit, run, place)?),
        Step::Ad => ("unlock", probes::ad(&Control::Onward, "Continue")),
        Step::Offer => ("unlock", probes::offer(kit, run.offer(kit.tester())?)),
        Step::End => ("result", probes::end(kit, run)),
        Step::Board(_) => return None,
    })
}

fn slot(kit: &mut Kit) -> Markup {
    if kit.screen == "settings" {
        return privacy::settings(kit);
    }
    let is_unfinished = kit.run.as_ref().is_some_and(|run| run.step() != Step::End);
    // Where a collector takes ordinary play, there is nobody to send a file to.
    let can_send = kit.tester().is_some() && (kit.run.is_some() || kit.recipient().is_none());
    html! {
        @match kit.screen.as_str() {
            "home" if is_unfinished => (button("", &Control::Rejoin, "back", "Back to the playtest")),
            "pause" | "result" if can_send => {
                (sent_note(kit))
                div.kit-row {
                    (send_button(kit, ""))
                    @if kit.screen == "pause" && is_unfinished && kit.handover.is_none() { (button("", &Control::Finish, "", "End playtest")) }
                    (copy_button(kit))
                }
            }
            _ => {}
        }
    }
}

fn button(class: &str, control: &Control, icon_name: &str, label: &str) -> Markup {
    let control = serde_json::to_string(control).unwrap_or_default();
    html! { button class={ "button " (class) } data-kit=(control) { (icon(icon_name)) span { (label) } } }
}

fn send_button(kit: &Kit, class: &str) -> Markup {
    button(
        class,
        &Control::Send,
        if kit.handover.is_some() || kit.screen != "result" { "" } else { "share" },
        "Send results",
    )
}

/// No browser says whether a download arrived, so another way stays at hand.
fn copy_button(kit: &Kit) -> Markup {
    html! { @if kit.handover.is_some() { (button("", &Control::Copy, "", "Copy as text")) } }
}

fn sent_note(kit: &Kit) -> Markup {
    html! {
        div.kit-status role="status" {
            @match kit.handover {
                Some(Handover::Shared) => (note("", "done", "Shared. Thank you.")),
                Some(Handover::Downloaded) => (note("", "done", "Saved. Send the file to whoever invited you.")),
                Some(Handover::Copied) => (note("", "done", "Copied. Paste it to whoever invited you.")),
                _ => {}
            }
        }
    }
}
