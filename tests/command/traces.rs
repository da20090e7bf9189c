use std::collections::BTreeSet;

use pinbloom::Board;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// Replays a line, and names what its games met.
fn met(line: &str) -> BTreeSet<String> {
    let (trace, mut met): (Value, _) = (serde_json::from_str(line).unwrap(), BTreeSet::new());
    for game in trace["games"].as_array().unwrap() {
        let mut board = Board::from_json(&trace["level"].to_string()).unwrap();
        assert_eq!((&trace["format"], &trace["start"]), (&json!(1), &json!(board.snapshot())));
        for step in game.as_array().unwrap() {
            let refused = match step["do"].as_str().unwrap() {
                "apply" => board.apply(step["pin"].as_u64().unwrap() as u16).err().map(|refusal| refusal.code()),
                "undo" => (board.undo(), None).1,
                _ => (board.restart(), None).1,
            };
            assert_eq!((&step["refused"], &step["snapshot"]), (&json!(refused), &json!(board.snapshot())));
            met.extend(
                [&step["do"], &step["refused"], &step["snapshot"]["status"]]
                    .into_iter()
                    .filter_map(|word| word.as_str().map(String::from)),
            );
        }
    }
    met
}

#[test]
fn a_single_game_meets_all_that_its_board_allows() {
    let sandbox = Sandbox::new();
    let all = ["apply", "covered", "jammed", "no-such-pin", "playing", "restart", "solved", "tray-full", "undo"];
    for seed in 0..8 {
        let traces =
            sandbox.run(&format!("traces canopy.json seedling.json unsolvable.json --games 1 --seed {seed}"), 0).stdout;
        let missing = |line| all.into_iter().filter(|word| !met(line).contains(*word)).collect();
        assert_eq!(
            traces.lines().map(missing).collect::<Vec<Vec<_>>>(),
            [vec![], vec!["jammed", "tray-full"], vec!["solved"]]
        );
    }
}

#[test]
fn a_seed_gives_the_same_games_and_another_gives_others() {
    let sandbox = Sandbox::new();
    let traces = |seed| sandbox.run(&format!("traces canopy.json --games 7 --seed {seed}"), 0).stdout;
    sandbox.run("traces canopy.json --games 7 --seed 3 --out games.jsonl", 0);
    assert!(sandbox.read("games.jsonl") == traces(3) && traces(3) != traces(4));
    assert_eq!(serde_json::from_str::<Value>(&traces(3)).unwrap()["games"].as_array().unwrap().len(), 7);
    assert!(met(&traces(3)).contains("solved"));
}
