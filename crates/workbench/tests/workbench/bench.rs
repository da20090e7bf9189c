//! Stands in for the browser: serves the site's files, runs the workers' jobs and keeps the clock.

use std::collections::BTreeMap;

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Chapter, Lineup, Listing};
use pinbloom_shell::storage::MemoryStorage;
use pinbloom_shell::{App, Device, Key, Moment, action};
use pinbloom_testkit::phone::lineup;
use pinbloom_testkit::{assert_says, fixture, repository, sample};
use pinbloom_workbench::design::Design;
use pinbloom_workbench::drafts::{Draft, Drafts};
use pinbloom_workbench::job::Job;
use pinbloom_workbench::{Action, Effect, Event, File, Input, Output, Phase, Pointer, TabName, Tip, Workbench, job};

pub const ADDRESS: &str = "https://example.github.io/pin-and-bloom/";

pub struct Bench {
    pub app: Workbench,
    /// What is in the app's storage.
    pub drafts: Drafts,
    /// Milliseconds since 1970.
    pub now: u64,
    /// Started and not yet run.
    pub jobs: Vec<Job>,
    /// Effects on the world outside the page.
    pub sent: Vec<Effect>,
    pub offline: bool,
    /// Leaves each fetch in `sent`, for the test to answer.
    pub holds_fetches: bool,
    /// The page as it stands, by selector.
    drawn: BTreeMap<&'static str, String>,
}

pub fn automaton_names() -> Vec<String> {
    let folders = std::fs::read_dir(repository("crates/art/automata")).unwrap();
    folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()).collect()
}

pub fn served(path: &str) -> String {
    let (folder, name) = path.trim_end_matches(".json").split_once('/').unwrap();
    let file = match folder {
        "automata" => "automaton.json",
        "poses" => "poses.json",
        _ => return fixture(&format!("boards/{name}.json")),
    };
    std::fs::read_to_string(repository("crates/art/automata").join(name).join(file)).unwrap()
}

/// Holds drafts, numbered from 1, that took so many milliseconds each.
pub fn storage_with(drafts: &[(&str, u64)]) -> MemoryStorage {
    let storage = MemoryStorage::default();
    for &(name, active_ms) in drafts {
        Drafts::new(storage.clone()).add(&Draft { level: sample(name).file().clone(), active_ms, saved_at: 1 });
    }
    storage
}

impl Bench {
    pub fn new() -> Self {
        Self::over(&MemoryStorage::default(), 0)
    }

    /// A window opened at a time, on storage that others may share.
    pub fn over(storage: &MemoryStorage, now: u64) -> Self {
        let file = sample("sprout").file().clone();
        let listing = Listing {
            replaces: Vec::new(),
            id: "sprout".into(),
            title: file.title,
            automaton: file.automaton,
            tier: file.tier,
            chapter: 0,
            pins: 0,
        };
        let lineup = Lineup {
            chapters: vec![Chapter { title: "One".into() }],
            boards: vec![listing],
            automata: automaton_names(),
        };
        let mut bench = Self::unlaunched(lineup, storage, now);
        bench.follow("");
        bench.sent.clear();
        bench
    }

    pub fn unlaunched(lineup: Lineup, storage: &MemoryStorage, now: u64) -> Self {
        let device = Device { address: format!("{ADDRESS}workbench/"), shares: true, ..Device::default() };
        Self {
            app: Workbench::new(lineup, storage.clone(), &device),
            drafts: Drafts::new(storage.clone()),
            now,
            jobs: Vec::new(),
            sent: Vec::new(),
            offline: false,
            holds_fetches: false,
            drawn: BTreeMap::new(),
        }
    }

    /// At a tab of a site with the whole campaign.
    pub fn at(tab: TabName, storage: &MemoryStorage) -> Self {
        let mut bench = Self::unlaunched(lineup(), storage, 0);
        bench.follow("");
        bench.show(tab);
        bench
    }

    /// Goes to a tab, and lets the workers finish.
    pub fn show(&mut self, tab: TabName) {
        self.act(Action::Show(tab));
        self.work();
        self.sent.clear();
    }

    /// With a board of `tests/fixtures/boards/` open, and its verdict not yet in.
    pub fn with(board: &str) -> Self {
        let mut bench = Self::new();
        bench.drop_file(fixture(&format!("boards/{board}.json")));
        bench
    }

