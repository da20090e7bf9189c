//! A scratch folder to run the command in.

use std::path::PathBuf;
use std::process::Command;

use pinbloom_testkit::fixture;
use tempfile::TempDir;

pub struct Sandbox(TempDir);

pub struct Run {
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    /// It starts with `canopy.json`, `seedling.json` and `unsolvable.json`.
    pub fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        for name in ["canopy.json", "seedling.json", "unsolvable.json"] {
            sandbox.write(name, fixture(&format!("boards/{name}")));
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert!(text.contains(from), "{from}");
        self.write(name, text.replacen(from, to, 1));
    }

    /// The names that `--help` lists.
    pub fn subcommands(&self) -> Vec<String> {
        let help = self.run("--help", 0).stdout;
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.split_whitespace().next());
        names.filter(|name| *name != "help").map(str::to_owned).collect()
    }

    /// The command with these space-separated arguments.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pinbloom"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    /// Runs the command, which must exit with `code`.
    #[track_caller]
    pub fn run(&self, arguments: &str, code: i32) -> Run {
        let output = self.command(arguments).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "pinbloom {arguments}\n{stdout}{stderr}");
        Run { stdout, stderr }
    }
}
