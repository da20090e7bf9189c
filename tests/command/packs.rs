use pinbloom_testkit::{assert_says, repository};

use crate::sandbox::Sandbox;

fn with_pack() -> (Sandbox, Vec<u8>) {
    let (sandbox, pack) = (Sandbox::new(), std::fs::read(repository("www/daily/00.bin")).unwrap());
    sandbox.write("daily/00.bin", &pack);
    (sandbox, pack)
}

#[test]
fn every_subcommand_that_reads_levels_reads_a_pack() {
    let (sandbox, pack) = with_pack();
    for command in ["check", "solve --json", "rate --json --games 5", "traces --games 1", "certify --write", "link"] {
        assert_eq!(sandbox.run(&format!("{command} daily/00.bin"), 0).stdout.lines().count(), 31, "{command}");
    }
    assert_says(sandbox.run("check daily", 0).stdout, "00.bin#31: ok");
    assert_says(sandbox.run("render daily", 0).stdout, "daily-31");
    sandbox.write("study.json", r#"{"boards": ["daily/00.bin#2"]}"#);
    for command in ["certify daily/00.bin#2", "curve daily/00.bin#2", "link --set daily/00.bin#2", "study study.json"] {
        sandbox.run(command, 0);
    }
    assert_says(sandbox.run("forge --recolour daily/00.bin#1 --tier seedling", 1).stderr, "colours alone");
    assert_eq!(std::fs::read(sandbox.path("daily/00.bin")).unwrap(), pack);
}

#[test]
fn a_pack_that_is_misused_or_damaged_is_explained_and_kept() {
    let (sandbox, pack) = with_pack();
    sandbox.write("cut.bin", &pack[..pack.len() - 9]);
    for (command, cause) in [
        ("check cut.bin", "damaged"),
        ("check daily/00.bin#32", "1 to 31"),
        ("certify daily/00.bin", "00.bin#1"),
        ("certify daily/00.bin#1 --out daily/00.bin", "input"),
        ("link daily/00.bin#1 --out daily/00.bin", "input"),
        ("forge --recolour daily/00.bin#1 --tier canopy --force --out daily/00.bin", "input"),
    ] {
        assert_says(sandbox.run(command, 1).stderr, cause);
    }
}
