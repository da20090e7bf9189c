use maud::{Markup, html};
use pinbloom_shell::storage::{Trouble, Vault};
use pinbloom_shell::{Device, Effect, Settings};
use pinbloom_words::say;

use super::Output;
use super::view::Stale;
use crate::audio::{Cue, GroveAudio};
use crate::game::{Ability, GameController, Level, Progress, Record, SavedGame, Status};

pub(super) type Game = GameController<'static>;

/// What every scene shares: the player's records, and what the present event has asked of the page.
pub(super) struct Services {
    pub vault: Vault,
    pub settings: Settings,
    pub progress: Progress,
    pub device: Device,
    /// The present event's time, in ticks.
    pub now: u64,
    pub effects: Vec<Effect<Output>>,
    pub stale: Stale,
    /// Storage refused a trial write, and has taken nothing since.
    unwritable: bool,
    found_damage: bool,
}

impl Services {
    pub fn new(vault: Vault, device: Device) -> Self {
        let unwritable = !vault.is_writable("starbloom:probe");
        let (settings, progress, now, effects, stale) = Default::default();
        let mut services =
            Self { vault, settings, progress, device, now, effects, stale, unwritable, found_damage: false };
        services.refresh();
        services
    }

    pub fn refresh(&mut self) {
        self.settings = Settings::load(&mut self.vault);
        self.progress = self.vault.read(Progress::KEY).unwrap_or_default();
        self.found_damage |= self.vault.take_set_aside();
    }

    pub fn redraw(&mut self) {
        self.stale = Stale::Page;
    }

    pub fn redraw_frame(&mut self) {
        self.stale = self.stale.max(Stale::Frame);
    }

    pub fn redraw_phase(&mut self) {
        self.stale = self.stale.max(Stale::Phase);
    }

    pub fn sound(&mut self, cue: Cue) {
        self.effects.extend(GroveAudio::play(cue, &self.settings));
    }

    pub fn announce(&mut self, words: String) {
        self.effects.push(Effect::Announce(words));
    }

    pub fn output(&mut self, output: Output) {
        self.effects.push(Effect::Own(output));
    }

    /// The latest attempt at a level, finished or not.
    pub fn saved_game(&mut self, level: &'static Level) -> Option<Game> {
        let key = SavedGame::key(level);
        let restored = self.vault.read(&key).map(|saved| Game::restore(level, saved));
        if matches!(restored, Some(None)) {
            self.vault.set_aside(&key);
        }
        self.found_damage |= self.vault.take_set_aside();
        restored.flatten()
    }

    /// Stores a game and, if it is won, the win. Returns how many rewards that earned.
    pub fn save(&mut self, game: &Game) -> u32 {
        let mut rewards = 0;
        if game.status() == Status::Won {
            let win = Record { level: game.level().number, stars: game.stars(), score: game.tally().score };
            self.progress = self.vault.update(Progress::KEY, |progress: &mut Progress| rewards = progress.add(win));
        }
        self.vault.write(&SavedGame::key(game.level()), &game.save());
        self.unwritable = false;
        self.found_damage = false;
        rewards
    }

    /// Whether there was one to spend, counting what other tabs have spent.
    pub fn spend(&mut self, ability: Ability) -> bool {
        let mut spent = false;
        self.progress = self.vault.update(Progress::KEY, |progress: &mut Progress| spent = progress.spend(ability));
        spent
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.vault.trouble().or(self.unwritable.then_some(Trouble::Unavailable))
    }

    pub fn notice(&self) -> Markup {
        let words = match self.trouble() {
            Some(Trouble::Unavailable) => say!("starbloom.notice.unavailable"),
            Some(Trouble::NewerSave) => say!("starbloom.notice.newerSave"),
            None if self.found_damage => say!("starbloom.notice.setAside"),
            None => return html! {},
        };
        html! { p.notice role="status" { (words) } }
    }
}
