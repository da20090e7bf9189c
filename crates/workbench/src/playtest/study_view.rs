//! The Study tab's form, and the link that it makes.

use maud::{Markup, html};
use pinbloom_playtest::study::OfferPlan;
use pinbloom_shell::parts::icon;

use super::form::Form;
use super::roster::{Row, Standing};
use super::study::{Action, Change, Entry, Hold, LINK_FIELD, News, PICK_FIELD, StudyTab};
use crate::proofs::Proof;
use crate::widgets::{button, caution, choice, icon_button, input, option_value, saving, text_field};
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
    let (Form { study, round, marks, .. }, probes) = (&tab.form, tab.form.study.probes);
    let number = |label: &str, typed: &str, make: &dyn Fn(String) -> Change| {
        html! { label.field { span { (label) } input value=(typed) inputmode="numeric" maxlength="3" data-input=(input(String::new(), make)); } }
    };
    let offers = OFFERS.map(|(plan, label)| (plan, label.to_owned()));
    html! {
        div.study {
            div.stack {
                section.card.stack {
                    h2 { "Study" }
                    div.row { (text_field("Name", &study.name, 40, Change::Name)) (number("Round", round, &Change::Round)) }
                    p.quiet { "Raise the round after each revision. Rounds are reported side by side, and a returning tester starts each one fresh." }
                }
                (boards(tab, desk))
            }
            div.stack {
                section.card.stack {
                    h2 { "Probes" }
                    (switch("Five-second test", "Before play: what is this game about?", probes.five_second, Change::FiveSecond))
                    (switch("Predictions", "After the boards: what will the ringed pin do?", probes.prediction, Change::Prediction))
                    (switch("Questions", "Help, pins, theme, fairness, pace and experience", probes.questions, Change::Questions))
                    (switch("One more board", "A real button at the end, whose use is counted", probes.one_more, Change::OneMore))
                    (choice("Offer", &offers, study.offer, Change::Offer))
                }
                section.card.stack {
                    h2 { "Pass marks" }
                    div.pass-marks { @for (place, label) in MARKS.iter().enumerate() { (number(label, &marks[place], &|text| Change::Mark(place, text))) } }
                }
            }
            (invitation(tab, desk))
        }
        (news(&tab.news))
    }
}

fn switch(label: &str, detail: &str, on: bool, make: fn(bool) -> Change) -> Markup {
    html! { label.probe { input type="checkbox" checked[on] data-input=(input(on, make)); span { (label) " " small.quiet { (detail) } } } }
}

pub fn commands(tab: &StudyTab, desk: &Desk) -> Markup {
    html! {
        (saving(desk, tab.form != Form::fresh(&desk.site.lineup)))
        (button("", "plus", "New study", Action::StartAfresh))
        label.button { (icon("folder")) "Open a study file" input.unseen type="file" accept=".json"; }
    }
}

fn boards(tab: &StudyTab, desk: &Desk) -> Markup {
    html! {
        section.card.stack {
            h2 { "Boards" }
            ol.study-boards {
                @for (place, Row { entry, name, tier, source, standing, .. }) in tab.rows.iter().enumerate() {
                    @let is_unfit = matches!(standing, Standing::Unfit(_));
                    li.unfit[is_unfit] {
                        span {
                            (name) " "
                            small.quiet { @if is_unfit { (icon("warning")) } @if let Some(tier) = tier { (tier.title()) " · " } (source) }
                        }
                        (icon_button("raise", &format!("Move {name} up"), Change::Raise(entry.clone()), place > 0))
                        (icon_button("close", &format!("Remove {name}"), Change::Remove(entry.clone()), true))
                    }
                }
            }
            div.row.adding { (picker(tab, desk)) (button("", "plus", "Add", Action::AddPicked)) }
            (switch("Hint is on", "", tab.form.study.hint, Change::Hint))
        }
    }
}

fn picker(tab: &StudyTab, desk: &Desk) -> Markup {
    let lineup = &desk.site.lineup;
    let group = |label: &str, mut options: Vec<(Entry, String)>| {
        options.retain(|(entry, _)| !tab.form.boards.contains(entry));
        html! {
            @if !options.is_empty() {
                optgroup label=(label) {
                    @for (entry, name) in &options {
                        option value=(option_value(entry)) dir="auto" selected[tab.picked.as_ref() == Some(entry)] { (name) }
                    }
                }
            }
        }
    };
    let solvable = tab.roster.finished.iter().filter(|draft| draft.proof == Proof::Solvable);
    let drafts = solvable.map(|draft| (Entry::Draft(draft.id), tab.roster.name(draft.id).to_string()));
    let bundled = |chapter: usize| {
        let boards = lineup.boards.iter().filter(|board| board.chapter == chapter);
        boards
            .map(|board| (Entry::Fixed(board.id.clone()), format!("{} ({})", board.title, board.tier.title())))
            .collect()
    };
    html! {
        label.field {
            span { "Add a board" }
            select id=(PICK_FIELD) data-input=(input(String::new(), Action::Pick)) {
                option value="" selected[tab.picked.is_none()] { "Choose…" }
                (group("Your solvable drafts", drafts.collect()))
                @for (chapter, about) in lineup.chapters.iter().enumerate() { (group(&about.title, bundled(chapter))) }
            }
        }
    }
}

/// It keeps to the foot of the window, since a file can be dropped wherever the page is scrolled to.
fn news(news: &News) -> Markup {
    html! {
        div #study-news role="status" {
            @if !news.is_empty() {
                div.toast {
                    div.stack {
                        @if let Some(said) = &news.said { p { (said) } }
                        @for (subject, cause) in &news.refusals { p { b { bdi { (subject) } " was not opened. " } (cause) } }
                    }
                    @if news.replaced.is_some() { (button("small", "undo", "Undo", Action::PutBack)) }
                    (icon_button("close", "Dismiss", Action::Dismiss, true))
                }
            }
        }
    }
}

fn invitation(tab: &StudyTab, desk: &Desk) -> Markup {
    html! {
        section.card.stack.study-link {
            h2 { "Link for testers" }
            @match tab.finished() {
                Err(Hold::Proving) => div.working { span.quiet { "Checking your boards" } progress aria-label="Checking your boards" {} },
                Err(Hold::Fault(cause)) => (caution(&widgets::sentence(&cause))),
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
        }
    }
}
