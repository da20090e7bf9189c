//! Asks for every form that a `context` chooses. One that the catalogue lacks panics.

use std::collections::BTreeSet;

use pinbloom_shell::storage::{MemoryStorage, Vault};
use pinbloom_starbloom::game::{Ability, Charm, Color, Combination, Level, Objective, Progress, Record, Special};
use pinbloom_starbloom::input::Action;
use pinbloom_starbloom::presentation::{grove, names};

use super::support::Tab;

fn distinct(words: impl IntoIterator<Item = String>) -> usize {
    words.into_iter().inspect(|each| assert!(!each.contains("{{"), "{each}")).collect::<BTreeSet<_>>().len()
}

#[test]
fn every_level_has_its_own_title_and_tip_and_a_region() {
    let levels = Level::all();
    assert_eq!(distinct(levels.iter().flat_map(|level| [names::title(level), names::tip(level)])), 2 * levels.len());
    assert_eq!(distinct(levels.iter().map(grove::region)), 4);
}

#[test]
fn every_charm_and_pair_of_specials_has_its_own_name() {
    let kinds = Special::ALL.map(Some).into_iter().chain([None]);
    let charms = kinds.flat_map(|special| Color::ALL.map(|color| Charm::new(0, color, special)));
    // Prisms have no colour.
    assert_eq!(distinct(charms.map(names::charm)), 4 * Color::ALL.len() + 1);
    let pairs = Special::ALL.into_iter().flat_map(|a| Special::ALL.map(|b| Combination::of(a, b)));
    assert_eq!(distinct(pairs.map(names::combination)), 10);
}

#[test]
fn every_objective_is_counted_in_the_singular_and_the_plural() {
    let gatherings = Color::ALL.map(|color| Objective::Gather(color, 9));
    for objective in gatherings.into_iter().chain([Objective::Score(9), Objective::Cleanse]) {
        assert_ne!(names::unit(objective, 1), names::unit(objective, 2));
        for count in [1, 2] {
            assert_eq!(names::amount(objective, count), format!("{count} {}", names::unit(objective, count)));
        }
    }
}

#[test]
fn every_ability_has_a_name_a_purpose_and_a_prompt() {
    let (storage, mut progress) = (MemoryStorage::default(), Progress::default());
    (1..=3).for_each(|level| _ = progress.add(Record { level, stars: 1, score: 0 }));
    Vault::new(storage.clone()).write(Progress::KEY, &progress);
    let mut tab = Tab::playing(&storage, 4);
    for (ability, prompt) in Ability::ALL.into_iter().zip(["to snip", "to reshuffle it", "the comet lands"]) {
        tab.act(Action::Arm(ability));
        assert!(tab.shows(&names::ability(ability)) && tab.shows(&names::purpose(ability)) && tab.shows(prompt));
    }
}

#[test]
fn the_guide_and_the_settings_name_every_choice() {
    let mut tab = Tab::open(&MemoryStorage::default(), "");
    tab.act(Action::Guide);
    assert!(tab.shows("<b>Five in a line</b> Clears the kind you swap it with."));
    tab.act(Action::Settings);
    assert!(tab.shows(">reduced</option>") && tab.shows(">tritanopia</option>"));
}
