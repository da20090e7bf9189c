//! The address of each scene, and the scene at each address.

use super::SceneEvent;
use super::app::{Scene, Starbloom};
use super::notices::News;
use crate::game::{Level, Status};
use pinbloom_shell::App;

/// Names the file, since some hosts refuse a path that ends in a slash.
pub(super) const PIN_AND_BLOOM: &str = "../index.html";

pub const MAP_ADDRESS: &str = "#/";

impl Starbloom {
    pub(super) fn address(&self) -> String {
        match (&self.scene, self.game().map(|game| game.level().number)) {
            (_, None) => MAP_ADDRESS.into(),
            (Scene::Intro(_), Some(number)) => format!("#/level/{number}"),
            (_, Some(number)) => format!("#/play/{number}"),
        }
    }

    pub(super) fn follow(&mut self, link: &str) {
        // The page steps back to the map's entry after the map has opened.
        if self.route().as_deref() == Some(link) {
            return;
        }
        self.left_from_map = false;
        let (kind, number) =
            link.trim_start_matches(['#', '/']).trim_end_matches('/').split_once('/').unwrap_or_default();
        let level = number.parse().ok().and_then(Level::numbered);
        match (kind, level) {
            ("play", Some(level)) => self.resume(level),
            ("level", Some(level)) => self.raise(SceneEvent::LevelSelected(level.number)),
            _ => {
                self.raise(SceneEvent::NavigationMap);
                self.services.breaking = (!kind.is_empty()).then_some(News::LostLink);
            }
        }
    }

    /// Opens a level's latest attempt where it stands.
    pub(super) fn resume(&mut self, level: &'static Level) {
        let number = level.number;
        let status = self.services.saved_game(level).map(|game| game.status());
        self.raise(match status {
            Some(Status::Playing) => SceneEvent::LevelStarted(number),
            Some(Status::Won) => SceneEvent::LevelCompleted(number),
            Some(Status::Lost) => SceneEvent::LevelFailed(number),
            None => SceneEvent::LevelSelected(number),
        });
    }
}
