//! Everything the command prints. Unlike `println!`, it survives a closed pipe and keeps
//! a level's text from driving the terminal.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::path::Path;

use pinbloom_core::level::LevelError;

/// What a subcommand returns. A failure exits with status 1.
pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a subcommand failed, one cause a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure(Vec<String>);

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self(vec![format!("error: {cause}")])
    }

    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self(vec![format!("{}: error: {cause}", path.display())])
    }

    /// With a line of explanation for each further line of the cause.
    pub fn explained(path: &Path, cause: &str) -> Self {
        let mut lines = cause.lines();
        let first = Self::in_file(path, lines.next().unwrap_or_default());
        Self(first.0.into_iter().chain(lines.map(|line| format!("{}: note: {line}", path.display()))).collect())
    }

    pub fn invalid(path: &Path, error: &LevelError) -> Self {
        Self(error.0.iter().flat_map(|fault| Self::in_file(path, fault).0).collect())
    }

    /// A failure whose causes are already on standard error.
    pub fn reported() -> Self {
        Self(Vec::new())
    }

    pub fn report(&self) {
        self.0.iter().for_each(note);
    }
}

/// Prints one line to standard output.
pub fn line(text: impl Display) -> Outcome {
    print(&(escaped(&text.to_string()) + "\n"))
}

/// Prints a table or document to standard output, keeping its line breaks.
pub fn text(text: &str) -> Outcome {
    print(&text.lines().map(|line| escaped(line) + "\n").collect::<String>())
}

/// Prints one line of progress, warning or error to standard error.
pub fn note(text: impl Display) {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(io::stderr(), "{}", escaped(&text.to_string()));
}

/// Notes something about a file that does not fail the command.
pub fn warn(path: &Path, warning: impl Display) {
    note(format_args!("{}: warning: {warning}", path.display()));
}

fn print(text: &str) -> Outcome {
    match io::stdout().write_all(text.as_bytes()) {
        // The work goes on without a reader, so that `pinbloom check | head` still exits truthfully.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::new(format_args!("cannot print: {error}")))
        }
        _ => Ok(()),
    }
}

/// Spells out control and text-direction characters as JSON does, so printed JSON keeps its meaning.
fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() && character != '\t'
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            let _ = write!(safe, "\\u{:04x}", u32::from(character));
        } else {
            safe.push(character);
        }
    }
    safe
}
