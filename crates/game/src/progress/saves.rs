//! What the game keeps in storage, and in an exported file. docs/saves.md has the formats.

use pinbloom_shell::Settings;
use pinbloom_shell::storage::{Saved, Trouble, Vault};
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::board::Tally;

const PROGRESS: &str = "pinbloom:progress";
/// A second copy, so that one damaged record cannot empty the shelf.
const PROGRESS_COPY: &str = "pinbloom:progress-copy";
const BOARDS: &str = "pinbloom:board:";
const PROBE: &str = "pinbloom:probe";
pub const MAX_IMPORT_BYTES: usize = 2 << 20;

/// An unfinished game. Replaying its pins rebuilds the position and the undo history, and proves both.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub board: String,
    /// Tells the board that was played from a later edit of it.
    pub rules: String,
    pub pins: Vec<u16>,
    #[serde(rename = "count")]
    pub tally: Tally,
    pub saved_at: u64,
}

impl Saved for SavedGame {}

#[derive(Serialize, Deserialize)]
struct Export {
    progress: Progress,
    settings: Settings,
    games: Vec<SavedGame>,
}

impl Saved for Export {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotProgress,
    Newer,
}

pub struct Saves {
    pub vault: Vault,
    /// Storage refused a write at launch, and has taken none since.
    blocked: bool,
}

fn key(board: &str) -> String {
    format!("{BOARDS}{board}")
}

impl Saves {
    pub(crate) fn new(vault: Vault) -> Self {
        Self { blocked: !vault.is_writable(PROBE), vault }
    }

    /// Why the player's changes are not reaching the device, if they are not.
    pub fn trouble(&self) -> Option<Trouble> {
        self.vault.trouble().or(self.blocked.then_some(Trouble::Unavailable))
    }

    pub(crate) fn settings(&mut self) -> Settings {
        Settings::load(&mut self.vault)
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        self.vault.update(Settings::KEY, change)
    }

    pub(crate) fn progress(&mut self) -> Progress {
        self.vault.read(PROGRESS).or_else(|| self.vault.read(PROGRESS_COPY)).unwrap_or_default()
    }

    /// Starts from what is stored now, so that another tab's solves stay.
    pub(crate) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) -> Progress {
        let mut progress = self.progress();
        progress.forgive();
        change(&mut progress);
        self.vault.write(PROGRESS, &progress);
        self.vault.write(PROGRESS_COPY, &progress);
        progress
    }

    pub fn has_game(&self, board: &str) -> bool {
        self.vault.contains(&key(board))
    }

    pub(crate) fn game(&mut self, board: &str) -> Option<SavedGame> {
        self.vault.read(&key(board))
    }

    /// A game's record as storage has it, unread.
    pub(crate) fn stored_game(&self, board: &str) -> Option<String> {
        self.vault.stored(&key(board))
    }

    pub(crate) fn games(&mut self) -> Vec<SavedGame> {
        self.vault.keys(BOARDS).iter().filter_map(|key| self.vault.read(key)).collect()
    }

    pub(crate) fn save_game(&mut self, game: &SavedGame) {
        self.vault.write(&key(&game.board), game);
        self.blocked = false;
        // Progress held in memory must be joined with any other tab's before it can be written.
        if self.vault.is_held(PROGRESS) {
            self.change_progress(|_| {});
        }
    }

    pub(crate) fn forget_game(&mut self, board: &str) {
        self.vault.remove::<SavedGame>(&key(board));
    }

    pub(crate) fn set_game_aside(&mut self, board: &str) {
        self.vault.set_aside(&key(board));
    }

    /// Erases progress and unfinished games. Settings, purchases at the store, Starbloom and drafts stay.
    pub(crate) fn reset(&mut self) {
        self.vault.erase(PROGRESS);
        self.vault.erase(BOARDS);
    }

    pub(crate) fn export(&mut self) -> String {
        Vault::seal(&Export { progress: self.progress(), settings: self.settings(), games: self.games() })
    }

    /// Adds a file's progress to this device's. The file may be the older, so it undoes nothing that was done here.
    pub(crate) fn import(&mut self, text: &str) -> Result<(), ImportError> {
        // An export is ASCII, so anything else is an editor's damage.
        if !text.is_ascii() {
            return Err(ImportError::NotProgress);
        }
        let unreadable = if Vault::is_newer::<Export>(text) { ImportError::Newer } else { ImportError::NotProgress };
        let file: Export = Vault::open(text).ok_or(unreadable)?;
        let before = self.progress();
        self.change_progress(|progress| *progress = std::mem::take(progress).merge(file.progress));
        if !self.vault.contains(Settings::KEY) {
            self.change_settings(|settings| *settings = file.settings);
        }
        for game in &file.games {
            let is_unsolved = before.best(&game.board).is_none();
            if self.game(&game.board).map_or(is_unsolved, |here| here.saved_at < game.saved_at) {
                self.save_game(game);
            }
        }
        Ok(())
    }
}
