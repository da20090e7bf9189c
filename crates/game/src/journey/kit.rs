//! When the game fetches the playtest kit, and what it does while that is on its way.

use pinbloom_playtest::seam::{Cue, Dated, ScreenName};
use pinbloom_shell::storage::{MemoryStorage, Vault};
use pinbloom_shell::{App, Device, Moment};
use pinbloom_testkit::site::{SITE, serve};

use super::Player;
use crate::{Effect, Event, GameController, Input, Output};

const COLLECTOR: &str = r#"{"collector": {"url": "https://collector.example", "api_key": "k"}}"#;

fn loads(effects: &[Effect]) -> usize {
    effects.iter().filter(|effect| matches!(effect, Effect::Own(Output::LoadKit(_)))).count()
}

fn cues(effects: &[Effect]) -> Vec<Dated> {
    let cue = |effect: &Effect| if let Effect::Own(Output::Cue(cue)) = effect { Some(cue.clone()) } else { None };
    effects.iter().filter_map(cue).collect()
}

/// Serves every file but the site's config.
fn send(game: &mut GameController, event: Event, ticks: u64) -> Vec<Effect> {
    let effects = game.update(event, Moment { ticks, ..Moment::default() });
    let perform = |effect| match effect {
        Effect::Fetch(path) if !path.starts_with("./") => send(game, Event::Loaded(path.clone(), serve(&path)), ticks),
        other => vec![other],
    };
    effects.into_iter().flat_map(perform).collect()
}

fn awaiting_config() -> GameController {
    let mut game = GameController::new(SITE.lineup.clone(), Vault::new(MemoryStorage::default()), Device::default());
    send(&mut game, Event::Link(String::new()), 0);
    assert_eq!(game.shown_screen(), ScreenName::Launch);
    game
}

fn config(text: &str) -> Event {
    Event::Loaded("./config.json".into(), Some(text.into()))
}

#[test]
fn ordinary_play_never_fetches_the_kit_or_keeps_a_cue() {
    let mut player = Player::open("#/level/flower-1");
    player.solve();
    player.press(&["Shelf", "Back"]);
    assert_eq!(loads(&player.effects), 0);
    player.press(&["Settings", "Back", "Settings"]);
    player.send(Event::Own(Input::KitLoaded(true)));
    assert_eq!(loads(&player.effects), 1);
    assert!(cues(&player.effects).iter().all(|cue| matches!(cue.0, Cue::Screen(_))));
}

#[test]
fn cues_given_while_the_kit_loads_reach_it_in_order_with_their_own_times() {
    let mut player = Player::open("");
    player.press(&["Settings"]);
    player.wait(700);
    player.press(&["Back"]);
    player.wait(5000);
    assert_eq!(cues(&player.effects), []);
    player.send(Event::Own(Input::KitLoaded(true)));
    let heard: Vec<_> = cues(&player.effects).into_iter().map(|Dated(cue, at)| (cue, at.ticks)).collect();
    let screens = [(ScreenName::Launch, 0), (ScreenName::Settings, 0), (ScreenName::Home, 700)];
    assert_eq!(heard, screens.map(|(screen, at)| (Cue::Screen(screen), at)));
}

#[test]
fn a_collector_s_question_comes_before_the_first_screen_unless_the_kit_fails() {
    let mut game = awaiting_config();
    assert_eq!(loads(&send(&mut game, config(COLLECTOR), 10)), 1);
    send(&mut game, Event::Tick, 60_000);
    assert_eq!(game.shown_screen(), ScreenName::Launch);
    send(&mut game, Event::Own(Input::KitLoaded(false)), 60_001);
    assert_eq!(game.shown_screen(), ScreenName::Home);
}

#[test]
fn a_slow_config_holds_the_game_up_only_briefly() {
    let mut game = awaiting_config();
    let deadline = game.deadline().unwrap();
    send(&mut game, Event::Tick, deadline);
    assert_eq!((deadline, game.shown_screen(), game.deadline()), (1500, ScreenName::Home, None));
    assert_eq!(loads(&send(&mut game, config(COLLECTOR), 9000)), 1);
}

#[test]
fn a_study_whose_kit_does_not_load_says_so_and_its_link_tries_again() {
    let mut player = Player::open("#/study/first-session");
    player.send(Event::Own(Input::KitLoaded(false)));
    player.reads("That did not load");
    player.follow("#/study/first-session");
    assert_eq!((player.screen(), loads(&player.effects)), ("launch", 2));
}
