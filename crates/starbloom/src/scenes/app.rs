use pinbloom_shell::storage::Vault;
use pinbloom_shell::{App, Device, Effect, Event, Key, Moment, action};

use super::intro::LevelIntroScene;
use super::map::LevelMapScene;
use super::notices::News;
use super::overlay::Overlay;
use super::play::PlayScene;
use super::result::ResultScene;
use super::services::{Game, Services};
use super::view::Shown;
use super::{Input, Output, SceneEvent, View, other_tabs, settings};
use crate::audio::Cue;
use crate::game::{Cell, Level, Snapshot, Status};
use crate::input::Action;

pub(super) enum Scene {
    Map(LevelMapScene),
    Intro(LevelIntroScene),
    Play(Box<PlayScene>),
    Result(ResultScene),
}

/// The whole game. Its first scene opens with the first [`Event::Link`].
pub struct Starbloom {
    pub(super) services: Services,
    pub(super) scene: Scene,
    pub(super) scene_opening: u32,
    /// From the lowest up, each with the number of its opening.
    pub(super) overlays: Vec<(Overlay, u32)>,
    /// Scenes and overlays opened so far. The focus keeper knows each by its number, and so starts it at
    /// its heading even when the player has been there before.
    openings: u32,
    /// Levels first won since the map was last shown, which wake as it opens.
    unseen_wins: Vec<u32>,
    /// Whether a stop on the map added the history's present entry.
    pub(super) left_from_map: bool,
    /// What the page holds, during play.
    pub(super) shown: Option<Shown>,
}

impl App for Starbloom {
    type Action = Action;
    type Input = Input;
    type Output = Output;
    type View = View;

    fn update(&mut self, event: Event<Action, Input>, now: Moment) -> Vec<Effect<Output>> {
        self.services.now = now.ticks;
        let is_overtaken = other_tabs::calls_for_a_look(&event) && self.catch_up();
        match (event, &mut self.scene) {
            // These were meant for a game that is no longer there.
            (Event::Own(_) | Event::Act(Action::Arm(_) | Action::ConfirmRestart), _) if is_overtaken => {}
            (Event::Link(address), _) => self.follow(address.find('#').map_or("", |start| &address[start..])),
            (Event::Act(action), _) => self.act(action),
            (Event::Own(input), Scene::Play(play)) if self.overlays.is_empty() => {
                play.update(input, &mut self.services)
            }
            // Only the timer ends a beat, so that a late press or pause meets the beat that is on screen.
            (Event::Words, _) => self.services.redraw(),
            (Event::Tick, Scene::Play(play)) if self.overlays.is_empty() => play.end_beat(&mut self.services),
            (Event::SystemMotion(reduced), _) => {
                self.services.device.reduces_motion = reduced;
                self.services.redraw();
            }
            _ => {}
        }
        self.leave_finished_game();
        self.break_news();
        std::mem::take(&mut self.services.effects)
    }

    fn view(&mut self) -> Option<View> {
        self.take_view()
    }

    fn deadline(&self) -> Option<u64> {
        self.uncovered_play()?.deadline()
    }

    fn shortcut(&self, key: &Key) -> Option<Action> {
        if key.name != "escape" || key.command || key.alt || key.repeat {
            return None;
        }
        match &self.scene {
            _ if !self.overlays.is_empty() => Some(Action::Close),
            Scene::Map(_) => None,
            Scene::Play(play) if play.is_choosing() => Some(Action::PutDown),
            Scene::Play(_) => Some(Action::Pause),
            Scene::Intro(_) | Scene::Result(_) => Some(Action::Map),
        }
    }

    fn route(&self) -> Option<String> {
        (self.openings > 0).then(|| self.address())
    }
}

impl Starbloom {
    pub fn new(vault: Vault, device: Device) -> Self {
        Self {
            services: Services::new(vault, device),
            scene: Scene::Map(LevelMapScene::default()),
            scene_opening: 0,
            overlays: Vec::new(),
            openings: 0,
            unseen_wins: Vec::new(),
            left_from_map: false,
            shown: None,
        }
    }

