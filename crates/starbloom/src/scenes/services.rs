use pinbloom_shell::storage::{Trouble, Vault};
use pinbloom_shell::{Device, Effect, Settings};

use super::Output;
use super::notices::News;
use super::view::Stale;
use crate::audio::{Cue, GroveAudio};
use crate::game::{Ability, GameController, Level, Progress, SavedGame, Status};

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
    /// Shown until the scene changes.
    pub news: Option<News>,
    /// What the present event has found, for the scene that it ends on.
    pub breaking: Option<News>,
    /// Storage refused a trial write, and has taken nothing since.
    unwritable: bool,
}

impl Services {
    pub fn new(vault: Vault, device: Device) -> Self {
        let unwritable = !vault.is_writable("starbloom:probe");
        let (settings, progress, now, effects, stale, news, breaking) = Default::default();
        let mut services = Self { vault, settings, progress, device, now, effects, stale, news, breaking, unwritable };
        services.refresh();
        services
    }

    pub fn refresh(&mut self) {
        let settings = Settings::load(&mut self.vault);
        let progress: Progress = self.vault.read(Progress::KEY).unwrap_or_default();
        if settings != self.settings || progress != self.progress {
            (self.settings, self.progress) = (settings, progress);
            self.redraw();
        }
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
        restored.flatten()
    }

    /// What Play opens.
    pub fn unfinished_or_new(&mut self, level: &'static Level) -> Game {
        self.saved_game(level).filter(|game| game.status() == Status::Playing).unwrap_or_else(|| Game::new(level))
    }

    /// Stores a game and, if it is won, the win.
    pub fn save(&mut self, game: &mut Game) {
        if game.status() == Status::Won {
            self.progress = self.vault.update(Progress::KEY, |progress| game.claim_win(progress));
        }
        self.vault.write(&SavedGame::key(game.level()), &game.save());
        self.unwritable = false;
    }

    pub fn can_use(&self, ability: Ability, game: &Game) -> bool {
        game.allows(ability) && self.progress.inventory().count(ability) > 0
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
}
