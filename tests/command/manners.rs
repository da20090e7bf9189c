//! What every subcommand owes a terminal, a pipe and a file system.

use std::fs::File;

use pinbloom_testkit::assert_says;

use crate::sandbox::Sandbox;

const READERS: [&str; 5] = ["check", "solve", "certify", "link", "render"];

#[test]
fn usage_errors_exit_2() {
    for arguments in ["", "check", "frobnicate", "solve --jsno canopy.json", "link canopy.json --moves x"] {
        Sandbox::new().run(arguments, 2);
    }
}

#[test]
fn every_help_page_has_examples() {
    let sandbox = Sandbox::new();
    assert_says(sandbox.run("--help", 0).stdout, "Examples:");
    let names = sandbox.subcommands();
    assert!(READERS.iter().all(|reader| names.iter().any(|name| name == reader)));
    for name in names {
        assert_says(sandbox.run(&format!("{name} --help"), 0).stdout, &format!("  pinbloom {name}"));
    }
}

#[test]
fn a_missing_file_or_an_empty_folder_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes.txt", "");
    for name in READERS {
        assert_says(sandbox.run(&format!("{name} missing.json"), 1).stderr, "missing.json: error: cannot read it");
        assert_says(sandbox.run(&format!("{name} empty"), 1).stderr, "folder");
    }
    assert_says(sandbox.run("render canopy.json --out empty", 1).stderr, "empty: error: cannot write it");
}

#[test]
fn of_several_bad_files_each_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("bad/a.json", "{");
    sandbox.write("bad/b.json", [0xff, 0, 1]);
    let takes_several = |name: &String| sandbox.run(&format!("{name} --help"), 0).stdout.contains("<FILE>...");
    let names: Vec<String> = sandbox.subcommands().into_iter().filter(takes_several).collect();
    assert!(names.len() >= 7);
    for name in names {
        for files in ["bad/a.json gone.json bad/b.json", "gone.json bad"] {
            let errors = sandbox.run(&format!("{name} {files}"), 1).stderr;
            ["a.json: ", "b.json: ", "gone.json: "].iter().for_each(|file| assert_says(&errors, file));
        }
    }
}

#[test]
fn a_folder_is_read_in_play_order_without_its_clutter() {
    let sandbox = Sandbox::new();
    for name in ["levels/2/a.json", "levels/1/b.JSON", "levels/1/a.json"] {
        sandbox.write(name, sandbox.read("seedling.json"));
    }
    sandbox.write("levels/1/._a.json", [0, 5, 22, 7]);
    sandbox.write("levels/README.md", "# Levels");
    let run = sandbox.run("check levels", 0);
    let files: Vec<String> =
        run.stdout.lines().map(|line| line.split(':').next().unwrap().replace('\\', "/")).collect();
    assert_eq!(files, ["levels/1/a.json", "levels/1/b.JSON", "levels/2/a.json"]);
}

#[test]
fn standard_input_is_a_file_and_may_be_utf_16() {
    let sandbox = Sandbox::new();
    sandbox
        .write("wide.json", sandbox.read("canopy.json").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    let output = sandbox.command("link -").stdin(File::open(sandbox.path("wide.json")).unwrap()).output().unwrap();
    assert_eq!(output.stdout, sandbox.run("link canopy.json", 0).stdout.as_bytes());
}

#[test]
fn a_huge_file_is_refused_unread() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path("huge.json")).unwrap().set_len(1 << 30).unwrap();
    assert_says(sandbox.run("check huge.json", 1).stderr, "the limit is 256 KiB");
}

#[test]
fn a_closed_pipe_leaves_the_exit_status_true() {
    let sandbox = Sandbox::new();
    let succeeding = READERS.map(|name| (format!("{name} canopy.json"), 0));
    for (arguments, code) in succeeding.into_iter().chain([("check canopy.json unsolvable.json".to_owned(), 1)]) {
        let (_, pipe) = std::io::pipe().unwrap();
        let status = sandbox.command(&arguments).stdout(pipe.try_clone().unwrap()).stderr(pipe).status().unwrap();
        assert_eq!(status.code(), Some(code), "{arguments}");
    }
}

#[test]
fn a_level_cannot_drive_the_terminal() {
    let sandbox = Sandbox::new();
    let escapes = r"\u001b[2J\u009b31m\u202e\u0007\nforged: ok";
    sandbox.edit("canopy.json", "Canopy sample\"", &format!("{escapes}\", \"{escapes}\": 0"));
    sandbox.edit("seedling.json", "sample-seedling", escapes);
    for name in READERS {
        for (file, code) in [("canopy.json", 0), ("seedling.json", 1)] {
            let run = sandbox.run(&format!("{name} {file}"), code);
            let printed = run.stdout + &run.stderr;
            assert!(
                !printed.contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']) && !printed.contains("\nforged"),
                "{name} {file}"
            );
        }
    }
    let certified: serde_json::Value = serde_json::from_str(&sandbox.run("certify canopy.json", 0).stdout).unwrap();
    assert_eq!(certified["title"], "\u{1b}[2J\u{9b}31m\u{202e}\u{7}\nforged: ok");
}
