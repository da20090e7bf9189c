//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{Failure, Outcome};

/// Writes a file, making its folder if need be. After a failure the old file is as it was.
pub fn save(path: &Path, contents: impl AsRef<[u8]>) -> Outcome {
    replace(path, contents.as_ref()).map_err(|error| Failure::in_file(path, format_args!("cannot write it: {error}")))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let permissions = match fs::metadata(path) {
        // A rename would put a plain file in the place of a device or pipe.
        Ok(old) if !old.is_file() => return fs::write(path, contents),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Ok(old) => Some(old.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = behind_links(path);
    let folder = target.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // A temporary file's own default would let only its owner read the result.
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    permissions.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
    new.as_file_mut().write_all(contents)?;
    new.as_file().sync_all()?;
    new.persist(&target)?;
    Ok(())
}

/// Where a symbolic link leads, even to a file that is not there yet, so that the link itself survives.
fn behind_links(path: &Path) -> PathBuf {
    fs::read_link(path).map_or_else(|_| path.to_owned(), |target| behind_links(&path.with_file_name(target)))
}
