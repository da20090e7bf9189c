//! Finish: when it is offered, and that its moves are ordinary ones.

use pinbloom_core::rules::Status;
use pinbloom_core::solver::Solver;
use pinbloom_testkit::site::SITE;

use super::on_sample;
use crate::journey::Player;
use crate::{Event, board};

const FRAME_MILLIS: u64 = 10;

/// Plays as hints would until Finish is offered, if it ever is.
fn reach_the_offer(player: &mut Player) -> bool {
    while player.snapshot().status == Status::Playing && !player.offers("Finish") {
        let session = player.session();
        let pin = Solver::new(session.puzzle()).hint(session.state()).unwrap().unwrap();
        player.release(session.level.pin_id(pin));
    }
    player.offers("Finish")
}

#[test]
fn on_every_board_but_the_first_two_it_wins_within_two_seconds_by_counted_unassisted_moves() {
    let mut finished = 0;
    for (place, level) in SITE.levels.iter().enumerate() {
        let mut player = Player::open(&format!("#/level/{}", level.file().id));
        if !reach_the_offer(&mut player) {
            continue;
        }
        assert!(place >= 2);
        let start = player.now.ticks;
        player.press(&["Finish"]);
        while player.screen() != "bloom" {
            assert!(player.now.ticks - start < 2000 && !player.offers("Finish"), "{}", level.file().id);
            player.wait(FRAME_MILLIS);
        }
        let tally = player.session().tally;
        assert_eq!((tally.moves as usize, tally.assisted), (level.file().pins.len(), false));
        finished += 1;
    }
    assert!(finished > SITE.levels.len() / 2, "{finished}");
}

#[test]
fn it_does_nothing_while_a_pin_is_covered() {
    let mut player = on_sample("canopy");
    let before = player.snapshot();
    player.send(Event::Act(board::Action::Finish.into()));
    player.wait(2000);
    assert_eq!(player.snapshot(), before);
}

#[test]
fn undo_or_pause_stops_it_and_a_reload_keeps_its_moves() {
    for interruption in [&["Undo"][..], &["Pause", "Resume"]] {
        let mut player = Player::open("#/level/flower-5");
        assert!(reach_the_offer(&mut player));
        player.press(&["Finish"]);
        player.press(interruption);
        let stopped = player.snapshot();
        player.wait(3000);
        assert_eq!((player.screen(), &player.snapshot()), ("ready", &stopped));
        player.reload();
        player.press(&["Resume"]);
        assert_eq!(player.snapshot(), stopped);
    }
}
