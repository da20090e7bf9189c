//! `link --set` and `study`.

use pinbloom_core::level::link;
use pinbloom_core::level::set::BoardSet;
use pinbloom_playtest::study::link::{Target, read};
use pinbloom_testkit::{assert_says, repository, sample};

use crate::sandbox::Sandbox;

#[test]
fn a_set_keeps_the_order_given_and_refuses_a_board_that_cannot_be_played() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("link --set seedling.json canopy.json --title Two --base https://example.org/#old", 0);
    assert!(run.stdout.starts_with("https://example.org/#/set/") && run.stderr.is_empty());
    assert_eq!(
        BoardSet::read(&run.stdout),
        Ok(BoardSet { title: "Two".into(), levels: ["seedling", "canopy"].map(sample).into() })
    );
    let refused = sandbox.run("link --set seedling.json unsolvable.json", 1);
    assert!(refused.stdout.is_empty() && refused.stderr.starts_with("unsolvable.json: error"));
    assert_says(sandbox.run(&format!("link --set {}", "canopy.json ".repeat(21)), 1).stderr, "the limit is 20");
    assert_says(sandbox.run("link seedling.json canopy.json", 2).stderr, "--set");
}

#[test]
fn a_long_link_names_who_would_cut_it_and_can_be_a_file() {
    let sandbox = Sandbox::new();
    let run =
        sandbox.run(&format!("link --set {} --out set.txt", repository("levels/2-sunlit-clockhouse").display()), 0);
    assert_says(run.stderr, "Discord");
    assert_eq!(BoardSet::read(&sandbox.read("set.txt")).unwrap().levels.len(), 20);
}

#[test]
fn a_study_carries_level_files_from_its_own_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("week/drafts/fern.json", sandbox.read("canopy.json"));
    sandbox.write(
        "week/My Taps.json",
        r#"{"boards": ["Flower-1", "drafts/fern.json"], "arms": [{"name": "a"}, {"name": "b", "boards": ["drafts\\fern.json"]}],
            "questions": [{"id": "a", "text": "A?", "after": "drafts/fern.json"}, {"id": "b", "text": "B?", "after": "sample-canopy"}]}"#,
    );
    let output = sandbox.command("study --base https://example.org/").arg("week/My Taps.json").output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.starts_with("https://example.org/#/study/my-taps/"), "{text}");
    let (Ok(Target::Whole(study)), fern) = (read(&text), link::write("", &sample("canopy"), &[])) else {
        panic!("{text}")
    };
    assert_eq!(
        study.plans().into_iter().map(|plan| plan.boards).collect::<Vec<_>>(),
        [vec!["flower-1".into(), fern.clone()], vec![fern.clone()]]
    );
    assert!(study.questions.iter().all(|question| question.follows(&fern)));
}

#[test]
fn a_faulty_study_gives_its_cause_and_no_link() {
    let sandbox = Sandbox::new();
    for (study, cause) in [
        (r#"{"boards": ["flowr-1"]}"#, "no board named \"flowr-1\"; did you mean \"flower-1\"?"),
        (r#"{"boards": ["gone.json"]}"#, "no file beside the study"),
        (r#"{"boards": ["unsolvable.json"]}"#, "unsolvable.json: error"),
        (r##"{"boards": ["#/board/AQhm"]}"##, "cut short"),
        (r#"{"arms": [{"name": "a", "boards": []}]}"#, "has no boards"),
        (r#"{"questions": [{"id": "a", "text": "A?"}, {"id": "a", "text": "B?"}]}"#, "used twice"),
        (r#"{"questions": [{"id": "a", "text": "A?", "after": "moth-5"}]}"#, "none of the study's boards"),
        (r#"{"boards": ["flower-1"], "positions": [{"board": 1, "pin": 99}]}"#, "position 1 cannot be reached"),
    ] {
        sandbox.write("study.json", study);
        let run = sandbox.run("study study.json", 1);
        assert!(run.stdout.is_empty());
        assert_says(run.stderr, cause);
    }
}
