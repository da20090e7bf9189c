use pinbloom_shell::storage::Vault;
use pinbloom_shell::{App, Device, Effect, Event, Key, Moment, action};

use super::intro::LevelIntroScene;
use super::map::LevelMapScene;
use super::overlay::Overlay;
use super::play::PlayScene;
use super::result::ResultScene;
use super::services::{Game, Services};
use super::view::Shown;
use super::{Input, Output, SceneEvent, View, settings};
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
        match (event, &mut self.scene) {
            (Event::Link(address), _) => self.follow(address.find('#').map_or("", |start| &address[start..])),
            (Event::Act(action), _) => self.act(action),
            (Event::Own(input), Scene::Play(play)) if self.overlays.is_empty() => {
                play.update(input, &mut self.services)
            }
            // Only the timer ends a beat, so that a late press or pause meets the beat that is on screen.
            (Event::Tick, Scene::Play(play)) if self.overlays.is_empty() => play.end_beat(&mut self.services),
            (Event::StorageChanged, scene) => {
                self.services.refresh();
                if let Scene::Play(play) = scene {
                    play.follow_other_tab(&mut self.services);
                }
                self.services.redraw();
            }
            (Event::SystemMotion(reduced), _) => {
                self.services.device.reduces_motion = reduced;
                self.services.redraw();
            }
            _ => {}
        }
        self.leave_finished_game();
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
        (self.openings > 0).then(|| match (&self.scene, self.game().map(|game| game.level().number)) {
            (_, None) => "#/".into(),
            (Scene::Intro(_), Some(number)) => format!("#/level/{number}"),
            (_, Some(number)) => format!("#/play/{number}"),
        })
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

    fn follow(&mut self, link: &str) {
        // Back can step between two entries for the map.
        if self.route().as_deref() == Some(link) {
            return;
        }
        let (kind, number) =
            link.trim_start_matches(['#', '/']).trim_end_matches('/').split_once('/').unwrap_or_default();
        let level = number.parse().ok().and_then(Level::numbered);
        match (kind, level) {
            ("play", Some(level)) => self.resume(level),
            ("level", Some(level)) => self.raise(SceneEvent::LevelSelected(level.number)),
            _ => {
                self.raise(SceneEvent::NavigationMap);
                if let Scene::Map(map) = &mut self.scene {
                    map.lost_link = !kind.is_empty();
                }
            }
        }
    }

    fn resume(&mut self, level: &'static Level) {
        let number = level.number;
        let status = self.services.saved_game(level).map(|game| game.status());
        self.raise(match status {
            Some(Status::Playing) => SceneEvent::LevelStarted(number),
            Some(Status::Won) => SceneEvent::LevelCompleted(number),
            Some(Status::Lost) => SceneEvent::LevelFailed(number),
            None => SceneEvent::LevelSelected(number),
        });
    }

    fn act(&mut self, action: Action) {
        let level = self.game().map(Game::level);
        match (action, level, &mut self.scene) {
            (Action::Select(number), _, scene) => {
                // Back returns to the map from anywhere inside a level.
                self.services.effects.extend(matches!(scene, Scene::Map(_)).then_some(Effect::Visit));
                self.raise(SceneEvent::LevelSelected(number));
            }
            (Action::Map, Some(_), _) => self.raise(SceneEvent::NavigationMap),
            (Action::Play, Some(level), Scene::Intro(_)) => self.raise(SceneEvent::LevelStarted(level.number)),
            (Action::Restart, Some(level), _) => {
                self.services.save(&Game::new(level));
                self.raise(SceneEvent::LevelStarted(level.number));
            }
            (Action::Pause, _, Scene::Play(play)) => {
                play.hold();
                self.open(Overlay::Pause);
            }
            (Action::Settings, ..) => self.open(Overlay::Settings),
            (Action::Guide, ..) => self.open(Overlay::Guide),
            (Action::Close, ..) => self.close(),
            (Action::Arm(ability), _, Scene::Play(play)) => play.arm(ability, &mut self.services),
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

    fn unfinished_or_new(&mut self, level: &'static Level) -> Game {
        let unfinished = self.services.saved_game(level).filter(|game| game.status() == Status::Playing);
        unfinished.unwrap_or_else(|| Game::new(level))
    }

    fn raise(&mut self, event: SceneEvent) {
        let Some(scene) = self.scene_for(event) else { return };
        self.openings += 1;
        (self.scene, self.scene_opening) = (scene, self.openings);
        self.overlays.clear();
        self.services.redraw();
        self.services.output(Output::Entered(event));
        if matches!(self.scene, Scene::Map(_) | Scene::Intro(_)) && self.services.trouble().is_none() {
            self.services.effects.push(Effect::AllowUpdate);
        }
    }

    fn scene_for(&mut self, event: SceneEvent) -> Option<Scene> {
        let (rewards, first_win) = match &self.scene {
            Scene::Play(play) => (play.rewards, play.first_win.then_some(play.game.level().number)),
            _ => (0, None),
        };
        self.unseen_wins.extend(first_win);
        Some(match event {
            SceneEvent::NavigationMap => {
                let here = self.game().map(|game| game.level().number);
                let waking = std::mem::take(&mut self.unseen_wins);
                Scene::Map(LevelMapScene { here, waking, lost_link: false })
            }
            SceneEvent::LevelSelected(number) => {
                let game = self.unfinished_or_new(Level::numbered(number)?);
                Scene::Intro(LevelIntroScene { game })
            }
            SceneEvent::LevelStarted(number) => {
                let game = self.unfinished_or_new(Level::numbered(number)?);
                self.services.save(&game);
                Scene::Play(Box::new(PlayScene::new(game)))
            }
            SceneEvent::LevelCompleted(number) | SceneEvent::LevelFailed(number) => {
                let in_hand =
                    self.game().filter(|game| game.level().number == number && game.status() != Status::Playing);
                let game = in_hand.cloned().or_else(|| self.services.saved_game(Level::numbered(number)?))?;
                Scene::Result(ResultScene { game, rewards })
            }
        })
    }

    fn game(&self) -> Option<&Game> {
        match &self.scene {
            Scene::Map(_) => None,
            Scene::Intro(LevelIntroScene { game }) | Scene::Result(ResultScene { game, .. }) => Some(game),
            Scene::Play(play) => Some(&play.game),
        }
    }
}
