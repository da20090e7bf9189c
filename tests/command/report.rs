//! `report`.

use std::process::Command;

use pinbloom_testkit::{assert_says, fixture};

#[test]
fn the_command_skips_a_damaged_file_and_fails_only_with_nothing_to_report() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("good.txt"), fixture("formats/results-1.txt")).unwrap();
    std::fs::write(folder.path().join("bad.txt"), [0xff, 0, 1]).unwrap();
    let run = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pinbloom"));
        let output = command.current_dir(folder.path()).arg("report").args(arguments).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (status, page, warnings) = run(&["."]);
    assert!(status == Some(0) && page.starts_with("<!DOCTYPE html>") && page.contains("bad.txt"));
    assert_says(warnings, "bad.txt: warning: skipped");
    assert_eq!(run(&["good.txt", "--out", "figures.csv"]).0, Some(0));
    assert!(std::fs::read_to_string(folder.path().join("figures.csv")).unwrap().starts_with("\u{feff}source,study,"));
    assert_eq!([run(&["bad.txt", "gone.txt"]).0, run(&[]).0], [Some(1), Some(2)]);
}
