//! The game: every screen and what moves between them, as one [`App`]. Only `main.rs` and its `page`
//! know the browser, so the whole journey runs in native tests.
//!
//! A feature is a module that holds its screen, its `Action` and what each action does.

mod action;
pub mod board;
pub mod daily;
mod feedback;
mod happening;
mod home;
#[cfg(test)]
mod journey;
mod kit_link;
pub mod navigation;
mod parts;
pub mod progress;
pub mod result;
mod screen;
pub mod settings;
mod sharing;
pub mod shelf;
pub mod shop;
pub mod unlock;
mod view;

pub use action::Action;
use board::Session;
use happening::{Happening, Mover};
use kit_link::KitLink;
use navigation::Destination;
use navigation::proving::Proof;
use pinbloom_art::Library;
use pinbloom_core::level::{Level, Lineup};
use pinbloom_core::rules::PinSet;
use pinbloom_playtest::seam::{Cue, Dated, Order, ScreenName, Setup, UnfinishedStudy};
use pinbloom_shell::storage::{Trouble, Vault};
use pinbloom_shell::{App, Back, Device, Key, Moment, Page, Settings};
use progress::{Campaign, Progress, Saves};
use screen::{Dialog, Notice, Screen};
use unlock::PlaytestStore;
use view::Drawing;

pub type Event = pinbloom_shell::Event<Action, Input>;
pub type Effect = pinbloom_shell::Effect<Output>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A finger went down on a pin, or came up.
    Press(u16),
    Lift,
    /// The keyboard's focus came to a pin.
    Focus(u16),
    /// The JavaScript API's moves, which skip every guard and animation.
    Apply(u16),
    Undo,
    /// The answer to [`Output::LoadKit`]: whether it worked.
    KitLoaded(bool),
    Order(Order),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Unscrews a pin and flies it to a slot. Both are indices of the board's parts, as is the seed that
    /// a match makes.
    Fly {
        pin: usize,
        slot: usize,
        seed: Option<usize>,
    },
    /// Rocks a plate that is left with one pin.
    Settle(usize),
    /// Carries a freed plate away, and raises the pins that it covered.
    Glide {
        plate: usize,
        uncovered: PinSet,
    },
    /// Ends whatever is in flight, since its move has been taken back.
    Land,
    Shake(usize),
    /// Pans a zoomed board to the pin that is pointed out.
    Reveal,
    LoadKit(Setup),
    Cue(Dated),
}

pub struct GameController {
    lineup: Lineup,
    library: Library,
    device: Device,
    saves: Saves,
    store: PlaytestStore,
    settings: Settings,
    progress: Progress,
    screen: Screen,
    dialog: Option<Dialog>,
    notice: Option<Notice>,
    /// Where a load is heading, or where a failed one would go on a retry.
    destination: Destination,
    proof: Option<Proof>,
    /// The board on screen, or behind a menu that returns to it.
    session: Option<Session>,
    boards_opened: u64,
    /// The board that the Daily screen describes.
    daily: Option<Level>,
    /// The board that Continue opens.
    continues: Option<Destination>,
    /// The chapter that the shelf shows.
    chapter: usize,
    room: shelf::Room,
    /// The site's own `menus.css`, which no first move needs.
    menu_styles: String,
    /// When the bloom or encore on screen ends.
    bloom_ends: Option<u64>,
    /// What was last shared, to show if nothing takes it.
    shared: String,
    kit: KitLink,
    unfinished_study: Option<UnfinishedStudy>,
    drawing: Drawing,
    now: Moment,
    happenings: Vec<Happening>,
    effects: Vec<Effect>,
}

impl App for GameController {
    type Action = Action;
    type Input = Input;
    type Output = Output;
    type View = Page;

