//! The panels around the board.

use maud::{Markup, html};

use super::art;
use crate::game::{Ability, Color, Inventory, Level, Objective, Tally};

/// A pulse of the score panel. A new `serial` plays it again.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    pub serial: u32,
    pub color: Color,
}

pub fn score(level: &Level, score: u32, glow: Option<Glow>, saving: bool) -> Markup {
    // The two stars stand at the same places in every level, however close their scores are.
    let [second, third] = level.stars.map(u64::from);
    let along = |points: u32| match u64::from(points).checked_sub(second) {
        None => u64::from(points) * 64 / second,
        Some(beyond) => (64 + beyond * 30 / third.saturating_sub(second).max(1)).min(100),
    };
    html! {
        @if let Some(Glow { serial, color }) = glow { i.glow.(color.name()) id={ "glow-" (serial) } {} }
        p {
            @if saving { span.label { "Score" } } @else { span.label.warning { "Not saving" } }
            " " b #points { (art::number(score)) }
        }
        .meter aria-hidden="true" {
            span.track { i style={ "--filled:" (along(score)) "%" } {} }
            @for needed in level.stars {
                span.star.earned[score >= needed] style={ "left:" (along(needed)) "%" } { (art::icon("star")) }
            }
        }
    }
}

pub fn moves(left: u32) -> Markup {
    html! { p.moves.plaque.few[left <= 3] { b #moves { (left) } " " span.label { @if left == 1 { "Move" } @else { "Moves" } } } }
}

fn emblem(objective: Objective) -> Markup {
    match objective {
        Objective::Score(_) => art::picture("starlight"),
        Objective::Gather(color, _) => art::picture(&format!("charm-{}", color.name())),
        Objective::Cleanse => art::picture("bramble"),
    }
}

fn noun(objective: Objective, count: u32) -> &'static str {
    match (objective, count) {
        (Objective::Score(_), _) => "points",
        (Objective::Gather(color, _), 1) => color.shape(),
        (Objective::Gather(color, _), _) => color.shapes(),
        (Objective::Cleanse, 1) => "blighted cell",
        (Objective::Cleanse, _) => "blighted cells",
    }
}

/// What each objective still wants.
pub fn objectives(level: &Level, tally: &Tally) -> Markup {
    html! {
        ul.objectives aria-label="Still wanted" {
            @for &objective in &level.objectives {
                @let left = tally.remaining(objective);
                li.met[left == 0] {
                    (emblem(objective))
                    @if left == 0 { (art::icon("check")) span.unseen { "No more" } } @else { b { (art::number(left)) } }
                    " " span.noun { (noun(objective, left)) }
                }
            }
        }
    }
}

pub fn objectives_in_words(level: &Level, tally: &Tally) -> String {
    let wanted = level.objectives.iter().map(|&objective| (objective, tally.remaining(objective)));
    let words =
        wanted.filter(|&(_, left)| left > 0).map(|(objective, left)| format!("{left} {}", noun(objective, left)));
    words.collect::<Vec<_>>().join(", ")
}

pub fn ability_picture(ability: Ability) -> Markup {
    art::picture(&format!("ability-{}", ability.name()))
}

pub fn abilities(inventory: Inventory, armed: Option<Ability>) -> Markup {
    html! {
        .abilities role="group" aria-label="Abilities" {
            @for ability in Ability::ALL {
                @let count = inventory.count(ability);
                button.ability.empty[count == 0] data-action=(ability.name()) aria-pressed=(armed == Some(ability))
                    aria-label={ (ability.title()) ", " (count) " left" } title=(ability.purpose()) {
                    (ability_picture(ability))
                    b { (count) }
                }
            }
        }
    }
}
