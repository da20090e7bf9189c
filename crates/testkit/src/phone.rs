//! A tester's device: the real game and the real kit, joined as the page joins them, on a clock that
//! moves only when told to.

use std::collections::VecDeque;

use pinbloom_core::geometry::Point;
use pinbloom_core::level::Lineup;
use pinbloom_game::board::{self, Session};
use pinbloom_game::{self as game, GameController};
use pinbloom_json as json;
use pinbloom_playtest::kit::{self, Control, Kit, Step};
use pinbloom_playtest::record::{Event, Kind, Results};
use pinbloom_playtest::seam::{Order, Overlay, Setup};
use pinbloom_playtest::study::{self, Study};
use pinbloom_shell::storage::{KeyValue, MemoryStorage, Vault};
use pinbloom_shell::{App, Device, Effect, Moment, action};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::site::{SITE, serve};

const NEW_YEAR_2027: u64 = 1_798_761_600_000;

/// The first chapter.
pub fn lineup() -> Lineup {
    let mut lineup = SITE.lineup.clone();
    lineup.chapters.truncate(1);
    lineup.boards.retain(|board| board.chapter == 0);
    lineup
}

/// A message as the other wasm module would receive it.
fn across<T: Serialize + DeserializeOwned>(message: &T) -> T {
    json::read(&json::write(message)).unwrap()
}

/// A study of the first `boards` boards with every probe.
pub fn study_of(boards: usize) -> Study {
    let boards = SITE.lineup.boards[..boards].iter().map(|board| board.id.clone()).collect();
    Study { name: "trial".into(), boards, ..Study::default() }
}

pub fn link_to(study: &Study) -> String {
    study::link::whole("https://example.org/", study).unwrap()
}