    pub fn send(&mut self, event: Event) {
        let effects = self.app.update(event, Moment { unix: self.now, ..Moment::default() });
        if let Some(page) = self.app.view() {
            let parts = page.markup.map(|markup| ("#app", markup)).into_iter().chain(page.insets);
            self.drawn.extend(parts.map(|(selector, markup)| (selector, markup.0)));
            // An inset goes when its element does.
            let markup = self.drawn["#app"].clone();
            self.drawn
                .retain(|selector, _| *selector == "#app" || markup.contains(&format!("id=\"{}\"", &selector[1..])));
        }
        for effect in effects {
            match effect {
                Effect::Fetch(path) if !self.holds_fetches => {
                    let bytes = (!self.offline).then(|| served(&path).into_bytes());
                    self.send(Event::Loaded(path, bytes));
                }
                Effect::Own(Output::Run(job)) => {
                    self.jobs.retain(|other| other.lane() != job.lane());
                    self.jobs.push(*job);
                }
                Effect::Own(Output::Cancel(lane)) => self.jobs.retain(|job| job.lane() != lane),
                other => self.sent.push(other),
            }
        }
    }

    /// Runs the oldest job, through the same JSON as a worker does.
    pub fn work_once(&mut self) {
        let job = self.jobs.remove(0);
        let hear =
            |reply: &str| self.send(Event::Own(Input::Replied(job.lane(), serde_json::from_str(reply).unwrap())));
        let json = serde_json::to_string(&job).unwrap();
        if job.lane() == job::Lane::Import { job::import(&json, hear) } else { job::work(&json, hear) }
    }

    pub fn work(&mut self) {
        while !self.jobs.is_empty() {
            self.work_once();
        }
    }

    /// Goes to the page's address with this fragment.
    pub fn follow(&mut self, fragment: &str) {
        self.send(Event::Link(format!("{ADDRESS}workbench/{fragment}")));
    }

    /// Sends an action, through the same text as markup does.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(Event::Act(action::read(&action::write(&action.into())).unwrap()));
    }

    /// Puts a value in the field with this label, as the page has it.
    pub fn fill(&mut self, label: &str, value: &str) {
        let page = self.page();
        let is_it = |field: &&str| field.contains(&format!("<span>{label}"));
        let field = page.split("<label").filter_map(|rest| rest.split("</label>").next()).filter(is_it).last().unwrap();
        let template = field.split("data-input=\"").nth(1).unwrap().split('"').next().unwrap().replace("&quot;", "\"");
        self.send(Event::Act(action::fill(&template, value).unwrap()));
    }

    /// A key such as `r` or `ctrl+shift+z`.
    pub fn press(&mut self, keys: &str) {
        let name = keys.rsplit('+').next().unwrap().into();
        self.strike(&Key {
            name,
            command: keys.contains("ctrl+"),
            shift: keys.contains("shift+"),
            alt: keys.contains("alt+"),
            ..Key::default()
        });
    }

    /// Returns whether the key was a shortcut, and so kept from the browser.
    pub fn strike(&mut self, key: &Key) -> bool {
        let action = self.app.shortcut(key);
        let is_shortcut = action.is_some();
        self.send(action.map_or(Event::Own(Input::Keystroke), Event::Act));
        is_shortcut
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Own(Input::Pasted(text.into())));
    }

    pub fn point(&mut self, phase: Phase, at: Point) {
        self.point_with(Tip::Mouse, phase, at);
    }

    pub fn point_with(&mut self, tip: Tip, phase: Phase, at: Point) {
        self.send(Event::Own(Input::Pointer(Pointer { phase, tip, at, reach: 8, free: false })));
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.point(Phase::Down, from);
        self.point(Phase::Move, to);
        self.point(Phase::Up, to);
    }

    pub fn tap(&mut self, at: Point) {
        self.drag(at, at);
    }

    pub fn drop_file(&mut self, bytes: impl Into<Vec<u8>>) {
        self.drop_files([("board.json", bytes)]);
    }

    pub fn drop_files<'a>(&mut self, files: impl IntoIterator<Item = (&'a str, impl Into<Vec<u8>>)>) {
        let files = files.into_iter().map(|(name, bytes)| File { name: name.into(), bytes: Some(bytes.into()) });
        self.send(Event::Own(Input::Files(self.app.front(), files.collect())));
    }

    pub fn design(&self) -> Design {
        self.app.editor().design().clone()
    }

    pub fn page(&self) -> String {
        self.drawn.values().map(String::as_str).collect()
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        assert_says(self.page(), text);
    }

    #[track_caller]
    pub fn lacks(&self, text: &str) {
        assert!(!self.page().contains(text), "the page shows {text:?}");
    }
}
