use pinbloom_core::level::link;
use pinbloom_testkit::sample;

use super::under_way;
use crate::journey::Player;
use crate::{Event, board};

#[test]
fn two_tabs_lose_nothing_from_each_other() {
    let mut first = Player::open("#/level/flower-1");
    let mut second = first.another_tab("#/level/flower-6");
    second.press(&["Pause", "Settings"]);
    first.solve();
    first.follow("");
    first.press(&["Settings", "Large text"]);
    second.press(&["Bolder symbols", "Back", "Resume"]);
    second.solve();
    let third = first.another_tab("");
    assert_eq!(third.game.progress.solves.len(), 2);
    assert!(third.game.settings.large_text && third.game.settings.bold_symbols);
}

#[test]
fn a_solve_held_in_memory_joins_what_another_tab_saved_meanwhile() {
    let mut player = Player::open("#/level/flower-1");
    player.storage.set_quota(Some(0));
    player.solve();
    player.storage.set_quota(None);
    player.another_tab("#/level/flower-3").solve();
    player.press(&["Next"]);
    player.advance();
    assert_eq!(player.another_tab("").game.progress.solves.len(), 2);
    assert!(!player.markup().contains("Not saving"));
}

#[test]
fn an_idle_tab_takes_up_the_newer_game_before_anything_is_done_in_it() {
    let linked = link::write("", &sample("canopy"), &[]);
    let actions = [board::Action::Undo, board::Action::Hint, board::Action::Pause, board::Action::Pin(1)];
    for link in ["#/level/flower-5", "#/daily", &linked] {
        for event in actions.map(|action| Event::Act(action.into())).into_iter().chain([Event::StorageChanged]) {
            let mut idle = Player::open(link);
            if idle.offers("Play") {
                idle.press(&["Play"]);
            }
            idle.advance();
            let mut busy = idle.another_tab(&pinbloom_shell::App::route(&idle.game).unwrap());
            busy.press(&["Resume"]);
            (0..13).for_each(|_| busy.advance());
            idle.send(event);
            assert_eq!((idle.screen(), idle.snapshot()), ("ready", busy.snapshot()), "{link}");
            idle.reads("Another tab played on");
            idle.advance();
            busy.wait(0);
            assert_eq!((busy.session().tally.moves, busy.snapshot()), (15, idle.snapshot()), "{link}");
        }
    }
}

#[test]
fn an_idle_tab_does_not_bring_back_a_game_that_was_solved_or_restarted_elsewhere() {
    for finish in [Player::solve, |player: &mut Player| player.press(&["Pause", "Restart", "Restart"])] {
        let mut idle = under_way();
        let mut busy = idle.another_tab("#/level/flower-6");
        busy.press(&["Resume"]);
        finish(&mut busy);
        let stored = busy.stored();
        idle.press(&["Undo"]);
        assert_eq!((idle.session().tally.moves, idle.stored()), (0, stored));
    }
}