    fn update(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        self.now = now;
        let (screen, notice) = (self.screen.clone(), self.notice);
        let has_moved_on = self.follow_other_tab();
        self.pass_time();
        match event {
            // It was aimed at a position that has gone.
            Event::Act(Action::Board(_)) | Event::Own(Input::Press(_)) if has_moved_on => {}
            Event::Act(_) if self.kit.cover().is_some() => {}
            Event::Back if self.kit.cover().is_some() => self.cue(Cue::Back),
            Event::Link(link) => self.follow(&link),
            Event::Act(action) => self.act(action),
            Event::Back => self.step_back(),
            Event::Loaded(path, bytes) => self.library.receive(&path, bytes),
            Event::Picked(text) => self.import(text.as_deref()),
            Event::Handed(handover) => self.handed(handover),
            Event::StorageChanged => self.reread(),
            Event::SystemMotion(reduces) => self.device.reduces_motion = reduces,
            Event::Visible(_) | Event::Own(Input::Lift) => self.lift(),
            Event::Own(Input::Press(pin)) => self.press(pin),
            Event::Own(Input::Focus(pin)) => self.focus(pin),
            Event::Own(Input::Apply(pin)) => self.apply(pin),
            Event::Own(Input::Undo) => self.undo_from_anywhere(),
            Event::Own(Input::KitLoaded(has_loaded)) => self.kit_loaded(has_loaded),
            Event::Own(Input::Order(order)) => self.obey(order),
            // A mounted board keeps its words, so it is mounted afresh.
            Event::Words => {
                self.boards_opened += 1;
                self.session.iter_mut().for_each(|session| session.serial = self.boards_opened);
            }
            Event::Tick if self.is_thinking() => self.think(),
            Event::Online | Event::Tick => {}
        }
        self.attend_kit();
        self.advance();
        self.tell_happenings();
        if self.notice == notice && self.screen != screen && screen != Screen::Launch {
            self.notice = None;
        }
        if self.saves.vault.take_set_aside() {
            self.notice = Some(Notice::SetAside);
        }
        self.effects.extend(self.library.take_requests().into_iter().map(Effect::Fetch));
        std::mem::take(&mut self.effects)
    }

    fn view(&mut self) -> Option<Page> {
        let mut drawing = std::mem::take(&mut self.drawing);
        let page = drawing.page(self);
        self.drawing = drawing;
        Some(page)
    }

    fn deadline(&self) -> Option<u64> {
        let search =
            (self.is_thinking() || self.screen == Screen::Proving && self.proof.is_some()).then_some(self.now.ticks);
        [
            search,
            self.session.as_ref().and_then(Session::deadline),
            self.bloom_ends,
            self.kit.deadline(),
            self.midnight(),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn shortcut(&self, key: &Key) -> Option<Action> {
        action::of_key(self, key)
    }

    fn route(&self) -> Option<String> {
        navigation::route(self)
    }

    fn bookmark(&self) -> String {
        self.session().and_then(result::bookmark).unwrap_or_default()
    }

    fn back(&self) -> Back {
        if self.screen == Screen::Home { Back::Leaves } else { Back::StepsOut }
    }
}

impl GameController {
    /// Starts on the launch screen; an [`Event::Link`] leaves it.
    pub fn new(lineup: Lineup, vault: Vault, device: Device) -> Self {
        let (mut saves, mut library) = (Saves::new(vault), Library::default());
        let _ = library.bytes(unlock::CONFIG);
        Self {
            settings: saves.settings(),
            progress: saves.progress(),
            kit: KitLink::new(&mut saves.vault),
            lineup,
            library,
            device,
            saves,
            store: PlaytestStore::default(),
            screen: Screen::Launch,
            dialog: None,
            notice: None,
            destination: Destination::Nowhere,
            proof: None,
            unfinished_study: None,
            session: None,
            boards_opened: 0,
            daily: None,
            continues: None,
            chapter: 0,
            room: shelf::Room::default(),
            menu_styles: String::new(),
            bloom_ends: None,
            shared: String::new(),
            drawing: Drawing::default(),
            now: Moment::default(),
            happenings: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// The board on screen, or behind a menu that returns to it.
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Why the player's changes are not reaching the device, if they are not.
    pub fn save_trouble(&self) -> Option<Trouble> {
        self.saves.trouble()
    }

    /// The page's `data-screen`, which is the kit's while it covers the game.
    pub fn shown_screen(&self) -> ScreenName {
        self.kit.cover().map_or(self.screen_name(), |cover| cover.0)
    }

    fn campaign(&self) -> Campaign<'_> {
        Campaign { lineup: &self.lineup, progress: &self.progress }
    }

    fn reduces_motion(&self) -> bool {
        self.settings.reduces_motion(self.device.reduces_motion)
    }

    fn tell(&mut self, happening: Happening) {
        self.happenings.push(happening);
    }

    fn tell_happenings(&mut self) {
        let happenings = std::mem::take(&mut self.happenings);
        self.effects.extend(feedback::effects(self, &happenings));
        self.cue_happenings(&happenings);
    }

    fn reread(&mut self) {
        self.settings = self.saves.settings();
        self.progress = self.saves.progress();
        self.continues = self.board_to_continue();
        self.unfinished_study = self.saves.vault.read(UnfinishedStudy::KEY);
    }

    fn pass_time(&mut self) {
        self.pass_board_time();
        if self.bloom_ends.is_some_and(|end| self.now.ticks >= end) {
            self.end_bloom();
        }
    }
}
