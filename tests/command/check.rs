//! `check`, `solve` and `certify`.

use pinbloom::{Board, Status};
use serde_json::{Value, json};

use crate::common::{assert_says, boards, sample};
use crate::desk::Desk;

#[test]
fn check_names_the_file_place_and_cause_and_goes_on() {
    let desk = Desk::new();
    desk.edit("seedling.json", "\"x\": 106, \"y\": 216", "\"x\": 130, \"y\": 216");
    let run = desk.run("check seedling.json unsolvable.json canopy.json", 1);
    assert_says(&run.stderr, "seedling.json: error: pin 2 is half under brace 2");
    assert_says(&run.stderr, "unsolvable.json: error: the board is unsolvable");
    assert_eq!(run.stdout, "canopy.json: ok (21 pins, solvable, no certificate)\n");
}

#[test]
fn warnings_do_not_fail_the_check() {
    let desk = Desk::new();
    let mut file = boards::monster().file().clone();
    file.pins.iter_mut().for_each(|pin| pin.color = pinbloom::Color::Mint);
    desk.write("hidden.json", file.to_json());
    desk.edit("hidden.json", "\"flower\"", "\"flowr\", \"teir\": 1");
    let run = desk.run("check --quiet hidden.json", 0);
    assert_eq!(run.stdout, "");
    assert_says(&run.stderr, "hidden.json: warning: the level: unknown key \"teir\"; did you mean \"tier\"?");
    assert_says(&run.stderr, "hidden.json: warning: brace 1 is hidden exactly behind brace 17");
    assert_says(&run.stderr, "\"flowr\" has no art, so the board is drawn plain; did you mean \"flower\"?");
}

#[test]
fn a_stale_certificate_fails_until_it_is_renewed() {
    let desk = Desk::new();
    desk.run("certify canopy.json --out levels/a.json", 0);
    assert_eq!(desk.read("levels/a.json"), desk.run("certify canopy.json", 0).stdout);
    assert_says(desk.run("check levels", 0).stdout, "21 pins, certified");
    assert_says(desk.run("certify --write levels", 0).stdout, "already certified");

    desk.edit("levels/a.json", "\"hash\":\"", "\"hash\":\"0");
    assert_says(desk.run("check levels", 1).stderr, "hash does not match");
    desk.run("certify --write levels", 0);
    desk.run("check levels", 0);
}

#[test]
fn certify_leaves_an_unsolvable_file_alone() {
    let desk = Desk::new();
    let before = desk.read("unsolvable.json");
    assert_says(desk.run("certify --write unsolvable.json", 1).stderr, "unsolvable");
    assert_eq!(desk.read("unsolvable.json"), before);
    assert_says(desk.run("certify canopy.json seedling.json", 1).stderr, "add --write");
}

#[test]
fn solve_prints_one_object_a_file() {
    let desk = Desk::new();
    let run = desk.run("solve --json canopy.json unsolvable.json", 0);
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

    desk.write("broken.json", "{");
    assert_eq!(desk.run("solve --json broken.json canopy.json", 1).stdout.lines().count(), 1);
}

fn desk_with_undecidable_board() -> Desk {
    let desk = Desk::new();
    desk.write("monster.json", boards::undecidable().file().to_json());
    desk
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
