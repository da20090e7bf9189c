//! The Results tab: files in, the report on screen, and the same report as a download.

use maud::{Markup, html};
use pinbloom_art::Automaton;
use pinbloom_report::{Log, MAX_FILE_BYTES, Report};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{authoring_seconds, finished_drafts};
use crate::widgets::{button, icon};
use crate::{Desk, Effect, Event, Tab, widgets};

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Action {
    Page,
    Figures,
    Clear,
}

#[derive(Default)]
pub struct Results {
    log: Log,
    /// By the path asked for; `None` until it arrives.
    art: FxHashMap<String, Option<Automaton>>,
    authoring_seconds: Vec<u32>,
    /// Working the report out is too slow for every redraw.
    drawn: Markup,
    /// Changes with `drawn`, so that a redraw leaves a replay where it is.
    edition: u32,
}

fn art_path(automaton: &str) -> String {
    format!("automata/{automaton}.json")
}

impl Results {
    fn automaton(&self, automaton: &str) -> Automaton {
        self.art.get(&art_path(automaton)).cloned().flatten().unwrap_or_default()
    }

    fn redraw(&mut self, desk: &mut Desk) {
        for automaton in self.log.automata().iter().filter(|name| desk.site.lineup.automata.contains(name)) {
            self.art.entry(art_path(automaton)).or_insert_with_key(|path| {
                desk.effects.push(Effect::Fetch(path.clone()));
                None
            });
        }
        if self.art.values().all(Option::is_some) {
            self.drawn = Report::new(&self.log, &self.authoring_seconds).body(&|name| self.automaton(name));
            self.edition += 1;
        }
    }

    fn download(&self, action: Action) -> Effect {
        let report = Report::new(&self.log, &self.authoring_seconds);
        let (ending, media_type, text) = match action {
            Action::Page => ("html", "text/html", report.html(&|name| self.automaton(name))),
            // Without the mark, Excel misreads every letter outside ASCII.
            _ => ("csv", "text/csv", format!("\u{feff}{}", report.csv())),
        };
        Effect::Download { name: format!("playtest-report.{ending}"), media_type, text }
    }

    fn is_empty(&self) -> bool {
        self.log.files == 0 && self.log.skipped.is_empty()
    }
}

fn chooser(class: &str, label: &str) -> Markup {
    html! { label class={ "button " (class) } { (icon("folder")) (label) input.unseen type="file" multiple; } }
}

impl Tab for Results {
    fn name(&self) -> &'static str {
        "Results"
    }

    fn file_limit(&self) -> usize {
        MAX_FILE_BYTES
    }

    fn update(&mut self, event: Event, desk: &mut Desk) {
        match event {
            Event::Shown => self.authoring_seconds = authoring_seconds(&finished_drafts(desk)),
            Event::Pasted(text) => self.log.add("Pasted text", text.as_bytes()),
            Event::Files(files) => {
                for file in files {
                    match file.bytes {
                        Some(bytes) => self.log.add(&file.name, &bytes),
                        None => self.log.skip(&file.name, "it could not be read"),
                    }
                }
            }
            Event::Fetched { path, bytes } => {
                let automaton = bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok());
                self.art.insert(path, Some(automaton.unwrap_or_default()));
            }
            Event::Act { action, .. } => match widgets::action(&action) {
                Some(Action::Clear) => self.log = Log::default(),
                Some(action) => return desk.effects.push(self.download(action)),
                None => return,
            },
            _ => return,
        }
        self.redraw(desk);
    }

    fn commands(&self, _: &Desk) -> Markup {
        html! {
            @if !self.is_empty() { (chooser("", "Add files")) (button("", "bin", "Clear", &Action::Clear)) }
            @if self.log.files > 0 {
                (button("", "download", "CSV", &Action::Figures))
                (button("primary", "download", "Report page", &Action::Page))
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
