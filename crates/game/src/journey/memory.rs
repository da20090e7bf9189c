//! The wasm heap is claimed whole, so its size would hide a slow leak. Here the bytes are counted.

use pinbloom_testkit::site::SITE;

use crate::journey::Player;

fn play_the_campaign(player: &mut Player) {
    for board in &SITE.lineup.boards {
        player.follow(&format!("#/level/{}", board.id));
        player.reads(&board.title);
        player.solve();
        player.markup();
    }
    player.effects = Vec::new();
}

#[test]
fn playing_every_board_again_leaves_no_more_memory_in_use() {
    let mut player = Player::open("");
    // The first round fetches every file, and the second is the first to end on a board that was already solved.
    for _ in 0..2 {
        play_the_campaign(&mut player);
    }
    let round = allocation_counter::measure(|| play_the_campaign(&mut player));
    assert!(round.bytes_total > 1_000_000, "the round was counted: {round:?}");
    assert!(round.bytes_current < SITE.lineup.boards.len() as i64, "under a byte a board is kept: {round:?}");
}
