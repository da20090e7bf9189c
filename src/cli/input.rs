//! Reading the level files and folders named on the command line. `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pinbloom_core::level::{Fault, Level, MAX_FILE_BYTES, lenient};

use super::{Failure, Outcome, folder};

/// A valid level, with what the reader noticed on the way.
pub struct Loaded {
    pub path: PathBuf,
    pub level: Level,
    pub warnings: Vec<Fault>,
}

impl AsRef<Path> for Loaded {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

/// Reads one level, in any form that people save.
pub fn load(path: &Path) -> Outcome<Loaded> {
    let bytes = read(path)?;
    let (level, warnings) = lenient::load(&bytes).map_err(|error| Failure::invalid(path, &error))?;
    Ok(Loaded { path: path.to_owned(), level, warnings })
}

/// Runs `work` on every level in these files and folders. One that fails is reported at once, and
/// fails the whole only after the rest have had their turn.
pub fn each(paths: &[PathBuf], mut work: impl FnMut(Loaded) -> Outcome) -> Outcome {
    let mut outcome = Ok(());
    for file in paths.iter().flat_map(|path| files_in(path)) {
        if let Err(failure) = file.and_then(|file| load(&file)).and_then(&mut work) {
            failure.report();
            outcome = Err(Failure::reported());
        }
    }
    outcome
}

/// Every level in these files and folders, or every fault among them.
pub fn load_all(paths: &[PathBuf]) -> Outcome<Vec<Loaded>> {
    let mut levels = Vec::new();
    each(paths, |loaded| {
        levels.push(loaded);
        Ok(())
    })?;
    Ok(levels)
}

/// Whether a file lies in a folder of boards that have left the campaign.
pub fn is_retired(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("retired"))
}

/// A file itself, or the `.json` files at any depth of a folder, in play order.
fn files_in(path: &Path) -> Vec<Outcome<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_level = |file: &Path| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let found = folder::files_in(path, is_level).into_iter();
    let mut files: Vec<_> = found.map(|file| file.map_err(|(path, cause)| Failure::in_file(&path, cause))).collect();
    if files.is_empty() {
        files.push(Err(Failure::in_file(path, "the folder holds no .json files")));
    }
    files
}

fn read(path: &Path) -> Outcome<Vec<u8>> {
    if path.is_dir() {
        return Err(Failure::in_file(path, "this is a folder; name one level file"));
    }
    read_at_most(path, MAX_FILE_BYTES).map_err(|error| Failure::in_file(path, format_args!("cannot read it: {error}")))
}

/// Stops one byte past the limit, so that a huge or endless file is refused at once.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
