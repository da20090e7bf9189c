//! Rewrites each Starbloom level's move limit, star scores and recorded win from simulated games, and prints
//! a table of them. Run with `cargo run -p pinbloom-starbloom --example tune`.

use std::ops::Range;

use pinbloom_starbloom::game::simulation::Playout;
use pinbloom_starbloom::game::{Level, Status, simulation};
use pinbloom_starbloom::presentation::names;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/game/levels.json");
const TUNING_PLAYERS: Range<u32> = 0..1000;
/// Rates are reported from players that tuning never saw.
const MEASURING_PLAYERS: Range<u32> = 1000..2000;
const UNLIMITED_MOVES: u32 = 200;

fn percentile(mut values: Vec<u32>, percent: u32) -> u32 {
    values.sort_unstable();
    values[(values.len() - 1) * percent as usize / 100]
}

fn tune(design: &Level) -> Level {
    let unlimited = Level { moves: UNLIMITED_MOVES, ..design.clone() };
    let lengths = TUNING_PLAYERS.map(|player| simulation::play(&unlimited, player).swaps.len() as u32);
    let limited = Level { moves: percentile(lengths.collect(), design.target), ..design.clone() };

    let games = TUNING_PLAYERS.map(|player| simulation::play(&limited, player));
    let wins: Vec<Playout> = games.filter(|playout| playout.game.status() == Status::Won).collect();
    let score = |playout: &Playout| playout.game.tally().score;
    let stars = [35, 75].map(|percent| percentile(wins.iter().map(score).collect(), percent) / 100 * 100);
    let three_stars = wins.iter().find(|playout| score(playout) >= stars[1]).expect("a quarter of wins reach it");
    let swaps = three_stars.swaps.iter().map(|(from, to)| format!("{from}{to}").replace(',', ""));
    Level { stars, win: swaps.collect::<Vec<_>>().join(" "), ..limited.clone() }
}

fn describe(level: &Level) -> String {
    pinbloom_words::series(level.objectives.iter().map(|&objective| names::amount(objective, level.wanted(objective))))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let designs: Vec<Level> = serde_json::from_str(&std::fs::read_to_string(FILE)?)?;
    let mut lines = Vec::new();
    println!("| Level | Objectives | Colours | Moves | Target | Simulated wins |\n|---|---|--:|--:|--:|--:|");
    for level in designs.iter().map(tune) {
        let Level { number, colors, moves, target, .. } = &level;
        let (title, objectives) = (names::title(&level), describe(&level));
        let rate = simulation::win_rate(&level, MEASURING_PLAYERS);
        println!("| {number} {title} | {objectives} | {colors} | {moves} | {target}% | {rate}% |");
        lines.push(serde_json::to_string(&level)?);
    }
    Ok(std::fs::write(FILE, format!("[\n{}\n]\n", lines.join(",\n")))?)
}
