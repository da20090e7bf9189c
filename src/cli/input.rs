//! Reading the level files, daily packs and folders named on the command line. `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pinbloom_core::level::{Fault, Level, MAX_FILE_BYTES, daily, lenient};

use super::{Failure, Outcome, folder};

/// A valid level, with what the reader noticed on the way.
pub struct Loaded {
    /// Its file's, with `#` and its number if that is a daily pack.
    pub path: PathBuf,
    pub level: Level,
    pub warnings: Vec<Fault>,
    /// The daily pack that it came from.
    pub pack: Option<PathBuf>,
}

impl AsRef<Path> for Loaded {
    fn as_ref(&self) -> &Path {
        self.pack.as_ref().unwrap_or(&self.path)
    }
}

/// `00.bin#3` is the third board of `00.bin`.
fn in_pack(path: &Path) -> Option<(&str, usize)> {
    let (pack, number) = path.to_str().filter(|_| !path.exists())?.rsplit_once('#')?;
    Some((pack, number.parse().ok()?)).filter(|_| Path::new(pack).is_file())
}

/// The file that a name leads to.
pub fn file_of(path: &Path) -> PathBuf {
    in_pack(path).map_or(path.into(), |(pack, _)| pack.into())
}

/// Reads a level, in any form that people save, or every board of a daily pack.
pub fn load_file(path: &Path) -> Outcome<Vec<Loaded>> {
    let file = file_of(path);
    let bytes = read(&file)?;
    let Some(levels) = daily::unpack_all(&bytes) else {
        let read = lenient::load(&bytes).map_err(|error| match file.extension() {
            Some(ending) if ending.eq_ignore_ascii_case("bin") => Failure::in_file(path, "this daily pack is damaged"),
            _ if pinbloom_import::is_drawing("", &bytes) => {
                Failure::in_file(path, "this is no level's JSON; `pinbloom import` makes a level of a drawing")
            }
            _ => Failure::invalid(path, &error),
        });
        return read.map(|(level, warnings)| vec![Loaded { path: file, level, warnings, pack: None }]);
    };
    let (count, wanted) = (levels.len(), in_pack(path).map(|(_, number)| number));
    if wanted.is_some_and(|number| !(1..=count).contains(&number)) {
        return Err(Failure::in_file(path, format_args!("the pack's boards are numbered 1 to {count}")));
    }
    let boards = (1..).zip(levels).filter(|(number, _)| wanted.is_none_or(|wanted| wanted == *number));
    let loaded = |(number, level)| Loaded {
        path: format!("{}#{number}", file.display()).into(),
        level,
        warnings: Vec::new(),
        pack: Some(file.clone()),
    };
    Ok(boards.map(loaded).collect())
}

/// Reads one level.
pub fn load(path: &Path) -> Outcome<Loaded> {
    let several = |all: Vec<Loaded>| {
        Failure::in_file(
            path,
            format_args!("the pack has {} boards; name one, as in {}", all.len(), all[0].path.display()),
        )
    };
    <[Loaded; 1]>::try_from(load_file(path)?).map(|[one]| one).map_err(several)
}

/// Runs `work` on every level in these files and folders. One that fails is reported at once, and
/// fails the whole only after the rest have had their turn.
pub fn each(paths: &[PathBuf], mut work: impl FnMut(Loaded) -> Outcome) -> Outcome {
    let mut outcome = Ok(());
    for file in paths.iter().flat_map(|path| files_in(path)) {
        let levels = file
            .and_then(|file| load_file(&file))
            .map_or_else(|failure| vec![Err(failure)], |all| all.into_iter().map(Ok).collect());
        for failure in levels.into_iter().filter_map(|level| level.and_then(&mut work).err()) {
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

/// A file itself, or the `.json` files and daily packs at any depth of a folder, in play order.
fn files_in(path: &Path) -> Vec<Outcome<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let is_pack =
        |file: &Path| (0..daily::PACKS).any(|pack| Path::new(&daily::pack_path(pack)).file_name() == file.file_name());
    let is_level = |file: &Path| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("json")) || is_pack(file);
    let found = folder::files_in(path, is_level).into_iter();
    let mut files: Vec<_> = found.map(|file| file.map_err(|(path, cause)| Failure::in_file(&path, cause))).collect();
    if files.is_empty() {
        files.push(Err(Failure::in_file(path, "the folder holds no .json files or daily packs")));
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
