//! The Study tab's form, and the link that it makes.

use maud::{Markup, html};
use pinbloom_core::level::{Tier, link};
use pinbloom_playtest::study::OfferPlan;
use pinbloom_shell::parts::icon;

use super::study::{Action, LINK_FIELD, Pick, StudyTab};
use crate::widgets::{button, caution, choice, icon_button, input, option_value, text_field};
use crate::{Desk, widgets};

/// In the order of `Marks::NAMES`.
const MARKS: [&str; 8] = [
    "Finish the tutorial unaided, %",
    "Can predict a move, %",
    "See the payoff in five seconds, %",
    "See the pins as screws, %",
    "Do not find it slow, %",
    "Find it fair, %",
    "Take one more board, %",
    "Most minutes to make a board",
];
const OFFERS: [(OfferPlan, &str); 4] = [
    (OfferPlan::None, "No offer"),
    (OfferPlan::Unlock, "One-time unlock for all"),
    (OfferPlan::Ads, "Free with placeholder ads for all"),
    (OfferPlan::Split, "Half get each"),
];

pub fn form(tab: &StudyTab, desk: &Desk) -> Markup {
    let (study, probes) = (&tab.study, tab.study.probes);
    let number = |label: &str, place: usize, make: &dyn Fn(String) -> Action| {
        let typed = tab.typed.get(place).map_or("", String::as_str);
        html! { label.field { span { (label) } input value=(typed) inputmode="numeric" maxlength="3" data-input=(input(String::new(), make)); } }
    };
    let offers = OFFERS.map(|(plan, label)| (plan, label.to_owned()));
    html! {
        div.study {
            div.stack {
                section.card.stack {
                    h2 { "Study" }
                    div.row { (text_field("Name", &study.name, 40, Action::Name)) (number("Round", 0, &Action::Round)) }
                    p.quiet { "Raise the round after each revision. Rounds are reported side by side, and a returning tester starts each one fresh." }
                }
                (boards(tab, desk))
            }
            div.stack {
                section.card.stack {
                    h2 { "Probes" }
                    (switch("Five-second test", "Before play: what is this game about?", probes.five_second, Action::FiveSecond))
                    (switch("Predictions", "After the boards: what will the ringed pin do?", probes.prediction, Action::Prediction))
                    (switch("Questions", "Help, pins, theme, fairness, pace and experience", probes.questions, Action::Questions))
                    (switch("One more board", "A real button at the end, whose use is counted", probes.one_more, Action::OneMore))
                    (choice("Offer", &offers, study.offer, Action::Offer))
                }
                section.card.stack {
                    h2 { "Pass marks" }
                    div.pass-marks { @for (place, label) in MARKS.iter().enumerate() { (number(label, place + 1, &|text| Action::Mark(place, text))) } }
                }
            }
            (invitation(tab, desk))
        }
    }
}

fn switch(label: &str, detail: &str, on: bool, make: fn(bool) -> Action) -> Markup {
    html! { label.probe { input type="checkbox" checked[on] data-input=(input(on, make)); span { (label) " " small.quiet { (detail) } } } }
}

fn boards(tab: &StudyTab, desk: &Desk) -> Markup {
    let (lineup, chosen) = (&desk.site.lineup, &tab.study.boards);
    let describe = |board: &str| -> (String, Option<Tier>, &str) {
        match (lineup.position(board).map(|place| &lineup.boards[place]), link::read(board)) {
            (Some(listing), _) => (listing.title.clone(), Some(listing.tier), "bundled"),
            (_, Ok(shared)) => (shared.level.file().title.clone(), Some(shared.level.file().tier), "your own"),
            _ => (board.chars().take(40).collect(), None, "not in this game"),
        }
    };
    html! {
        section.card.stack {
            h2 { "Boards" }
            ol.study-boards {
                @for (place, board) in chosen.iter().enumerate() {
                    @let (title, tier, source) = describe(board);
                    li {
                        span { (title) " " small.quiet { @if let Some(tier) = tier { (tier.title()) " · " } (source) } }
                        (icon_button("raise", &format!("Move {title} up"), Action::Raise(place), place > 0))
                        (icon_button("close", &format!("Remove {title}"), Action::Remove(place), true))
                    }
                }
            }
            label.field {
                span { "Add a board" }
                select data-input=(input(Pick::Nothing, Action::Add)) {
                    option value=(option_value(&Pick::Nothing)) selected { "Choose…" }
                    @if !tab.drafts.is_empty() {
                        optgroup label="Your solvable drafts" {
                            @for (place, draft) in tab.drafts.iter().enumerate() { option value=(option_value(&Pick::Draft(place))) { (draft.level.file().title) } }
                        }
                    }
                    @for (chapter, about) in lineup.chapters.iter().enumerate() {
                        optgroup label=(about.title) {
                            @for board in lineup.boards.iter().filter(|board| board.chapter == chapter && !chosen.contains(&board.id)) {
                                option value=(option_value(&Pick::Bundled(board.id.clone()))) { (board.title) " (" (board.tier.title()) ")" }
                            }
                        }
                    }
                }
            }
            (switch("Hint is on", "", tab.study.hint, Action::Hint))
        }
    }
}

fn invitation(tab: &StudyTab, desk: &Desk) -> Markup {
    html! {
        section.card.stack.study-link {
            h2 { "Link for testers" }
            @match tab.finished(desk) {
                Err(cause) => (caution(&widgets::sentence(&cause))),
                Ok(study) => {
                    @let (link, needs_file) = StudyTab::link(&study, desk);
                    @if needs_file {
                        (caution(&format!("Your own boards do not fit in a short link. Download the file and upload it to the site as studies/{}.json before you send this.", study.name)))
                    }
                    textarea id=(LINK_FIELD) readonly rows="3" aria-label="Study link" { (link) }
                    div.row {
                        (button(if needs_file { "" } else { "primary" }, "link", "Copy link", Action::Copy))
                        @if desk.site.can_share { (button("", "share", "Share", Action::Share)) }
                        (button(if needs_file { "primary" } else { "" }, "download", "Download file", Action::Download))
                    }
                    @if let Some(code) = widgets::qr_code(&link) { div.qr role="img" aria-label="QR code of the link" { (code) } }
                    p.quiet { (link.len()) " characters. " a href=(link) target="_blank" rel="noopener" { "Try it as a tester" } "." }
                }
            }
            div role="status" { @if let Some(notice) = &tab.notice { p.note { (notice) } } }
            label.button { (icon("folder")) "Open a study file" input.unseen type="file" accept=".json"; }
        }
    }
}
