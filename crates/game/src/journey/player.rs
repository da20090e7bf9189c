//! One tab of the game, with a clock and a network that the test controls.

use pinbloom_core::level::Snapshot;
use pinbloom_core::rules::{MoveValidator, Status};
use pinbloom_shell::storage::{KeyValue, MemoryStorage, Vault};
use pinbloom_shell::{App, Device, Moment, Parcel, action};
use pinbloom_testkit::assert_says;
use pinbloom_testkit::site::{SITE, serve};

use super::page::DrawnPage;
use crate::board::{self, LOCK_MILLIS, MIX_GUARD_MILLIS, Session};
use crate::{Action, Drawing, Effect, Event, GameController};

/// 2027-03-10 at noon UTC.
pub const NOON: u64 = 1_804_680_000_000;

pub struct Player {
    pub game: GameController,
    pub storage: MemoryStorage,
    pub now: Moment,
    pub offline: bool,
    /// A file that a captive portal answers for.
    pub damaged: Option<&'static str>,
    /// Every effect so far but the fetches.
    pub effects: Vec<Effect>,
    drawing: Drawing,
    page: DrawnPage,
}

fn without_tags(markup: &str) -> String {
    let text: String = markup.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    text.replace("&amp;", "&")
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!("{name}=\""))?.1.split('"').next()
}

impl Player {
    pub fn open(link: &str) -> Self {
        Self::on(MemoryStorage::default(), link, Moment { unix: NOON, zone: 0, ticks: 0 })
    }

    pub fn on(storage: MemoryStorage, link: &str, now: Moment) -> Self {
        let mut player = Self::launching(storage, now);
        player.follow(link);
        player
    }

    /// Before the page's address has been followed, and so before anything is fetched.
    pub fn launching(storage: MemoryStorage, now: Moment) -> Self {
        let device = Device { vibrates: true, ..Device::default() };
        let game = GameController::new(SITE.lineup.clone(), Vault::new(storage.clone()), device);
        let (drawing, page) = Default::default();
        Self { game, storage, now, offline: false, damaged: None, effects: Vec::new(), drawing, page }
    }

    pub fn another_tab(&self, link: &str) -> Self {
        Self::on(self.storage.clone(), link, self.now)
    }

    pub fn reload(&mut self) {
        let (route, bookmark) = (self.game.route().unwrap_or_default(), self.game.bookmark());
        *self = Self::launching(self.storage.clone(), self.now);
        self.game.device.bookmark = bookmark;
        self.follow(&route);
    }

    pub fn follow(&mut self, link: &str) {
        self.send(Event::Link(link.into()));
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.game.update(event, self.now) {
            match effect {
                Effect::Fetch(path) if self.damaged == Some(&path) => {
                    self.send(Event::Loaded(path, Some(b"<html>".into())))
                }
                Effect::Fetch(path) => self.send(Event::Loaded(path.clone(), serve(&path).filter(|_| !self.offline))),
                other => self.effects.push(other),
            }
        }
    }

    pub fn wait(&mut self, millis: u64) {
        self.now.ticks += millis;
        self.now.unix += millis;
        self.send(Event::Tick);
    }

    /// Gives a search its slices until it ends, and returns how many that took.
    pub fn let_think(&mut self) -> usize {
        let mut slices = 0;
        while self.game.deadline() == Some(self.now.ticks) {
            self.wait(0);
            slices += 1;
        }
        slices
    }

