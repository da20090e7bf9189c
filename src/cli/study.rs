use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pinbloom_core::level::lenient::{nearest, suggestion};
use pinbloom_core::level::{Level, is_name, link};
use pinbloom_playtest::study::{self, FIRST_SESSION_BOARDS, MAX_STUDY_BYTES, Study};

use super::link::Sending;
use super::{Failure, Outcome, bundled, input, output};

const EXAMPLES: &str = "\
Examples:
  pinbloom study taps.json --base https://example.org/play/
  pinbloom study taps.json --out taps.txt";

/// Check a study file and print a link that carries it whole, with any boards of its own
///
/// A board is a bundled board's id, a board's link, or a level file's path from the study file's folder.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The study file; - is standard input
    file: PathBuf,
    #[command(flatten)]
    sending: Sending,
}

/// Finds the boards that a study names.
struct Finder<'a> {
    file: &'a Path,
    bundled: Vec<Level>,
    /// Every file that was read.
    inputs: Vec<PathBuf>,
}

impl Finder<'_> {
    /// The board, and how a link names it.
    fn find(&mut self, entry: &str) -> Outcome<(String, Level)> {
        let (id, fail) = (entry.trim().to_ascii_lowercase(), |cause: String| Failure::in_file(self.file, cause));
        if let Some(level) = self.bundled.iter().find(|level| level.file().id == id) {
            return Ok((id, level.clone()));
        }
        let path = self.file.with_file_name(entry.trim().replace('\\', "/"));
        let level = if input::file_of(&path).is_file() {
            let level = input::load(&path)?.level;
            level.certify().map_err(|error| Failure::in_file(&path, error))?;
            self.inputs.push(input::file_of(&path));
            level
        } else if link::tidy(entry).starts_with("board/") {
            link::read_proven(entry).map_err(|error| fail(format!("a board's link will not open. {error}")))?.level
        } else if is_name(&id) {
            let meant = nearest(&id, self.bundled.iter().map(|level| level.file().id.as_str()));
            return Err(fail(format!("the game has no board named \"{id}\"{}", suggestion(meant))));
        } else {
            return Err(fail(format!("the board \"{entry}\" is no bundled id, no link and no file beside the study")));
        };
        Ok((link::write("", &level, &[]), level))
    }
}

pub fn run(Args { file, sending }: Args) -> Outcome {
    let fail = |cause: String| Failure::in_file(&file, cause);
    let bytes =
        input::read_at_most(&file, MAX_STUDY_BYTES).map_err(|error| fail(format!("cannot read it: {error}")))?;
    let mut study = study::file::read(&bytes, &file.file_name().unwrap_or_default().to_string_lossy()).map_err(fail)?;
    let mut finder = Finder { file: &file, bundled: bundled::levels(), inputs: vec![file.clone()] };
    if study.boards.is_empty()
        && study.positions.is_empty()
        && study.plans().iter().any(|plan| plan.boards == study.boards_played())
    {
        study.boards = finder.bundled.iter().take(FIRST_SESSION_BOARDS).map(|level| level.file().id.clone()).collect();
        output::note(format_args!("The study names no boards, so the link has {}.", study.boards.join(", ")));
    }
    let mut found = BTreeMap::new();
    for entry in [study.every_board(), study.boards.clone()].concat() {
        if !found.contains_key(&entry) {
            found.insert(entry.clone(), finder.find(&entry)?);
        }
    }
    check_positions(&study, &found).map_err(fail)?;
    for entry in study.entries_mut() {
        found.get(entry).into_iter().for_each(|(name, _)| entry.clone_from(name));
    }
    let link = study::link::whole(sending.base(), &study).map_err(fail)?;
    sending.send(&link, &file, &finder.inputs)
}

fn check_positions(study: &Study, found: &BTreeMap<String, (String, Level)>) -> Result<(), String> {
    let boards = study.boards_played();
    let misfit =
        study.positions.iter().position(|position| position.on(&found[&boards[position.board - 1]].1).is_none());
    misfit.map_or(Ok(()), |place| Err(format!("position {} cannot be reached on its board", place + 1)))
}
