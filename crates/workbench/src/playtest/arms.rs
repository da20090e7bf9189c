//! A study's arms, as they are typed and shown.

use maud::{Markup, html};
use pinbloom_playtest::study::{Arm, MAX_ARMS, MAX_NAME_CHARS, OfferPlan};
use pinbloom_shell::ReleaseMode;
use serde::{Deserialize, Serialize};

use super::board_list::Entry;
use super::study::{Action, Change, StudyTab};
use super::study_view::{OFFERS, switch};
use crate::Desk;
use crate::widgets::{button, icon_button, input, text_field};

const RELEASES: [(ReleaseMode, &str); 3] =
    [(ReleaseMode::TapTwice, "Tap twice"), (ReleaseMode::OneTap, "One tap"), (ReleaseMode::Hold, "Hold")];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArmForm {
    /// All but the boards.
    pub arm: Arm,
    /// `None` for the study's own.
    pub boards: Option<Vec<Entry>>,
}

/// Each option is a place in its list, counted from 1; 0 is as the study has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArmChange {
    Name(String),
    OwnBoards(bool),
    Release(usize),
    Hint(usize),
    Offer(usize),
}

const HINTS: [(bool, &str); 2] = [(true, "On"), (false, "Off")];

fn option<T: Copy>(options: &[(T, &str)], place: usize) -> Option<T> {
    options.get(place.checked_sub(1)?).map(|option| option.0)
}

impl ArmForm {
    /// One with a name that the others lack.
    pub fn after(others: &[Self]) -> Self {
        let name = ('a'..='z').map(String::from).find(|name| others.iter().all(|other| other.arm.name != *name));
        Self { arm: Arm { name: name.unwrap_or_default(), ..Arm::default() }, boards: None }
    }

    /// Its own boards start as a copy of the study's, since most arms differ by one board or by order.
    pub fn change(&mut self, change: ArmChange, shared: &[Entry]) {
        match change {
            ArmChange::Name(name) => self.arm.name = name,
            ArmChange::OwnBoards(are_own) => self.boards = are_own.then(|| shared.into()),
            ArmChange::Release(place) => self.arm.release = option(&RELEASES, place),
            ArmChange::Hint(place) => self.arm.hint = option(&HINTS, place),
            ArmChange::Offer(place) => self.arm.offer = option::<OfferPlan>(&OFFERS, place),
        }
    }
}

fn variant<T: PartialEq>(
    label: &str,
    options: &[(T, &str)],
    chosen: Option<T>,
    make: impl FnOnce(usize) -> Change,
) -> Markup {
    html! {
        label.field {
            span { (label) }
            select data-input=(input(0, make)) {
                option value="0" selected[chosen.is_none()] { "As usual" }
                @for (place, (value, name)) in (1..).zip(options) { option value=(place) selected[chosen.as_ref() == Some(value)] { (name) } }
            }
        }
    }
}

pub(super) fn card(tab: &StudyTab, desk: &Desk) -> Markup {
    let arms = &tab.form.arms;
    html! {
        section.card.stack {
            h2 { "Arms" }
            p.quiet { "Versions to compare. Each tester is dealt one by chance, and the report sets each against the first." }
            @for (place, ArmForm { arm, boards }) in arms.iter().enumerate() {
                @let change = |change| Change::Arm(place, change);
                div.stack.item role="group" aria-label={ "Arm " (place + 1) } {
                    div.row.adding {
                        (text_field("Arm’s name", &arm.name, MAX_NAME_CHARS, |name| change(ArmChange::Name(name))))
                        (icon_button("bin", &format!("Remove arm {}", place + 1), Change::RemoveArm(place), true))
                    }
                    div.variants {
                        (variant("Release", &RELEASES, arm.release, |option| change(ArmChange::Release(option))))
                        (variant("Hint", &HINTS, arm.hint, |option| change(ArmChange::Hint(option))))
                        (variant("Terms", &OFFERS, arm.offer, |option| change(ArmChange::Offer(option))))
                    }
                    (switch("Its own boards or order", "", boards.is_some(), |are_own| change(ArmChange::OwnBoards(are_own))))
                    @if let Some(list) = boards.as_ref().and(tab.lists.get(place + 1)) {
                        (list.view(&StudyTab::picker(place + 1), &tab.roster, desk, &|listing| Action::List(place + 1, listing).into()))
                    }
                }
            }
            @if arms.len() < MAX_ARMS { (button("", "plus", if arms.is_empty() { "Compare two arms" } else { "Add an arm" }, Change::AddArm)) }
        }
    }
}
