//! No subcommand loses a file, or writes one that is not what its name says.

use std::fs::{self, File};

use pinbloom_testkit::{assert_says, fixture};

use crate::sandbox::Sandbox;

const FORGE: &str = "forge --automaton moth --tier seedling";
/// Every subcommand with `--out`: its arguments, the file among them, and the ending of what it writes.
const WRITERS: [(&str, Option<&str>, &str); 14] = [
    ("certify seedling.json", Some("seedling.json"), "json"),
    ("curve seedling.json", Some("seedling.json"), "svg"),
    ("forge --force --tier canopy --recolour canopy.json", Some("canopy.json"), "json"),
    ("forge --force --automaton moth --tier seedling", None, "json"),
    ("import --force --tier seedling bar.svg", Some("bar.svg"), "json"),
    ("traces seedling.json", Some("seedling.json"), "jsonl"),
    ("link seedling.json", Some("seedling.json"), "txt"),
    ("link --set canopy.json seedling.json", Some("seedling.json"), "txt"),
    ("study study.json", Some("seedling.json"), "txt"),
    ("render canopy.json seedling.json", Some("seedling.json"), "svg"),
    ("report events.csv", Some("events.csv"), "html"),
    ("report --csv events.csv", Some("events.csv"), "csv"),
    ("report --events events.csv", Some("events.csv"), "csv"),
    ("schema", None, "json"),
];

