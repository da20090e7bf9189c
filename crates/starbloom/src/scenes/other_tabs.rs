//! Takes up what other tabs have saved, so that this one never writes an older game over it.

use pinbloom_shell::Event;

use super::Input;
use super::app::{Scene, Starbloom};
use super::notices::News;
use super::overlay::Overlay;
use super::play::PlayScene;
use crate::input::{Action, Pointer};

/// A frozen or cached tab misses `StorageChanged`, so all that could lead to a write looks too. Frames do not.
pub(super) fn calls_for_a_look(event: &Event<Action, Input>) -> bool {
    match event {
        Event::Own(input) => !matches!(input, Input::Pointer(Pointer::Move { .. })),
        event => matches!(event, Event::Act(_) | Event::StorageChanged | Event::Visible(true)),
    }
}

impl Starbloom {
    /// Whether the game on screen, or the ability in hand, had been overtaken.
    pub(super) fn catch_up(&mut self) -> bool {
        self.services.refresh();
        let is_overtaken = self.take_newer_game() || self.drop_spent_ability();
        if is_overtaken {
            // The question was about the older attempt.
            self.overlays.retain(|&(overlay, _)| overlay != Overlay::Restart);
            self.services.redraw();
        }
        is_overtaken
    }

    fn take_newer_game(&mut self) -> bool {
        let Some(level) = self.game().map(|game| game.level()) else { return false };
        let latest = match self.scene {
            Scene::Intro(_) => Some(self.services.unfinished_or_new(level)),
            _ => self.services.saved_game(level),
        };
        let Some(game) = latest.filter(|latest| self.game() != Some(latest)) else { return false };
        match &mut self.scene {
            Scene::Map(_) => {}
            Scene::Intro(intro) => intro.game = game,
            Scene::Play(play) => **play = PlayScene::new(game),
            Scene::Result(result) => {
                result.game = game;
                self.resume(level);
            }
        }
        self.services.breaking = Some(News::OtherTab);
        true
    }

    fn drop_spent_ability(&mut self) -> bool {
        let Scene::Play(play) = &mut self.scene else { return false };
        let is_spent = play.armed.is_some_and(|ability| !self.services.can_use(ability, &play.game));
        if is_spent {
            play.let_go();
        }
        is_spent
    }
}
