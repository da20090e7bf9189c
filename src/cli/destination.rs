//! Where `--out` sends a document, checked before anything is written.

use std::path::Path;

use pinbloom_report::for_spreadsheets;
use same_file::Handle;

use super::{Failure, Outcome, disk, output};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    JsonLines,
    Svg,
    Html,
    Csv,
    Link,
}

/// Endings by which other programs choose how to open a file. Any other name promises nothing.
const TELLING_ENDINGS: [&str; 29] = [
    "avif", "bmp", "csv", "doc", "docx", "eps", "gif", "gz", "heic", "htm", "html", "ico", "jpeg", "jpg", "json",
    "jsonl", "mp4", "ods", "pdf", "png", "svg", "svgz", "tif", "tiff", "tsv", "webp", "xls", "xlsx", "zip",
];

impl Format {
    /// What a person calls it, and the endings that suit it, the usual one first.
    fn naming(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Json => ("JSON", &["json"]),
            Self::JsonLines => ("a line of JSON for each level", &["jsonl"]),
            // Browsers draw an SVG that stands in a page.
            Self::Svg => ("SVG", &["svg", "html", "htm"]),
            Self::Html => ("HTML", &["html", "htm"]),
            Self::Csv => ("CSV", &["csv"]),
            Self::Link => ("a link as text", &["txt"]),
        }
    }
}

/// A file, or standard output.
pub struct Destination<'a> {
    file: Option<&'a Path>,
    format: Format,
}

/// The file that `--out` names, unless it means standard output.
pub fn named_file(out: Option<&Path>) -> Option<&Path> {
    out.filter(|path| *path != Path::new("-"))
}

/// Whether two names lead to one file, by whatever spelling or link. An input of `-` is standard input.
pub fn is_same_file(input: &Path, out: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(out) = handle(out) else { return false };
    Some(out) == if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) }
}

impl<'a> Destination<'a> {
    /// Refuses one of the `inputs`, and a name that promises another format.
    pub fn new(
        out: Option<&'a Path>,
        format: Format,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Outcome<Self> {
        let file = named_file(out);
        let Some(path) = file else { return Ok(Self { file, format }) };
        if inputs.into_iter().any(|input| is_same_file(input.as_ref(), path)) {
            return Err(Failure::in_file(path, "this is an input, and --out would write over it; name another file"));
        }
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let (name, endings) = format.naming();
        if TELLING_ENDINGS.contains(&&*ending) && !endings.contains(&&*ending) {
            let cause = format_args!("the output is {name}, not .{ending}; end the name in .{}", endings[0]);
            return Err(Failure::in_file(path, cause));
        }
        Ok(Self { file, format })
    }

    pub fn file(&self) -> Option<&'a Path> {
        self.file
    }

    pub fn write(&self, contents: &str) -> Outcome {
        let is_csv_file = self.format == Format::Csv && (self.file.is_some() || is_printing_to_file());
        let contents = if is_csv_file { &for_spreadsheets(contents) } else { contents };
        self.file.map_or_else(|| output::text(contents), |path| disk::save(path, contents))
    }
}

/// As with `> figures.csv`. A program at the end of a pipe would take a byte order mark for part of a heading.
fn is_printing_to_file() -> bool {
    Handle::stdout().and_then(|stdout| stdout.as_file().metadata()).is_ok_and(|stdout| stdout.is_file())
}
