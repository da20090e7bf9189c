//! `check`, `solve` and `certify`.

use pinbloom_core::level::Board;
use pinbloom_core::rules::Status;
use pinbloom_testkit::{assert_says, boards, sample};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

#[test]
fn check_names_the_file_place_and_cause_and_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.edit("seedling.json", "\"x\": 106, \"y\": 216", "\"x\": 130, \"y\": 216");
    let run = sandbox.run("check seedling.json unsolvable.json canopy.json", 1);
    assert_says(&run.stderr, "seedling.json: error: pin 2 is half under brace 2");
    assert_says(&run.stderr, "unsolvable.json: error: the board is unsolvable");
    assert_eq!(run.stdout, "canopy.json: ok (21 pins, solvable, no certificate)\n");
}

#[test]
fn warnings_do_not_fail_the_check() {
    let sandbox = Sandbox::new();
    let mut file = boards::monster().file().clone();
    file.pins.iter_mut().for_each(|pin| pin.color = pinbloom_core::rules::Color::Mint);
    sandbox.write("hidden.json", file.to_json());
    sandbox.edit("hidden.json", "\"flower\"", "\"flowr\", \"teir\": 1");
    let run = sandbox.run("check --quiet hidden.json", 0);
    assert_eq!(run.stdout, "");
    assert_says(&run.stderr, "hidden.json: warning: the level: unknown key \"teir\"; did you mean \"tier\"?");
    assert_says(&run.stderr, "hidden.json: warning: brace 1 is hidden exactly behind brace 17");
    assert_says(&run.stderr, "\"flowr\" has no art, so the board is drawn plain; did you mean \"flower\"?");
}

#[test]
fn a_stale_certificate_fails_until_it_is_renewed() {
    let sandbox = Sandbox::new();
    sandbox.run("certify canopy.json --out levels/a.json", 0);
    assert_eq!(sandbox.read("levels/a.json"), sandbox.run("certify canopy.json", 0).stdout);
    assert_says(sandbox.run("check levels", 0).stdout, "21 pins, certified");
    assert_says(sandbox.run("certify --write levels", 0).stdout, "already certified");

    sandbox.edit("levels/a.json", "\"hash\":\"", "\"hash\":\"0");
    assert_says(sandbox.run("check levels", 1).stderr, "hash does not match");
    sandbox.run("certify --write levels", 0);
    sandbox.run("check levels", 0);
}

#[test]
fn certify_leaves_an_unsolvable_file_alone() {
    let sandbox = Sandbox::new();
    let before = sandbox.read("unsolvable.json");
    assert_says(sandbox.run("certify --write unsolvable.json", 1).stderr, "unsolvable");
    assert_eq!(sandbox.read("unsolvable.json"), before);
    assert_says(sandbox.run("certify canopy.json seedling.json", 1).stderr, "add --write");
}

#[test]
fn solve_prints_one_object_a_file() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("solve --json canopy.json unsolvable.json", 0);
    let answers: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let [won, lost] = answers.as_slice() else { panic!("{}", run.stdout) };
    let micros = lost["micros"].as_u64().unwrap();
    assert_eq!(lost, &json!({ "file": "unsolvable.json", "solvable": false, "solution": null, "micros": micros }));
    assert_eq!((&won["file"], &won["solvable"]), (&json!("canopy.json"), &json!(true)));
    let mut board = Board::new(sample("canopy"));
    for pin in serde_json::from_value::<Vec<u16>>(won["solution"].clone()).unwrap() {
        board.apply(pin).unwrap();
    }
    assert_eq!(board.snapshot().status, Status::Solved);

    sandbox.write("broken.json", "{");
    assert_eq!(sandbox.run("solve --json broken.json canopy.json", 1).stdout.lines().count(), 1);
}

fn desk_with_undecidable_board() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("monster.json", boards::undecidable().file().to_json());
    sandbox
}

#[test]
fn past_the_budget_solve_answers_null() {
    assert_says(
        desk_with_undecidable_board().run("solve --json monster.json", 0).stdout,
        r#""solvable":null,"solution":null"#,
    );
}

#[test]
fn past_the_budget_check_fails() {
    assert_says(desk_with_undecidable_board().run("check monster.json", 1).stderr, "monster.json: error: undecided");
}
