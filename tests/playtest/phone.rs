//! A tester's device: the real game and the real kit, joined as the page joins them, on a clock that
//! moves only when told to.

use std::collections::VecDeque;
use std::fs;
use std::sync::LazyLock;

use pinbloom::cli::families;
use pinbloom::game::kit::{Control, Input, Kit, Output, Step};
use pinbloom::game::{Device, Effect, Event, GameController, LATER, Moment, Session, Verb};
use pinbloom::level::{Catalogue, Chapter, LevelLoader, Listing};
use pinbloom::profile::{KeyValue, MemoryStorage, Vault};
use pinbloom::study::{self, Kind, Results, Study};
use pinbloom::view::playtest::KitPage;
use serde_json::{Value, json};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const NEW_YEAR_2027: u64 = 1_798_761_600_000;

/// The first chapter's boards as the site serves them, in play order.
static LEVELS: LazyLock<Vec<(Listing, String)>> = LazyLock::new(|| {
    let folder = fs::read_dir(format!("{ROOT}/levels/1-paper-conservatory")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let list = |json: String| {
        let file = LevelLoader::load(&json).unwrap().file().clone();
        let pins = file.pins.len() as u32;
        (Listing { id: file.id, title: file.title, automaton: file.automaton, tier: file.tier, chapter: 0, pins }, json)
    };
    paths.iter().map(|path| list(fs::read_to_string(path).unwrap())).collect()
});

pub fn catalogue() -> Catalogue {
    let boards = LEVELS.iter().map(|level| level.0.clone()).collect();
    Catalogue { chapters: vec![Chapter { title: "Paper Conservatory".into() }], boards, families: families::names() }
}

/// A study of the first `boards` boards with every probe.
pub fn study_of(boards: usize) -> Study {
    let boards = LEVELS[..boards].iter().map(|level| level.0.id.clone()).collect();
    Study { name: "trial".into(), boards, ..Study::default() }
}

pub fn link_to(study: &Study) -> String {
    study::link::whole("https://example.org/", study).unwrap()
}

pub struct Phone {
    pub game: GameController,
    pub page: KitPage,
    pub storage: MemoryStorage,
    /// The files beside the page, such as `./config.json`.
    pub site: Vec<(String, String)>,
    /// The bodies of requests to the collector, none of them answered unless a test does so.
    pub posts: Vec<String>,
    pub now: Moment,
    seed: u64,
}

impl Phone {
    /// Each seed is another tester.
    pub fn new(seed: u64) -> Self {
        Self::start(seed, MemoryStorage::default(), Vec::new(), NEW_YEAR_2027 + seed * 60_000)
    }

    pub fn on_site(seed: u64, path: &str, text: &str) -> Self {
        Self::start(seed, MemoryStorage::default(), vec![(path.into(), text.into())], NEW_YEAR_2027)
    }

    fn start(seed: u64, storage: MemoryStorage, site: Vec<(String, String)>, unix: u64) -> Self {
        let config = site.iter().find(|file| file.0 == "./config.json").map_or("", |file| &file.1);
        let page = KitPage::new(Kit::new(catalogue(), config, Vault::new(storage.clone())));
        let game = GameController::new(catalogue(), Vault::new(storage.clone()), Device::default());
        Self { game, page, storage, site, posts: Vec::new(), now: Moment { unix, zone: 0, ticks: 0 }, seed }
    }

    /// Another tab on the same device.
    pub fn twin(&self) -> Self {
        Self::start(self.seed + 1, self.storage.clone(), self.site.clone(), self.now.unix)
    }

    pub fn reload(&mut self) {
        let address = self.game.route().unwrap();
        self.input(Input::Visible(false));
        *self = self.twin();
        self.open(&address);
    }

    fn file(&self, path: &str) -> Option<String> {
        if path == LATER {
            return Some(String::new());
        }
        let name = |folder| path.strip_prefix(folder)?.strip_suffix(".json");
        if let Some(id) = name("levels/") {
            return LEVELS.iter().find(|level| level.0.id == id).map(|level| level.1.clone());
        }
        if let Some(name) = name("families/") {
            let text = fs::read_to_string(format!("{ROOT}/www/families/{name}/family.json")).ok()?;
            let mut family: Value = serde_json::from_str(&text).unwrap();
            family["art"] = json!("<svg></svg>");
            return Some(family.to_string());
        }
        self.site.iter().find(|file| file.0 == path).map(|file| file.1.clone())
    }

    fn settle(&mut self, mut events: VecDeque<Event>, mut inputs: VecDeque<Input>) {
        loop {
            if let Some(event) = events.pop_front() {
                for effect in self.game.update(event, self.now) {
                    if let Effect::Fetch(path) = effect {
                        events.push_back(Event::Loaded(path.clone(), self.file(&path).map(String::into_bytes)));
                    }
                }
                inputs.extend(self.game.guest.cues.iter().cloned().map(Input::Cue));
                continue;
            }
            let Some(input) = inputs.pop_front() else { return };
            for output in self.page.update(input, self.now) {
                match output {
                    Output::Order(text) => events.push_back(Event::Order(text)),
                    Output::Fetch(path) => inputs.push_back(Input::Loaded { text: self.file(&path), path }),
                    Output::Post { body, .. } => self.posts.push(body),
                    Output::Send { .. } | Output::Copy(_) => {}
                }
            }
        }
    }

    pub fn event(&mut self, event: Event) {
        self.settle([event].into(), VecDeque::new());
    }

    pub fn input(&mut self, input: Input) {
        self.settle(VecDeque::new(), [input].into());
    }

    pub fn open(&mut self, link: &str) {
        self.settle([Event::Link(link.into()), Event::Order(String::new())].into(), VecDeque::new());
    }

    pub fn act(&mut self, verb: Verb) {
        self.event(Event::Act(verb.into()));
    }

    pub fn wait(&mut self, millis: u64) {
        (self.now.unix, self.now.ticks) = (self.now.unix + millis, self.now.ticks + millis);
        self.settle([Event::Tick].into(), [Input::Tick].into());
    }

    /// The kit's markup now on the page.
    pub fn html(&self) -> &str {
        self.game.guest.cover.as_ref().map_or(&self.game.guest.slot, |cover| &cover.1)
    }

    pub fn offers(&self, control: &Control) -> bool {
        self.html().contains(&serde_json::to_string(control).unwrap().replace('"', "&quot;"))
    }

    /// Presses a control, which must be on the page.
    pub fn type_and_press(&mut self, words: &str, control: Control) {
        assert!(self.offers(&control), "no {control:?} on {}: {}", self.screen(), self.html());
        let random = (u128::from(self.seed) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835).to_be_bytes();
        self.input(Input::Press { control, words: words.into(), random });
    }

    pub fn press(&mut self, control: Control) {
        self.type_and_press("", control);
    }

    pub fn answer(&mut self, choice: &str) {
        self.press(Control::Answer(choice.into()));
    }

    pub fn screen(&self) -> &str {
        self.game.shown_screen()
    }

    pub fn step(&self) -> Step {
        self.page.kit.run.as_ref().unwrap().step()
    }

    pub fn session(&self) -> &Session {
        self.game.session.as_ref().unwrap()
    }

    /// Joins a study with a yes, and skips ahead to its first board.
    pub fn join(&mut self, study: &Study) {
        self.open(&link_to(study));
        self.press(Control::Agree);
        self.skip_probes();
    }

    pub fn skip_probes(&mut self) {
        while self.offers(&Control::Onward) {
            self.press(Control::Onward);
        }
    }

    /// Inspects a pin, thinks, and confirms. The release then has its 200 ms.
    pub fn release(&mut self, pin: u16, thought: u64) {
        self.event(Event::Act(Verb::Pin.at(pin.into())));
        self.wait(thought);
        self.event(Event::Act(Verb::Pin.at(pin.into())));
        self.wait(200);
    }

    /// Solves the board from where it stands, a second a move, and waits for the Result screen.
    pub fn solve(&mut self) {
        for pin in self.session().level.solve(self.session().state()).unwrap().unwrap() {
            self.release(pin, 800);
        }
        self.wait(2000);
    }

    pub fn results(&mut self) -> Results {
        self.page.kit.results().unwrap()
    }

    pub fn events(&mut self, kind: Kind) -> Vec<study::Event> {
        self.results().pages.into_iter().flat_map(|page| page.events).filter(|event| event.event == kind).collect()
    }

    /// Every key that holds a record or an id.
    pub fn records(&self) -> Vec<String> {
        let is_record = |key: &String| key.contains(":playtest:") || self.storage.get(key).unwrap().contains("tester");
        self.storage.keys().into_iter().filter(is_record).collect()
    }
}