pub struct Phone {
    pub game: GameController,
    /// Once the game has asked for it.
    kit: Option<Kit>,
    overlay: Overlay,
    pub storage: MemoryStorage,
    /// The files beside the page, such as `./config.json`.
    pub site: Vec<(String, String)>,
    /// The bodies of requests to the collector, none of them answered unless a test does so.
    pub posts: Vec<String>,
    /// The languages that the kit has asked the page for.
    pub spoken: Vec<String>,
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
        let game = GameController::new(lineup(), Vault::new(storage.clone()), Device::default());
        let now = Moment { unix, zone: 0, ticks: 0 };
        Self {
            game,
            kit: None,
            overlay: Overlay::default(),
            storage,
            site,
            posts: Vec::new(),
            spoken: Vec::new(),
            now,
            seed,
        }
    }

    /// Another tab on the same device.
    pub fn twin(&self) -> Self {
        Self::start(self.seed + 1, self.storage.clone(), self.site.clone(), self.now.unix)
    }

    pub fn reload(&mut self) {
        let address = self.game.route().unwrap();
        self.tell_kit(kit::Event::Visible(false));
        *self = self.twin();
        self.open(&address);
    }

    fn file(&self, path: &str) -> Option<Vec<u8>> {
        let own = self.site.iter().find(|file| file.0 == path).map(|file| file.1.clone().into());
        if path.starts_with("./") { own } else { serve(path) }
    }

    fn load_kit(&mut self, setup: &Setup) {
        let random = (u128::from(self.seed) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835).to_be_bytes();
        self.kit = Some(Kit::new(lineup(), across(setup), Vault::new(self.storage.clone()), move || random));
    }

    fn settle(&mut self, mut for_game: VecDeque<game::Event>, mut for_kit: VecDeque<kit::Event>) {
        let order = |order: &Order| game::Event::Own(game::Input::Order(across(order)));
        loop {
            if let Some(event) = for_game.pop_front() {
                for effect in self.game.update(event, self.now) {
                    match effect {
                        Effect::Fetch(path) => for_game.push_back(game::Event::Loaded(path.clone(), self.file(&path))),
                        Effect::Own(game::Output::Cue(cue)) => {
                            for_kit.push_back(kit::Event::Own(kit::Input::Cue(across(&cue))))
                        }
                        Effect::Own(game::Output::LoadKit(setup)) => {
                            self.load_kit(&setup);
                            for_game.push_back(game::Event::Own(game::Input::KitLoaded(true)));
                        }
                        _ => {}
                    }
                }
                continue;
            }
            let Some((kit, event)) = self.kit.as_mut().zip(for_kit.pop_front()) else { return };
            let (effects, overlay) = (kit.update(event, self.now), kit.view());
            for effect in effects {
                match effect {
                    Effect::Fetch(path) => for_kit.push_back(kit::Event::Loaded(path.clone(), self.file(&path))),
                    Effect::Own(kit::Output::Order(given)) => for_game.push_back(order(&given)),
                    Effect::Own(kit::Output::Speak(language)) => {
                        self.spoken.push(language);
                        for_kit.push_back(kit::Event::Words);
                    }
                    Effect::Own(kit::Output::Post(post)) => self.posts.push(post.body),
                    _ => {}
                }
            }
            if let Some(overlay) = overlay {
                for_game.push_back(order(&Order::Show(overlay.clone())));
                self.overlay = overlay;
            }
        }
    }

    pub fn tell_game(&mut self, event: game::Event) {
        self.settle([event].into(), VecDeque::new());
    }

    pub fn tell_kit(&mut self, event: kit::Event) {
        self.settle(VecDeque::new(), [event].into());
    }

    pub fn open(&mut self, link: &str) {
        self.tell_game(game::Event::Link(link.into()));
    }

    pub fn act(&mut self, action: impl Into<game::Action>) {
        self.tell_game(game::Event::Act(action.into()));
    }

    pub fn wait(&mut self, millis: u64) {
        (self.now.unix, self.now.ticks) = (self.now.unix + millis, self.now.ticks + millis);
        self.settle([game::Event::Tick].into(), [kit::Event::Tick].into());
    }

    /// The kit's markup now on the page.
    pub fn html(&self) -> &str {
        self.overlay.cover.as_ref().map_or(&self.overlay.slot, |cover| &cover.1)
    }

    pub fn offers(&self, control: &Control) -> bool {
        self.html().contains(&maud::Render::render(&action::write(&kit::Action::Kit(control.clone()))).0)
    }

    /// Presses a control, which must be on the page.
    pub fn press(&mut self, control: Control) {
        assert!(self.offers(&control), "no {control:?} on {}: {}", self.screen(), self.html());
        self.tell_kit(kit::Event::Act(kit::Action::Kit(control)));
    }

    pub fn type_in(&mut self, words: &str) {
        let field = self.html().split("data-input=\"").nth(1).and_then(|rest| rest.split('"').next()).expect("a field");
        self.tell_kit(kit::Event::Act(action::fill(&field.replace("&quot;", "\""), words).unwrap()));
    }

    /// Types an answer, and submits it.
    pub fn write(&mut self, words: &str) {
        self.type_in(words);
        self.press(Control::Submit);
    }

    pub fn answer(&mut self, choice: &str) {
        self.press(Control::Choose(choice.into()));
    }

    pub fn screen(&self) -> &str {
        self.game.shown_screen().hook()
    }

    pub fn run(&self) -> &kit::Run {
        self.kit.as_ref().and_then(Kit::run).expect("a study is under way")
    }

    pub fn step(&self) -> Step {
        self.run().step()
    }

    pub fn session(&self) -> &Session {
        self.game.session().unwrap()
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

    /// Inspects a pin, thinks, and confirms if one tap was not enough. The release then has its 200 ms.
    pub fn release(&mut self, pin: u16, thought: u64) {
        self.act(board::Action::Pin(pin));
        self.wait(thought);
        self.act(board::Action::Pin(pin));
        self.wait(200);
    }

    /// Taps the board where there is no pin.
    pub fn miss(&mut self, at: Point) {
        self.act(board::Action::Deselect);
        self.tell_kit(kit::Event::Own(kit::Input::Missed(at)));
    }

    /// Solves the board from where it stands, a second a move, and waits for the Result screen.
    pub fn solve(&mut self) {
        for pin in self.session().level.solve(self.session().state()).unwrap().unwrap() {
            self.release(pin, 800);
        }
        self.wait(2000);
    }

    pub fn results(&mut self) -> Results {
        self.kit.as_mut().and_then(Kit::results).unwrap()
    }

    pub fn events(&mut self, kind: Kind) -> Vec<Event> {
        self.results().pages.into_iter().flat_map(|page| page.events).filter(|event| event.event == kind).collect()
    }

    /// Every key that holds a record or an id.
    pub fn records(&self) -> Vec<String> {
        let is_record = |key: &String| key.contains(":playtest:") || self.storage.get(key).unwrap().contains("tester");
        self.storage.keys().into_iter().filter(is_record).collect()
    }
}
