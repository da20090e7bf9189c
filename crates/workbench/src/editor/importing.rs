//! Levels that come as files, links or pasted text, and why any of them was not opened.

use pinbloom_core::level::{Fault, LevelError, LevelLoader, lenient, link};

use super::document::Document;
use super::{Dialog, Editor, Source, Walk};
use crate::design::Design;
use crate::widgets::{count, sentence};
use crate::{Desk, File};

/// Why a file or link was not opened.
pub struct Rejection {
    pub subject: String,
    pub causes: Vec<String>,
    /// The board, if its faults can be mended here.
    pub mendable: Option<Box<Design>>,
}

impl Rejection {
    pub(super) fn new(subject: &str, cause: &str) -> Self {
        Self { subject: subject.into(), causes: cause.lines().map(sentence).collect(), mendable: None }
    }

    fn of_faults(subject: &str, LevelError(faults): LevelError, mendable: Option<Design>) -> Self {
        let causes = faults.iter().map(|fault| sentence(&fault.message)).collect();
        Self { subject: subject.into(), causes, mendable: mendable.map(Box::new) }
    }
}

/// What is owed about the files that opened, each with its reader's warnings.
fn receipt(opened: &[(String, Vec<Fault>)], is_one_of_many: bool) -> Option<String> {
    let warned = opened.iter().filter_map(|(name, warnings)| {
        let (first, rest) = warnings.split_first()?;
        let more = if rest.is_empty() { String::new() } else { format!(" And {} more.", rest.len()) };
        let whose = if is_one_of_many { format!("{name}: ") } else { String::new() };
        Some(format!("{whose}{}{more}", sentence(&first.message)))
    });
    let tally = match opened {
        [(name, _)] if is_one_of_many => Some(format!("Opened {name} as a new draft.")),
        [_, _, ..] => Some(format!("Opened {}, each as a new draft.", count(opened.len(), "file"))),
        _ => None,
    };
    tally.into_iter().chain(warned).reduce(|said, next| format!("{said} {next}"))
}

impl Editor {
    /// Opens a pasted link, level or drawing.
    pub(super) fn open_text(&mut self, text: &str, desk: &mut Desk) {
        if crate::input::is_json(text) {
            return self.open_files(vec![File { name: "The pasted level".into(), bytes: Some(text.into()) }], desk);
        }
        if text.contains("<svg") {
            return self.open_files(vec![File { name: "Pasted drawing".into(), bytes: Some(text.into()) }], desk);
        }
        let cause = match link::read(&text.replacen("#/draft/", "#/board/", 1)) {
            Ok(link::Shared { level, moves }) => {
                self.take_file(level.file(), desk);
                self.opener.link.clear();
                self.walk = (!moves.is_empty()).then_some(Walk { name: "Moves in the link", step: moves.len(), moves });
                return;
            }
            Err(link::LinkError::Truncated) if !link::tidy(text).starts_with("board/") => {
                "It carries no board. A board’s link has #/board/ in it.".into()
            }
            Err(error) => error.to_string(),
        };
        self.notice = None;
        self.explain(vec![Rejection::new("The link", &cause)], desk);
    }

    /// Each good file becomes a draft, and each bad one is explained.
    pub(super) fn open_files(&mut self, files: Vec<File>, desk: &mut Desk) {
        let (mut opened, mut rejections) = (Vec::new(), Vec::new());
        if !self.artwork.answer.is_working() {
            self.artwork.receipts.clear();
        }
        for file in &files {
            if let Some(bytes) = file.bytes.as_ref().filter(|bytes| pinbloom_import::is_drawing(&file.name, bytes)) {
                match pinbloom_import::check_size(bytes) {
                    Ok(()) => self.artwork.add(&file.name, bytes),
                    Err(cause) => rejections.push(Rejection::new(&file.name, &cause)),
                }
                continue;
            }
            match self.open_file(file, desk) {
                Ok(warnings) => opened.push((file.name.clone(), warnings)),
                Err(rejection) => rejections.push(rejection),
            }
        }
        self.notice = receipt(&opened, files.len() > 1);
        self.explain(rejections, desk);
        self.import_next(desk);
    }

    fn open_file(&mut self, File { name, bytes }: &File, desk: &mut Desk) -> Result<Vec<Fault>, Rejection> {
        let bytes = bytes.as_ref().ok_or_else(|| Rejection::new(name, "The browser could not read it."))?;
        let reading = lenient::read(bytes).map_err(|error| Rejection::of_faults(name, error, None))?;
        let level = LevelLoader::validate(reading.file.clone())
            .map_err(|error| Rejection::of_faults(name, error, Design::from_file(&reading.file)))?;
        self.take_file(level.file(), desk);
        Ok(reading.warnings)
    }

    /// The other rejections stay on show, so that each can be taken up in turn.
    pub(super) fn open_anyway(&mut self, index: usize, desk: &mut Desk) {
        let Some(design) = self.opener.rejections.get_mut(index).and_then(|each| each.mendable.take()) else { return };
        let mut others = std::mem::take(&mut self.opener.rejections);
        let taken = others.remove(index);
        self.take(Document::new(*design), desk);
        self.notice = receipt(&[(taken.subject, Vec::new())], !others.is_empty());
        self.explain(others, desk);
    }

    pub(super) fn explain(&mut self, rejections: Vec<Rejection>, desk: &mut Desk) {
        if !rejections.is_empty() {
            self.drag = None;
            self.analysis.inspect(self.document.design());
            self.dialog = Some(Dialog::Open(Source::Import));
            // The pane may be scrolled down to its file chooser.
            desk.focus("rejections");
        }
        self.opener.rejections = rejections;
    }
}