    /// The rules' state, which is ahead of the screen while a turn plays. `None` on the map.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.game().map(Game::snapshot)
    }

    /// Whether [`Input::Swap`] would make a move.
    pub fn allows_swap(&self, from: Cell, to: Cell) -> bool {
        let game = self.uncovered_play().map(|play| &play.game);
        game.is_some_and(|game| game.status() == Status::Playing && game.board().grid().allows(from, to))
    }

    pub fn is_dragging(&self) -> bool {
        self.uncovered_play().is_some_and(PlayScene::is_dragging)
    }

    fn uncovered_play(&self) -> Option<&PlayScene> {
        match &self.scene {
            Scene::Play(play) if self.overlays.is_empty() => Some(play),
            _ => None,
        }
    }

    fn leave_finished_game(&mut self) {
        let Some(play) = self.uncovered_play() else { return };
        let Some(ending) = play.ending() else { return };
        self.services.sound(match ending {
            SceneEvent::LevelCompleted(_) => Cue::Win { stars: play.game.stars() },
            _ => Cue::Lose,
        });
        self.raise(ending);
    }

    fn act(&mut self, action: Action) {
        let level = self.game().map(Game::level);
        let is_under_way = self.game().is_some_and(Game::is_under_way);
        match (action, level, &mut self.scene) {
            (Action::Select(number), _, scene) => {
                // Back returns to the map from anywhere inside a level.
                if matches!(scene, Scene::Map(_)) {
                    self.services.effects.push(Effect::Visit);
                    self.left_from_map = true;
                }
                self.raise(SceneEvent::LevelSelected(number));
            }
            (Action::Knock(number), ..) => self.services.breaking = Some(News::Locked(number)),
            (Action::Map, Some(_), _) => {
                self.raise(SceneEvent::NavigationMap);
                self.services.output(Output::ReturnedToMap { left_from_map: std::mem::take(&mut self.left_from_map) });
            }
            (Action::Play, Some(level), Scene::Intro(_)) => self.raise(SceneEvent::LevelStarted(level.number)),
            (Action::Restart, ..) if is_under_way => self.open(Overlay::Restart),
            (Action::Restart | Action::ConfirmRestart, Some(level), _) => {
                self.services.save(&mut Game::new(level));
                self.raise(SceneEvent::LevelStarted(level.number));
            }
            (Action::Pause, _, Scene::Play(play)) => {
                play.let_go();
                self.open(Overlay::Pause);
            }
            (Action::Settings, ..) => self.open(Overlay::Settings),
            (Action::Guide, ..) => self.open(Overlay::Guide),
            (Action::Close, ..) => self.close(),
            (Action::Arm(ability), _, Scene::Play(play)) => play.arm(ability, &mut self.services),
            (Action::Arm(ability), Some(level), Scene::Result(result))
                if self.services.can_use(ability, &result.game) =>
            {
                self.raise(SceneEvent::LevelResumed(level.number));
                self.act(action);
            }
            (Action::PutDown, _, Scene::Play(play)) => {
                play.put_down();
                self.services.redraw();
            }
            (Action::Set(setting), ..) => settings::change(&mut self.services, setting),
            _ => {}
        }
    }

    fn open(&mut self, overlay: Overlay) {
        if self.overlays.iter().all(|&(open, _)| open != overlay) {
            self.openings += 1;
            self.overlays.push((overlay, self.openings));
        }
        self.services.redraw();
    }

    fn close(&mut self) {
        let Some((closed, _)) = self.overlays.pop() else { return };
        self.services.redraw();
        // The focus keeper knows no opener when that was a key, or a tap that focused nothing.
        self.services.effects.push(Effect::Focus(format!("[data-act='{}']", action::write(&closed.opener()))));
        if let (Scene::Play(play), None) = (&mut self.scene, self.overlays.last()) {
            play.restart_beat(self.services.now);
        }
    }

    pub(super) fn raise(&mut self, event: SceneEvent) {
        let Some(scene) = self.scene_for(event) else { return };
        self.openings += 1;
        (self.scene, self.scene_opening) = (scene, self.openings);
        self.overlays.clear();
        self.services.news = None;
        self.services.redraw();
        self.services.output(Output::Entered(event));
        if matches!(self.scene, Scene::Map(_) | Scene::Intro(_)) && self.services.trouble().is_none() {
            self.services.effects.push(Effect::AllowUpdate);
        }
    }

    fn scene_for(&mut self, event: SceneEvent) -> Option<Scene> {
        let first_win = self.game().filter(|game| game.prize().first_win).map(|game| game.level().number);
        self.unseen_wins.extend(first_win);
        Some(match event {
            SceneEvent::NavigationMap => {
                let here = self.game().map(|game| game.level().number);
                let waking = std::mem::take(&mut self.unseen_wins);
                Scene::Map(LevelMapScene { here, waking })
            }
            SceneEvent::LevelSelected(number) => {
                let game = self.services.unfinished_or_new(Level::numbered(number)?);
                Scene::Intro(LevelIntroScene { game })
            }
            SceneEvent::LevelStarted(number) => {
                let mut game = self.services.unfinished_or_new(Level::numbered(number)?);
                self.services.save(&mut game);
                Scene::Play(Box::new(PlayScene::new(game)))
            }
            SceneEvent::LevelCompleted(number) | SceneEvent::LevelFailed(number) => {
                let in_hand =
                    self.game().filter(|game| game.level().number == number && game.status() != Status::Playing);
                let game = in_hand.cloned().or_else(|| self.services.saved_game(Level::numbered(number)?))?;
                Scene::Result(ResultScene { game })
            }
            SceneEvent::LevelResumed(_) => Scene::Play(Box::new(PlayScene::new(self.game()?.clone()))),
        })
    }

    pub(super) fn game(&self) -> Option<&Game> {
        match &self.scene {
            Scene::Map(_) => None,
            Scene::Intro(LevelIntroScene { game }) | Scene::Result(ResultScene { game }) => Some(game),
            Scene::Play(play) => Some(&play.game),
        }
    }
}