    pub fn screen(&self) -> &'static str {
        self.game.screen_name().hook()
    }

    pub fn markup(&mut self) -> String {
        self.page.show(self.drawing.page(&self.game));
        self.page.html()
    }

    /// The page as a tab with nothing on it yet would draw it.
    pub fn fresh_markup(&self) -> String {
        let mut page = DrawnPage::default();
        page.show(Drawing::default().page(&self.game));
        page.html()
    }

    /// Whether a pin is drawn with a class.
    pub fn sees(&mut self, id: u16, class: &str) -> bool {
        self.page.show(self.drawing.page(&self.game));
        self.page.is(&format!("pin-{}", self.session().level.pin_index(id).unwrap()), class)
    }

    #[track_caller]
    pub fn reads(&mut self, expected: &str) {
        assert_says(without_tags(&self.markup()), expected);
    }

    /// The name and action of each enabled button that is not behind a dialog.
    pub fn controls(&mut self) -> Vec<(String, Action)> {
        let markup = self.markup();
        let reachable = markup.rsplit("class=\"scrim\"").next().unwrap();
        let control = |button: &str| {
            let (tag, content) = button
                .split("</button>")
                .next()?
                .split_once('>')
                .filter(|button| !button.0.contains(" disabled") && !button.0.contains(" hidden"))?;
            let name = attribute(tag, "aria-label").map_or_else(|| without_tags(content), String::from);
            Some((
                name,
                action::read(&attribute(tag, "data-act")?.replace("&quot;", "\""))
                    .expect("markup holds actions that parse"),
            ))
        };
        reachable.split("<button").skip(1).filter_map(control).collect()
    }

    pub fn offers(&mut self, name: &str) -> bool {
        self.controls().iter().any(|control| control.0.starts_with(name))
    }

    /// Presses buttons in turn, each found by how its name starts.
    #[track_caller]
    pub fn press(&mut self, names: &[&str]) {
        for name in names {
            let controls = self.controls();
            let found = controls.iter().find(|control| control.0.starts_with(name));
            let Some(&(_, action)) = found else { panic!("no {name:?} on {} among {controls:?}", self.screen()) };
            self.send(Event::Act(action));
        }
    }

    pub fn session(&self) -> &Session {
        self.game.session.as_ref().expect("a board is open")
    }

    pub fn snapshot(&self) -> Snapshot {
        self.session().snapshot()
    }

    pub fn tap(&mut self, pin: u16) {
        self.send(Event::Act(board::Action::Pin(pin).into()));
    }

    pub fn release(&mut self, pin: u16) {
        self.tap(pin);
        self.wait(MIX_GUARD_MILLIS);
        self.tap(pin);
        self.wait(LOCK_MILLIS);
    }

    pub fn solution(&self) -> Option<Vec<u16>> {
        self.session().level.solve(self.session().state()).unwrap()
    }

    /// Releases the next pin of a solution.
    pub fn advance(&mut self) {
        self.release(self.solution().unwrap()[0]);
    }

    /// Plays to the Result.
    pub fn solve(&mut self) {
        self.solution().unwrap().into_iter().for_each(|pin| self.release(pin));
        assert_eq!(self.screen(), "bloom");
        self.wait(2000);
        assert_eq!(self.screen(), "result");
    }

    pub fn mixing_pin(&self) -> Option<u16> {
        let (puzzle, state) = (self.session().puzzle(), self.session().state());
        let pin = (MoveValidator::legal(puzzle, state) & MoveValidator::mixing(puzzle, state)).first()?;
        Some(self.session().level.pin_id(pin))
    }

    /// Plays well until a pin could mix a tray, and returns that pin.
    pub fn reach_a_mixing_move(&mut self) -> u16 {
        loop {
            match self.mixing_pin() {
                Some(pin) => return pin,
                None => self.advance(),
            }
        }
    }

    pub fn jam(&mut self) {
        let pin = self.reach_a_mixing_move();
        self.release(pin);
        while self.snapshot().status == Status::Playing {
            self.release(self.snapshot().legal[0]);
        }
    }

    pub fn stored_keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.sort();
        keys
    }

    pub fn stored(&self) -> Vec<(String, String)> {
        self.stored_keys().into_iter().map(|key| (key.clone(), self.storage.get(&key).unwrap())).collect()
    }

    /// The text and link last offered for sharing.
    pub fn shared(&self) -> (String, String) {
        let share = |effect: &Effect| {
            let Effect::Hand(Parcel::Share(text)) = effect else { return None };
            let (lead, link) = text.split_at(text.find('#')?);
            Some((lead.into(), link.into()))
        };
        self.effects.iter().rev().find_map(share).expect("something was shared")
    }
}
