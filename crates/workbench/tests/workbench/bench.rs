//! Stands in for the browser: serves the site's files, runs the workers' jobs and keeps the clock.

use pinbloom_core::geometry::Point;
use pinbloom_core::level::{Chapter, Lineup, Listing};
use pinbloom_shell::storage::MemoryStorage;
use pinbloom_testkit::{assert_says, fixture, repository, sample};
use pinbloom_workbench::design::Design;
use pinbloom_workbench::drafts::Drafts;
use pinbloom_workbench::editor::{Action, Edit, Editor, Opening};
use pinbloom_workbench::job::Job;
use pinbloom_workbench::{Desk, Effect, Event, File, Key, Phase, Pointer, Site, Tab, job, widgets};

pub const ADDRESS: &str = "https://example.github.io/pin-and-bloom/";

pub struct Bench {
    pub editor: Editor,
    pub desk: Desk,
    /// Started and not yet run.
    pub jobs: Vec<Job>,
    /// Effects on the world outside the page.
    pub sent: Vec<Effect>,
    pub offline: bool,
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

impl Bench {
    pub fn new() -> Self {
        Self::over(&MemoryStorage::default(), 0)
    }

    /// A window opened at a time, on storage that others may share.
    pub fn over(storage: &MemoryStorage, now: u64) -> Self {
        let file = sample("sprout").file().clone();
        let listing = Listing {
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
        let site = Site { lineup, address: ADDRESS.into(), can_share: true };
        let desk = Desk { site, drafts: Drafts::new(storage.clone()), now, effects: Vec::new() };
        let mut bench = Self { editor: Editor::default(), desk, jobs: Vec::new(), sent: Vec::new(), offline: false };
        bench.send(Event::Shown);
        bench
    }

    /// With a board of `tests/fixtures/boards/` open, and its verdict not yet in.
    pub fn with(board: &str) -> Self {
        let mut bench = Self::new();
        bench.drop_file(fixture(&format!("boards/{board}.json")));
        bench
    }

    pub fn send(&mut self, event: Event) {
        self.editor.update(event, &mut self.desk);
        for effect in std::mem::take(&mut self.desk.effects) {
            match effect {
                Effect::Fetch(path) => {
                    let bytes = (!self.offline).then(|| served(&path).into_bytes());
                    self.send(Event::Fetched { path, bytes });
                }
                Effect::Run(job) => {
                    self.jobs.retain(|other| other.lane() != job.lane());
                    self.jobs.push(job);
                }
                Effect::Cancel(lane) => self.jobs.retain(|job| job.lane() != lane),
                other => self.sent.push(other),
            }
        }
    }

    /// Runs the oldest job, through the same JSON as a worker does.
    pub fn work_once(&mut self) {
        let job = self.jobs.remove(0);
        job::work(&serde_json::to_string(&job).unwrap(), |reply| {
            self.send(Event::Replied(job.lane(), serde_json::from_str(reply).unwrap()));
        });
    }

    pub fn work(&mut self) {
        while !self.jobs.is_empty() {
            self.work_once();
        }
    }

    pub fn fill(&mut self, action: Action, value: &str) {
        self.send(Event::Act { action: widgets::act(&action), value: value.into() });
    }

    pub fn act(&mut self, action: Action) {
        self.fill(action, "");
    }

    pub fn edit(&mut self, edit: Edit) {
        self.act(Action::Edit(edit));
    }

    pub fn open(&mut self, opening: Opening) {
        self.act(Action::Open(opening));
    }

    /// A key such as `r` or `ctrl+shift+z`.
    pub fn press(&mut self, keys: &str) {
        let name = keys.rsplit('+').next().unwrap().into();
        self.send(Event::Key(Key {
            name,
            command: keys.contains("ctrl+"),
            shift: keys.contains("shift+"),
            typing: false,
        }));
    }

    pub fn point(&mut self, phase: Phase, at: Point) {
        self.send(Event::Pointer(Pointer { phase, at, reach: 8, free: false }));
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
        self.send(Event::Files(vec![File { name: "board.json".into(), bytes: Some(bytes.into()) }]));
    }

    pub fn design(&self) -> Design {
        self.editor.design().clone()
    }

    pub fn page(&self) -> String {
        let insets = self.editor.insets().into_iter().map(|(_, markup)| markup);
        [self.editor.commands(&self.desk), self.editor.view(&self.desk)]
            .into_iter()
            .chain(insets)
            .map(String::from)
            .collect()
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        assert_says(self.page(), text);
    }
}