fn with_events() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("events.csv", fixture("formats/events-1.csv"));
    sandbox.write("bar.svg", r#"<svg viewBox="0 0 9 9"><rect width="8" height="3"/></svg>"#);
    sandbox.write("study.json", r#"{"boards": ["seedling.json"]}"#);
    sandbox
}

#[test]
fn every_subcommand_with_out_is_tested_here() {
    let sandbox = Sandbox::new();
    for name in sandbox.subcommands() {
        let is_listed = WRITERS.iter().any(|(arguments, ..)| arguments.starts_with(&name));
        assert_eq!(is_listed, sandbox.run(&format!("{name} --help"), 0).stdout.contains("-o, --out"), "{name}");
    }
}

#[test]
fn an_input_is_never_written_over_under_any_name() {
    for (arguments, input, ending) in WRITERS {
        let Some(input) = input else { continue };
        let (sandbox, alias) = (with_events(), format!("alias.{ending}"));
        let before = sandbox.read(input);
        fs::hard_link(sandbox.path(input), sandbox.path(&alias)).unwrap();
        for out in [input, &format!("./{input}"), &alias] {
            assert_says(sandbox.run(&format!("{arguments} --out {out}"), 1).stderr, "would write over");
        }
        let mut piped = sandbox.command(&format!("{} --out {alias}", arguments.replace(input, "-")));
        let output = piped.stdin(File::open(sandbox.path(input)).unwrap()).output().unwrap();
        assert_says(String::from_utf8_lossy(&output.stderr), "would write over");
        assert_eq!([sandbox.read(input), sandbox.read(&alias)], [&*before; 2], "{arguments}");
    }
    for name in ["render", "curve"] {
        assert_says(Sandbox::new().run(&format!("{name} . --out canopy.json"), 1).stderr, "would write over");
    }
}

#[test]
fn in_a_folder_of_results_a_report_replaces_only_an_earlier_report() {
    let sandbox = Sandbox::new();
    let results = fixture("formats/results-1.txt");
    sandbox.write("in/tester.txt", &results);
    for arguments in ["--out in/page.html", "--out in/figures.csv", "--events --out in/events.csv"] {
        (0..2).for_each(|_| drop(sandbox.run(&format!("report in {arguments}"), 0)));
    }
    sandbox.write("in/damaged.txt", &results[..500]);
    sandbox.write("in/notes.html", "<!DOCTYPE html><p>Notes");
    sandbox.write("in/only-copy.csv", fixture("formats/events-1.csv").replace("3c6ef372", "00000000"));
    for name in ["in/tester.txt", "in/damaged.txt", "in/notes.html", "in/only-copy.csv"] {
        let before = sandbox.read(name);
        assert_says(sandbox.run(&format!("report in --out {name}"), 1).stderr, "would write over");
        assert_eq!(sandbox.read(name), before);
    }
}

#[test]
fn a_dash_is_standard_output() {
    let sandbox = with_events();
    for (arguments, ..) in WRITERS {
        assert_eq!(sandbox.run(&format!("{arguments} --out -"), 0).stdout, sandbox.run(arguments, 0).stdout);
    }
    assert_says(sandbox.run(&format!("{FORGE} --count 2 --out -"), 1).stderr, "must name a folder");
    assert!(!sandbox.path("-").exists());
}

#[test]
fn a_name_never_promises_another_format() {
    let sandbox = with_events();
    for (arguments, _, ending) in WRITERS {
        for wrong in ["a.png", "a.PDF", "a.xlsx", if ending == "json" { "a.svg" } else { "a.json" }] {
            assert_says(sandbox.run(&format!("{arguments} --out {wrong}"), 1).stderr, &format!("name in .{ending}"));
            assert!(!sandbox.path(wrong).exists());
        }
        let printed = sandbox.run(arguments, 0).stdout;
        for right in [&format!("b.{ending}"), "b.txt", "b"] {
            sandbox.run(&format!("{arguments} --out {right}"), 0);
            assert_eq!(sandbox.read(right).trim_start_matches('\u{feff}').trim_end(), printed.trim_end());
        }
    }
}

#[test]
fn a_csv_file_has_a_byte_order_mark_and_a_pipe_has_none() {
    let sandbox = with_events();
    for arguments in ["report --csv events.csv", "report --events events.csv"] {
        let piped = sandbox.run(arguments, 0).stdout;
        sandbox.run(&format!("{arguments} --out named.csv"), 0);
        sandbox.command(arguments).stdout(File::create(sandbox.path("redirected.csv")).unwrap()).status().unwrap();
        assert_eq!(["named.csv", "redirected.csv"].map(|name| sandbox.read(name)), [&*format!("\u{feff}{piped}"); 2]);
        assert!(piped.starts_with(char::is_alphabetic));
    }
}

#[test]
fn forge_keeps_an_edited_draft_unless_forced() {
    let (sandbox, draft) = (Sandbox::new(), "drafts/moth-seedling-1.json");
    let batch = format!("{FORGE} --count 2 --out drafts");
    sandbox.run(&batch, 0);
    assert!(!sandbox.run(&batch, 0).stderr.contains("warning"));
    let forged = sandbox.read(draft);
    for (arguments, code, says) in [
        (batch, 0, "wrote 1 of 2"),
        (format!("{FORGE} --out drafts"), 0, "moth-seedling-1.json: warning: kept"),
        (format!("{FORGE} --out {draft}"), 1, "--force replaces it"),
    ] {
        for edited in [forged.replace("moth-seedling-1", "mine"), format!("{forged}a note")] {
            sandbox.write(draft, &edited);
            assert_says(sandbox.run(&arguments, code).stderr, says);
            assert_eq!(sandbox.read(draft), edited);
        }
        sandbox.run(&format!("{arguments} --force"), 0);
        assert_eq!(sandbox.read(draft), forged);
    }
}

#[test]
fn one_file_can_take_one_forged_board_after_another() {
    let sandbox = Sandbox::new();
    for (automaton, seed) in [("moth", 1), ("moth", 2), ("flower", 3)] {
        sandbox.run(&format!("forge --automaton {automaton} --tier seedling --seed {seed} --out try.json"), 0);
        assert_says(sandbox.read("try.json"), &format!("{automaton}-seedling-{seed}"));
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    let sandbox = Sandbox::new();
    let (before, mut permissions) =
        (sandbox.read("canopy.json"), fs::metadata(sandbox.path("canopy.json")).unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("canopy.json"), permissions).unwrap();
    assert_says(sandbox.run("certify --write canopy.json", 1).stderr, "read-only");
    assert_eq!(sandbox.read("canopy.json"), before);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn a_full_disk_leaves_every_file_as_it_was() {
        let to_old_file = WRITERS.map(|(arguments, ..)| format!("{arguments} --out old"));
        let others = ["certify --write canopy.json".to_owned(), format!("{FORGE} --count 1 --out .")];
        for arguments in to_old_file.into_iter().chain(others) {
            let sandbox = with_events();
            sandbox.write("old", "kept");
            let contents = || {
                let paths = fs::read_dir(sandbox.path("")).unwrap().map(|entry| entry.unwrap().path());
                paths.map(|path| (fs::read(&path).unwrap(), path)).collect::<std::collections::BTreeSet<_>>()
            };
            let before = contents();
            // With no room allowed for a file, each write fails as it would on a full disk.
            let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {arguments}");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_pinbloom")]).current_dir(sandbox.path(""));
            let output = shell.output().unwrap();
            assert_says(String::from_utf8_lossy(&output.stderr), "cannot write it");
            assert!(output.status.code() == Some(1) && contents() == before, "{arguments}");
        }
    }

    #[test]
    fn a_write_keeps_links_and_permissions() {
        let sandbox = Sandbox::new();
        let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
        fs::set_permissions(sandbox.path("canopy.json"), fs::Permissions::from_mode(0o640)).unwrap();
        symlink("canopy.json", sandbox.path("link.json")).unwrap();
        symlink("new.svg", sandbox.path("link.svg")).unwrap();
        sandbox.run("certify --write link.json", 0);
        sandbox.run("render link.json --out link.svg", 0);
        assert_says(sandbox.run("check canopy.json", 0).stdout, "pins, certified");
        assert!(sandbox.path("link.json").is_symlink() && sandbox.path("link.svg").is_symlink());
        assert_eq!([mode("canopy.json"), mode("new.svg")], [0o640, mode("seedling.json")]);
    }

    #[test]
    fn a_named_pipe_is_written_to_and_not_replaced() {
        let sandbox = Sandbox::new();
        assert!(Command::new("mkfifo").arg(sandbox.path("pipe")).status().unwrap().success());
        let path = sandbox.path("pipe");
        let reader = std::thread::spawn(|| fs::read_to_string(path).unwrap());
        sandbox.run("link seedling.json --out pipe", 0);
        assert!(!sandbox.path("pipe").is_file());
        assert!(reader.join().unwrap().starts_with("#/board/"));
    }

    #[test]
    fn a_linked_folder_is_read_and_a_broken_link_is_named() {
        let sandbox = Sandbox::new();
        sandbox.write("elsewhere/a.json", sandbox.read("seedling.json"));
        sandbox.write("elsewhere/a.txt", fixture("formats/results-1.txt"));
        fs::create_dir(sandbox.path("top")).unwrap();
        for (name, target) in [("linked", "../elsewhere"), ("loop", "."), (".#lock.json", "gone"), ("a.md", "gone")] {
            symlink(target, sandbox.path("top").join(name)).unwrap();
        }
        assert_eq!(sandbox.run("check top", 0).stdout.split(':').next(), Some("top/linked/a.json"));
        assert_eq!(sandbox.run("solve top", 0).stdout.lines().count(), 1);
        assert_says(sandbox.run("report top", 0).stdout, "1 tester and 22 events from 1 file.");
        symlink("gone", sandbox.path("top/chapter")).unwrap();
        assert_says(sandbox.run("check top", 1).stderr, "top/chapter: error: cannot read it");
        assert_says(sandbox.run("report top", 0).stderr, "top/chapter: warning: skipped: cannot read it");
    }
}
