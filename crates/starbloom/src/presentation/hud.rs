//! The panels around the board.

use maud::{Markup, html};
use pinbloom_words::{all_of, number, say};

use super::{art, names};
use crate::game::{Ability, Color, Level, Objective, Tally};
use crate::input::Action;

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
            @if saving {
                span.label { (say!("starbloom.play.score")) }
            } @else {
                span.label.warning { (say!("starbloom.play.notSaving")) }
            }
            " " b #points { (number(score)) }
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
    html! {
        p.moves.plaque.few[left <= 3] {
            b #moves { (left) } " " span.label { (say!("starbloom.play.movesUnit", count = left)) }
        }
    }
}

fn emblem(objective: Objective) -> Markup {
    match objective {
        Objective::Score(_) => art::picture("starlight"),
        Objective::Gather(color, _) => art::charm_emblem(color),
        Objective::Cleanse => art::picture("bramble"),
    }
}

/// What each objective still wants, under a caption that says so.
pub fn objectives(level: &Level, tally: &Tally, caption: &str) -> Markup {
    html! {
        p #caption .label { (caption) }
        ul.objectives aria-labelledby="caption" {
            @for &objective in &level.objectives {
                @let left = tally.remaining(objective);
                li.met[left == 0] {
                    (emblem(objective))
                    @if left == 0 {
                        (art::icon("check")) span.unseen { (say!("starbloom.wanted.none")) }
                    } @else {
                        b { (number(left)) }
                    }
                    " " span.noun { (names::unit(objective, left)) }
                }
            }
        }
    }
}

fn unmet(level: &Level, tally: &Tally) -> impl Iterator<Item = (Objective, u32)> {
    level.objectives.iter().map(|&objective| (objective, tally.remaining(objective))).filter(|&(_, left)| left > 0)
}

/// "3 blossoms and 4 leaves".
pub fn objectives_in_words(level: &Level, tally: &Tally) -> String {
    all_of(unmet(level, tally).map(|(objective, left)| names::amount(objective, left)))
}

/// How far a lost game fell short.
pub fn shortfall(level: &Level, tally: &Tally) -> Markup {
    html! {
        p.shortfall {
            span { @for (objective, _) in unmet(level, tally) { (emblem(objective)) } }
            b { (say!("starbloom.result.short", objectives = objectives_in_words(level, tally))) }
        }
    }
}

pub fn ability_picture(ability: Ability) -> Markup {
    art::picture(&format!("ability-{}", ability.name()))
}

pub fn ability_button(ability: Ability, count: u32, is_armed: bool, is_offered: bool) -> Markup {
    html! {
        button.ability.empty[count == 0] data-act=(Action::Arm(ability)) aria-pressed=(is_armed) disabled[!is_offered]
            aria-label=(say!("starbloom.ability.held", ability = names::ability(ability), count = count))
            title=(names::purpose(ability)) {
            (ability_picture(ability))
            b { (count) }
        }
    }
}
