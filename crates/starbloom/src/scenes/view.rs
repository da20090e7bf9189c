//! Draws as little as has changed: nothing, parts of a frame, or the page.

use maud::{Markup, html};
use pinbloom_shell::Page;

use super::app::{Scene, Starbloom};
use super::overlay::Overlay;
use crate::presentation::Phase;

pub struct View {
    pub page: Page,
    /// For the board's `data-phase`, which no inset can reach.
    pub phase: Option<Phase>,
}

/// How much of the screen is out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stale {
    #[default]
    Nothing,
    Frame,
    Page,
}

/// All that can change during a drag or between the beats of a turn: far less to draw than the page.
pub(super) struct Frame {
    pub phase: Phase,
    /// Selectors, and the contents of what they select.
    pub parts: [(&'static str, Markup); 4],
}

impl Starbloom {
    pub(super) fn take_view(&mut self) -> Option<View> {
        let stale = std::mem::take(&mut self.services.stale);
        if stale == Stale::Nothing {
            return None;
        }
        let frame = if let Scene::Play(play) = &self.scene { Some(play.frame(&self.services)) } else { None };
        let mut page = Page { screen: self.screen().into(), ..Page::default() };
        if let (Stale::Frame, Some(frame), Some(shown)) = (stale, &frame, &self.shown) {
            let changed = frame.parts.iter().zip(&shown.parts).filter(|((_, new), (_, old))| new.0 != old.0);
            page.insets = changed.map(|(part, _)| part.clone()).collect();
        } else {
            page.classes = Some(self.services.settings.classes(self.services.device.reduces_motion));
            page.markup = Some(self.render());
        }
        self.shown = frame;
        Some(View { page, phase: self.shown.as_ref().map(|frame| frame.phase) })
    }

    /// The value of `<body data-screen>`, in the words that Pin & Bloom uses.
    pub fn screen(&self) -> &'static str {
        match (self.overlays.last(), &self.scene) {
            (Some((Overlay::Pause, _)), _) => "pause",
            (Some(_), _) => "settings",
            (None, Scene::Map(_)) => "home",
            (None, Scene::Intro(_)) => "preview",
            (None, Scene::Play(play)) if play.is_animating() => "animating",
            (None, Scene::Play(_)) => "ready",
            (None, Scene::Result(_)) => "result",
        }
    }

    /// The whole of `#app`.
    pub fn render(&self) -> Markup {
        let services = &self.services;
        let (id, scene) = match &self.scene {
            Scene::Map(map) => ("map", map.render(services)),
            Scene::Intro(intro) => ("intro", intro.render(services)),
            Scene::Play(play) => ("play", play.render(services)),
            Scene::Result(result) => ("result", result.render(services)),
        };
        html! {
            main id=(id) data-scene=(self.scene_opening) inert[!self.overlays.is_empty()] { (scene) }
            @if let Some(&(overlay, opening)) = self.overlays.last() { (overlay.render(opening, services)) }
        }
    }
}
