//! What a player calls each thing in the rules.

use pinbloom_words::{number, say};

use crate::game::{Ability, Charm, Combination, Level, Objective};

pub fn title(level: &Level) -> String {
    say!("starbloom.level.title", context = level.number)
}

pub fn tip(level: &Level) -> String {
    say!("starbloom.level.tip", context = level.number)
}

pub fn ability(ability: Ability) -> String {
    say!("starbloom.ability.title", context = ability.name())
}

pub fn purpose(ability: Ability) -> String {
    say!("starbloom.ability.purpose", context = ability.name())
}

/// Each colour has a shape of its own, and goes by that.
pub fn charm(charm: Charm) -> String {
    let Some(color) = charm.color else { return say!("starbloom.charm.prism") };
    let shape = say!("starbloom.charm.shape", context = color.name());
    match charm.special {
        Some(special) => say!("starbloom.charm.special", context = special.name(), shape = shape),
        None => shape,
    }
}

pub fn combination(combination: Combination) -> String {
    say!("starbloom.callout.combination", context = combination.name())
}

fn counted_in(objective: Objective) -> &'static str {
    match objective {
        Objective::Score(_) => "score",
        Objective::Gather(color, _) => color.name(),
        Objective::Cleanse => "blight",
    }
}

/// The label under an objective's figure.
pub fn unit(objective: Objective, count: u32) -> String {
    say!("starbloom.wanted.unit", context = counted_in(objective), count = count)
}

/// So many of what an objective wants, as one phrase.
pub fn amount(objective: Objective, count: u32) -> String {
    say!("starbloom.wanted.amount", context = counted_in(objective), count = count, figure = number(count))
}
