//! The Study tab's form, and the link that it makes.

use maud::{Markup, html};
use pinbloom_playtest::study::OfferPlan;
use pinbloom_shell::parts::icon;

use super::form::Form;
use super::study::{Action, Change, StudyTab};
use super::{arms, questions};
use crate::Desk;
use crate::widgets::{button, choice, input, saving, text_field};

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
pub const OFFERS: [(OfferPlan, &str); 4] = [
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
                    (text_field("Language, such as de; empty for each tester’s own", study.language.as_deref().unwrap_or_default(), 35, Change::Language))
                    p.quiet { "Raise the round after each revision. Rounds are reported side by side, and a returning tester starts each one fresh." }
                }
                (boards(tab, desk))
                (arms::card(tab, desk))
            }
            div.stack {
                section.card.stack {
                    h2 { "Probes" }
                    (switch("Five-second test", "Before play: what is this game about?", probes.five_second, Change::FiveSecond))
                    (switch("Predictions", "After the boards: what will the ringed pin do?", probes.prediction, Change::Prediction))
                    (switch("Questions", "Help, pins, theme, fairness, pace and experience", probes.questions, Change::Questions))
                    (switch("One more board", "Asked before results are sent, and counted", probes.one_more, Change::OneMore))
                    (choice("Offer", &offers, study.offer, Change::Offer))
                }
                (questions::card(tab))
                section.card.stack {
                    h2 { "Pass marks" }
                    div.pass-marks { @for (place, label) in MARKS.iter().enumerate() { (number(label, &marks[place], &|text| Change::Mark(place, text))) } }
                }
            }
            (invitation(tab, desk))
        }
        (tab.news.view(Action::PutBack.into(), Action::Dismiss.into()))
    }
}

pub fn switch(label: &str, detail: &str, on: bool, make: impl FnOnce(bool) -> Change) -> Markup {
    html! { label.probe { input type="checkbox" checked[on] data-input=(input(on, make)); span { (label) " " small.quiet { (detail) } } } }
}

pub fn commands(tab: &StudyTab, desk: &Desk) -> Markup {
    html! {
        (saving(desk, tab.form != Form::fresh(&desk.site.lineup)))
        (button("", "plus", "New study", Action::StartAfresh))
        label.button { (icon("folder")) "Open a study file" input.unseen type="file" accept=".json,.txt"; }
    }
}

fn boards(tab: &StudyTab, desk: &Desk) -> Markup {
    html! {
        section.card.stack {
            h2 { "Boards" }
            @match tab.lists.first().filter(|_| tab.form.uses_shared_boards()) {
                Some(list) => (list.view(&StudyTab::picker(0), &tab.roster, desk, &|listing| Action::List(0, listing).into())),
                None => p.quiet { "Every arm has its own." },
            }
            (switch("Hint is on", "", tab.form.study.hint, Change::Hint))
        }
    }
}

fn invitation(tab: &StudyTab, desk: &Desk) -> Markup {
    html! {
        section.card.stack.study-link {
            h2 { "Link for testers" }
            (tab.outbox.view("Study link", desk, |sending| Action::Send(sending).into()))
            @if let Some(study) = &tab.study {
                div.stack.item {
                    p.quiet {
                        @if tab.is_on_site() { "This link names the site’s " } @else { "For a short link, upload the study’s file to the site as " }
                        code { "studies/" (study.name) ".json" } "."
                    }
                    div.row { (button("", "download", "Download file", Action::Download)) (button("", "", "Check the site", Action::CheckSite)) }
                }
            }
        }
    }
}
