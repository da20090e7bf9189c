//! The files that a folder on the command line stands for.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// A path that could not be read, and why.
pub type Unreadable = (PathBuf, String);

/// The wanted files at any depth, in order of path, through symbolic links and without hidden ones.
pub fn files_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<Result<PathBuf, Unreadable>> {
    // macOS leaves a hidden `._name.json` beside each file on a shared drive.
    let is_hidden =
        |path: &Path| path != folder && path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let found = walk.into_iter().filter_entry(|entry| !is_hidden(entry.path())).filter_map(|entry| match entry {
        Ok(entry) => (entry.file_type().is_file() && is_wanted(entry.path())).then(|| Ok(entry.into_path())),
        Err(error) => {
            // A loop is no I/O error, and leads only to what is being read already.
            let (path, cause) = (error.path().unwrap_or(folder), error.io_error()?);
            let may_be_folder = path.is_dir() || path.extension().is_none();
            let matters = !is_hidden(path) && (may_be_folder || is_wanted(path));
            matters.then(|| Err((path.to_owned(), format!("cannot read it: {cause}"))))
        }
    });
    found.collect()
}
