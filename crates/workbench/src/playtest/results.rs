//! The Results tab: files in, the report on screen, and the same report as a download.

use maud::{Markup, html};
use pinbloom_art::{Library, Missing};
use pinbloom_report::{Log, MAX_FILE_BYTES, Report, for_spreadsheets};
use pinbloom_shell::Parcel;
use pinbloom_shell::parts::icon;
use serde::{Deserialize, Serialize};

use super::{authoring_seconds, finished_drafts};
use crate::widgets::button;
use crate::{Desk, File, Tab};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    DownloadPage,
    DownloadFigures,
    Clear,
    /// Whether this device's drafts may stand in for a study's authoring times.
    CountDrafts(bool),
}

#[derive(Default)]
pub(crate) struct ResultsTab {
    log: Log,
    library: Library,
    authoring_seconds: Vec<u32>,
    /// Off until asked for, so that the same files give the same report here and in the command.
    counts_drafts: bool,
    /// Working the report out is too slow for every redraw.
    drawn: Markup,
    /// Changes with `drawn`, so that a redraw leaves a replay where it is.
    edition: u32,
}

fn download(ending: &str, media_type: &'static str, text: String) -> Parcel {
    Parcel::Download { name: format!("playtest-report.{ending}"), media_type, text }
}

impl ResultsTab {
    pub fn act(&mut self, action: Action, desk: &mut Desk) {
        match action {
            Action::DownloadPage => {
                let page = self.report().html(&|name| self.library.automaton(name).clone());
                desk.hand(download("html", "text/html", page));
            }
            Action::DownloadFigures => desk.hand(download("csv", "text/csv", for_spreadsheets(&self.report().csv()))),
            Action::CountDrafts(counts_drafts) => {
                self.counts_drafts = counts_drafts;
                self.redraw(desk);
            }
            Action::Clear => {
                self.log = Log::default();
                self.redraw(desk);
            }
        }
    }

    fn report(&self) -> Report<'_> {
        Report::new(&self.log, if self.counts_drafts { &self.authoring_seconds } else { &[] })
    }

    /// Waits for art that is on its way. An automaton that fails to come is drawn plain.
    fn redraw(&mut self, desk: &mut Desk) {
        let mut is_waiting = false;
        for name in self.log.automata().iter().filter(|name| desk.site.lineup.automata.contains(name)) {
            is_waiting |= self.library.need_automaton(name) == Err(Missing::Coming);
        }
        desk.fetch_for(&mut self.library);
        if !is_waiting {
            self.drawn = self.report().body(&|name| self.library.automaton(name).clone());
            self.edition += 1;
        }
    }

    fn is_empty(&self) -> bool {
        self.log.files == 0 && self.log.skipped.is_empty()
    }
}

fn chooser(class: &str, label: &str) -> Markup {
    html! { label class={ "button " (class) } { (icon("folder")) (label) input.unseen type="file" multiple; } }
}

impl Tab for ResultsTab {
    fn shown(&mut self, desk: &mut Desk) {
        self.authoring_seconds = authoring_seconds(&finished_drafts(desk));
        self.redraw(desk);
    }

    fn pasted(&mut self, text: &str, desk: &mut Desk) {
        self.log.add("Pasted text", text.as_bytes());
        self.redraw(desk);
    }

    fn given(&mut self, files: Vec<File>, desk: &mut Desk) {
        for file in files {
            match file.bytes {
                Some(bytes) => self.log.add(&file.name, &bytes),
                None => self.log.skip(&file.name, "it could not be read"),
            }
        }
        self.redraw(desk);
    }

    fn file_limit(&self) -> usize {
        MAX_FILE_BYTES
    }

    fn loaded(&mut self, path: &str, bytes: Option<Vec<u8>>, desk: &mut Desk) {
        self.library.receive(path, bytes);
        self.redraw(desk);
    }

    fn commands(&self, _: &Desk) -> Markup {
        html! {
            @if !self.is_empty() { (chooser("", "Add files")) (button("", "bin", "Clear", Action::Clear)) }
            @if self.log.files > 0 {
                @if !self.authoring_seconds.is_empty() {
                    @let label = if self.counts_drafts { "Leave out my drafts" } else { "Count my drafts" };
                    (button("", "file", label, Action::CountDrafts(!self.counts_drafts)))
                }
                (button("", "download", "CSV", Action::DownloadFigures))
                (button("primary", "download", "Report page", Action::DownloadPage))
            }
        }
    }

    fn view(&self, _: &Desk) -> Markup {
        html! {
            @if self.is_empty() {
                div.results-drop.stack {
                    (icon("download"))
                    h2 { "Drop testers’ files here" }
                    p { "Any number of result files, or a JSON Lines or CSV export from a collector. You can also paste results that came as text." }
                    (chooser("primary", "Choose files"))
                    p.quiet { "They are read in this browser, and go nowhere else." }
                }
            } @else {
                div.results data-keep=(self.edition) { (self.drawn) }
            }
        }
    }
}
