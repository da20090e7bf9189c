//! Draws as little as has changed: nothing, the phase's name, the board and its panels, or the page.

use maud::{Markup, html};
use pinbloom_shell::Page;

use super::app::{Scene, Starbloom};
use super::overlay::Overlay;
use crate::presentation::{Change, Mounted, Phase};

pub struct View {
    pub page: Page,
    /// For the board's `data-phase`, which no inset can reach.
    pub phase: Option<Phase>,
    /// To make to the board, once the page is drawn.
    pub changes: Vec<Change>,
    /// Whether an overlay holds the board's tracks still.
    pub is_held: bool,
}

/// How much of the screen is out of date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stale {
    #[default]
    Nothing,
    Phase,
    /// All that can change during a drag or between the beats of a turn: the board and its panels.
    Frame,
    Page,
}

/// Selectors, and the contents of what they select.
pub(super) type Panels = [(&'static str, Markup); 2];

#[derive(Default)]
pub(super) struct Shown {
    panels: Panels,
    board: Mounted,
}

impl Starbloom {
    pub(super) fn take_view(&mut self) -> Option<View> {
        let stale = std::mem::take(&mut self.services.stale);
        if stale == Stale::Nothing {
            return None;
        }
        let mut page = Page { screen: self.screen().into(), ..Page::default() };
        if stale == Stale::Page {
            page.classes = Some(self.services.settings.classes(self.services.device.reduces_motion));
            page.markup = Some(self.render());
        }
        let mut view = View { page, phase: None, changes: Vec::new(), is_held: !self.overlays.is_empty() };
        let Scene::Play(play) = &self.scene else {
            self.shown = None;
            return Some(view);
        };
        view.phase = Some(play.beat.phase);
        if stale >= Stale::Frame {
            let (shown, panels) = (self.shown.get_or_insert_default(), play.panels(&self.services));
            if stale == Stale::Frame {
                let changed = panels.iter().zip(&shown.panels).filter(|((_, new), (_, old))| new.0 != old.0);
                view.page.insets = changed.map(|(panel, _)| panel.clone()).collect();
            }
            shown.panels = panels;
            view.changes = shown.board.change_to(play.stage(&self.services));
        }
        Some(view)
    }

    /// The value of `<body data-screen>`, in the words that Pin & Bloom uses.
    pub fn screen(&self) -> &'static str {
        match (self.overlays.last(), &self.scene) {
            (Some((Overlay::Pause | Overlay::Restart, _)), _) => "pause",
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
