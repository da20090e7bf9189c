mod finish;
mod one_tap;
mod play;
mod teaching;
mod thought;

use pinbloom_core::level::link;
use pinbloom_testkit::sample;

use crate::journey::Player;

fn on_sample(name: &str) -> Player {
    Player::open(&link::write("", &sample(name), &[]))
}

fn with_setting(name: &str, link: &str) -> Player {
    let mut player = Player::open("");
    player.press(&["Settings", name]);
    player.follow(link);
    player
}
