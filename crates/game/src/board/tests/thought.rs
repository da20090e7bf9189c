//! A long search is taken in slices, says that it is under way, and can be left.

use pinbloom_core::level::link;
use pinbloom_shell::App;
use pinbloom_testkit::{boards, fixture};

use crate::board::Advice;
use crate::journey::Player;
use crate::{Event, board};

/// The benchmarks read it from its file.
fn hard_link() -> String {
    let link = link::write("", &boards::undecidable(), &[]);
    assert_eq!(fixture("boards/undecidable-link.txt").trim(), link);
    link
}

fn on_hard_draft() -> Player {
    Player::open(&hard_link().replace("#/board/", "#/draft/"))
}

#[test]
fn a_bundled_board_is_answered_within_the_tap() {
    for board in &pinbloom_testkit::site::SITE.lineup.boards {
        let mut player = Player::open(&format!("#/level/{}", board.id));
        player.press(&["Hint"]);
        assert!(matches!(player.session().advice, Some(Advice::Hint(_))), "{}", board.id);
    }
}

#[test]
fn a_link_that_is_slow_to_prove_says_so_and_can_be_left() {
    for leave in [|player: &mut Player| player.press(&["Home"]), |player: &mut Player| player.send(Event::Back)] {
        let mut player = Player::open(&hard_link());
        player.wait(0);
        player.reads("Thinking");
        leave(&mut player);
        assert_eq!((player.screen(), player.game.deadline()), ("home", None));
    }
}

#[test]
fn a_link_that_exhausts_the_solver_is_refused_in_the_end() {
    let mut player = Player::open(&hard_link());
    assert!(player.let_think() > 500);
    player.reads("cannot be played");
}

#[test]
fn a_slow_hint_rests_under_pause_and_ends_with_the_position() {
    let mut player = on_hard_draft();
    player.press(&["Hint"]);
    player.wait(0);
    player.reads("Thinking");
    player.press(&["Pause"]);
    assert_eq!(player.game.deadline(), None);
    player.press(&["Resume"]);
    assert_eq!(player.game.deadline(), Some(player.now.ticks));
    player.release(player.snapshot().legal[0]);
    player.send(Event::Act(board::Action::Deselect.into()));
    assert_eq!((player.game.deadline(), player.session().advice), (None, None));
    assert!(!player.session().tally.assisted);
}
