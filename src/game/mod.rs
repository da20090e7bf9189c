//! GameController: every screen and what moves between them. Events in, effects out, as values.
//! Never knows the DOM or the clock, so the whole journey runs in native tests.

mod action;
mod campaign;
mod controls;
mod event;
mod guest;
mod journal;
pub mod kit;
mod later;
mod library;
mod menus;
mod navigate;
mod play;
mod progress;
mod saves;
mod screen;
mod session;
pub mod shop;
mod store;

pub use action::{Action, Switch, Verb};
pub use campaign::{Campaign, Lock};
pub use event::{Effect, Event, Moment};
pub use guest::{Guest, HintRule, Order};
pub use journal::Happening;
pub use later::{LATER, Later};
pub use library::Library;
pub use play::{HOLD_MILLIS, LOCK_MILLIS, MIX_GUARD_MILLIS};
pub use progress::{Medal, Progress, SILVER_ALLOWANCE, Solve};
pub use saves::{ImportError, Saves};
pub use screen::{Dialog, Notice, Problem, Screen};
pub use session::{Advice, Origin, Reward, Session, Tally};
pub use store::{Answer, PlaytestStore, Product, Receipt, Store};

use crate::level::{Catalogue, Level};
use crate::profile::{Settings, Vault};
use navigate::Destination;

/// The whole game. Its public fields are for the view to read; only [`GameController::update`] changes them.
pub struct GameController {
    pub catalogue: Catalogue,
    pub library: Library,
    pub saves: Saves,
    pub store: PlaytestStore,
    pub settings: Settings,
    pub progress: Progress,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    /// The board on screen, or behind a menu that returns to it.
    pub session: Option<Session>,
    /// The board that the Daily screen describes.
    pub daily: Option<Level>,
    /// The board that Continue opens.
    pub continues: Option<usize>,
    /// The chapter that the shelf shows.
    pub chapter: usize,
    /// Which of the shelf's automata is replaying its bloom.
    pub encore: Option<usize>,
    /// The playtest kit's part of the page.
    pub guest: Guest,
    pub device: Device,
    pub now: Moment,
    /// Where a load is heading, or where a failed one would go on a retry.
    destination: Destination,
    /// When the bloom or encore on screen ends.
    bloom_ends: Option<u64>,
    boards_opened: u64,
    effects: Vec<Effect>,
}

/// What the browser can do and prefers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    pub vibrates: bool,
    pub reduces_motion: bool,
    /// A chat app's own browser, which may forget saves.
    pub in_app: bool,
}

impl GameController {
    /// Starts on the launch screen; an [`Event::Link`] leaves it.
    pub fn new(catalogue: Catalogue, vault: Vault, device: Device) -> Self {
        let mut saves = Saves::new(vault);
        Self {
            settings: saves.settings(),
            progress: saves.progress(),
            catalogue,
            library: Library::default(),
            saves,
            store: PlaytestStore::default(),
            screen: Screen::Launch,
            dialog: None,
            notice: None,
            session: None,
            daily: None,
            continues: None,
            chapter: 0,
            encore: None,
            guest: Guest::default(),
            device,
            now: Moment::default(),
            destination: Destination::Home,
            bloom_ends: None,
            boards_opened: 0,
            effects: Vec::new(),
        }
    }

    /// Anything that must last is saved before this returns, and so before any animation.
    pub fn update(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        self.now = now;
        self.guest.cues.clear();
        self.pass_time();
        match event {
            Event::Act(_) | Event::Back if self.guest.cover.is_some() => {}
            Event::Order(order) => self.guest.orders.push(order),
            Event::Link(link) => self.follow(&link),
            Event::Act(action) => self.act(action),
            Event::Back => self.back(),
            Event::Press(pin) => self.press(pin),
            Event::Lift => self.lift(),
            Event::Apply(pin) => self.apply(pin),
            Event::Undo => self.undo_from_anywhere(),
            Event::Loaded(path, bytes) => self.loaded(&path, bytes),
            Event::Picked(bytes) => self.when_loaded(|game| game.import(bytes.as_deref())),
            Event::Copied => self.notice = Some(Notice::Copied),
            Event::Undelivered(text) => self.dialog = Some(Dialog::Text(text)),
            Event::StorageChanged => self.reread(),
            Event::SystemMotion(reduces) => self.device.reduces_motion = reduces,
            Event::Tick => {}
        }
        self.attend_guest();
        if self.saves.vault.take_set_aside() {
            self.notice = Some(Notice::SetAside);
        }
        self.effects.extend(self.library.take_requests().into_iter().map(Effect::Fetch));
        std::mem::take(&mut self.effects)
    }

    /// When, on [`Moment::ticks`], the game next needs an [`Event::Tick`]. Any later event serves as
    /// well, so a timer that never fires locks nothing.
    pub fn deadline(&self) -> Option<u64> {
        self.session.as_ref().and_then(Session::deadline).into_iter().chain(self.bloom_ends).min()
    }

    pub fn campaign(&self) -> Campaign<'_> {
        Campaign { catalogue: &self.catalogue, progress: &self.progress }
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings.reduces_motion(self.device.reduces_motion)
    }

    /// Runs code that can wait for the second part of the program, if that is in.
    fn when_loaded(&mut self, work: impl FnOnce(&mut Self)) {
        match self.library.need_later() {
            Ok(later) => later.run(|| work(self)),
            Err(_) => self.notice = Some(Notice::StillLoading),
        }
    }

    fn tell(&mut self, happening: Happening) {
        self.effects.push(Effect::Happened(happening));
    }

    fn reread(&mut self) {
        self.settings = self.saves.settings();
        self.progress = self.saves.progress();
        self.continues = self.board_to_continue();
    }

    fn pass_time(&mut self) {
        self.pass_board_time();
        if self.bloom_ends.is_some_and(|end| self.now.ticks >= end) {
            self.end_bloom();
        }
    }

    fn start_bloom(&mut self) {
        let brief = self.settings.short_bloom || self.reduces_motion();
        self.bloom_ends = Some(self.now.ticks + if brief { 800 } else { 1920 });
        self.tell(Happening::Bloomed);
    }

    fn end_bloom(&mut self) {
        (self.bloom_ends, self.encore) = (None, None);
        if self.screen == Screen::Bloom {
            self.screen = Screen::Result;
        }
    }
}
