use maud::{Markup, html};
use pinbloom_shell::Settings;
use pinbloom_shell::storage::{Trouble, Vault};

use super::Command;
use crate::game::{Ability, GameController, Level, Progress, Record, SavedGame, Status};

pub(super) type Game = GameController<'static>;

/// What every scene shares: the player's records, and the commands gathered for the page.
pub(super) struct Services {
    pub vault: Vault,
    pub settings: Settings,
    pub progress: Progress,
    pub commands: Vec<Command>,
    /// Storage refused a trial write, and has taken nothing since.
    unwritable: bool,
    found_damage: bool,
}

impl Services {
    pub fn new(vault: Vault) -> Self {
        let unwritable = !vault.is_writable("starbloom:probe");
        let (settings, progress, commands) = Default::default();
        let mut services = Self { vault, settings, progress, commands, unwritable, found_damage: false };
        services.refresh();
        services
    }

    pub fn refresh(&mut self) {
        self.settings = Settings::load(&mut self.vault);
        self.progress = self.vault.read(Progress::KEY).unwrap_or_default();
        self.found_damage |= self.vault.take_set_aside();
    }

    pub fn send(&mut self, command: Command) {
        self.commands.push(command);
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
            Some(Trouble::Unavailable) => "Not saving: storage is full or blocked. Progress lasts until you leave.",
            Some(Trouble::NewerSave) => "Not saving: a newer version wrote your save. Reload to update.",
            None if self.found_damage => "A save could not be read, and was set aside.",
            None => return html! {},
        };
        html! { p.notice role="status" { (words) } }
    }
}
