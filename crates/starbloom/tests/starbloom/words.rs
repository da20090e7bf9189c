//! Asks for every form that a `context` chooses. One that the catalogue lacks panics.

use std::collections::BTreeSet;

use pinbloom_shell::storage::MemoryStorage;
use pinbloom_starbloom::game::{Ability, Charm, Color, Combination, Level, Objective, Special};
use pinbloom_starbloom::input::Action;
use pinbloom_starbloom::presentation::{grove, names};

use super::support::{Tab, one_of_each_ability};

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
    let mut tab = Tab::playing(&one_of_each_ability(), 4);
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
    assert!(tab.shows("blight-1.svg") && tab.shows("blight-2.svg"));
    tab.act(Action::Settings);
    let settings = tab.game.render().0;
    let (for_players, for_designers) = settings.split_once("<h3>For designers</h3>").unwrap();
    assert!(for_players.contains(">reduced</option>") && for_designers.contains(">tritanopia</option>"));
}

#[test]
fn no_charm_shares_a_name_with_the_rating() {
    for color in Color::ALL {
        let words = [names::charm(Charm::new(0, color, None)), names::amount(Objective::Gather(color, 9), 9)];
        assert!(words.iter().all(|each| !each.contains("star")), "{words:?}");
    }
}

#[test]
fn a_goal_is_captioned_and_a_loss_says_by_how_much() {
    let mut tab = Tab::open(&MemoryStorage::default(), "#/level/24");
    assert!(tab.shows(">Goal<"));
    tab.act(Action::Play);
    assert!(tab.shows(">Still wanted<"));
    tab.play_to_the_end();
    tab.settle();
    assert!(tab.shows("You were ") && tab.shows(" short."));
}
