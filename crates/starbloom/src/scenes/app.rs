use maud::html;
use pinbloom_shell::Settings;
use pinbloom_shell::storage::Vault;

use super::intro::LevelIntroScene;
use super::map::LevelMapScene;
use super::overlay::Overlay;
use super::play::PlayScene;
use super::result::ResultScene;
use super::services::{Game, Services};
use super::{Action, Command, Frame, Input, Key, SceneEvent, settings};
use crate::audio::Cue;
use crate::game::{Cell, Level, Snapshot, Status};

enum Scene {
    Map(LevelMapScene),
    Intro(LevelIntroScene),
    Play(Box<PlayScene>),
    Result(ResultScene),
}

/// The whole game: inputs in, commands and markup out.
pub struct Starbloom {
    services: Services,
    scene: Scene,
    overlays: Vec<Overlay>,
    /// Levels first won since the map was last shown, which wake as it opens.
    unseen_wins: Vec<u32>,
}

impl Starbloom {
    /// Send [`Input::Link`] next, to open the first scene.
    pub fn new(vault: Vault) -> Self {
        let scene = Scene::Map(LevelMapScene::default());
        Self { services: Services::new(vault), scene, overlays: Vec::new(), unseen_wins: Vec::new() }
    }

    pub fn update(&mut self, input: Input) -> Vec<Command> {
        match input {
            Input::Link(link) => self.follow(&link),
            Input::Action(action) => self.act(action),
            Input::Key(Key::Escape) if !self.overlays.is_empty() => self.act(Action::Close),
            Input::Key(Key::Escape) if !matches!(&self.scene, Scene::Play(play) if play.is_choosing()) => {
                self.act(if matches!(self.scene, Scene::Play(_)) { Action::Pause } else { Action::Map });
            }
            Input::Setting { name, value } => settings::change(&mut self.services, &name, &value),
            Input::StorageChanged => {
                self.services.refresh();
                if let Scene::Play(play) = &mut self.scene {
                    play.follow_other_tab(&mut self.services);
                }
                self.services.send(Command::Draw);
            }
            input => {
                if let (Scene::Play(play), None) = (&mut self.scene, self.overlays.last()) {
                    play.update(&input, &mut self.services);
                }
            }
        }
        self.finish_update()
    }

    /// As a player's swap, but it first skips whatever is still playing. Returns whether the swap was valid.
    pub fn swap(&mut self, from: Cell, to: Cell) -> (bool, Vec<Command>) {
        let valid = match (&mut self.scene, self.overlays.last()) {
            (Scene::Play(play), None) => play.swap_now(from, to, &mut self.services),
            _ => false,
        };
        (valid, self.finish_update())
    }

    fn finish_update(&mut self) -> Vec<Command> {
        if let (Scene::Play(play), None) = (&self.scene, self.overlays.last())
            && let Some(ending) = play.ending()
        {
            self.services.send(Command::Sound(match ending {
                SceneEvent::LevelCompleted(_) => Cue::Win { stars: play.game.stars() },
                _ => Cue::Lose,
            }));
            self.raise(ending);
        }
        std::mem::take(&mut self.services.commands)
    }

    /// `#/play/<n>` is the address during play, so that a reload comes back to the board.
    fn follow(&mut self, link: &str) {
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
        // The browser made this history entry already.
        for command in &mut self.services.commands {
            if let Command::Address { push, .. } = command {
                *push = false;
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
            (Action::Select(number), ..) => self.raise(SceneEvent::LevelSelected(number)),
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
            _ => {}
        }
    }

    fn open(&mut self, overlay: Overlay) {
        if !self.overlays.contains(&overlay) {
            self.overlays.push(overlay);
        }
        self.services.commands.extend([Command::Draw, Command::Focus("#overlay h2".into())]);
    }

    fn close(&mut self) {
        let Some(closed) = self.overlays.pop() else { return };
        self.services.commands.extend([Command::Draw, Command::Focus(format!("[data-action={}]", closed.name()))]);
        if let (Scene::Play(play), None) = (&self.scene, self.overlays.last()) {
            play.carry_on(&mut self.services);
        }
    }

    fn unfinished_or_new(&mut self, level: &'static Level) -> Game {
        let unfinished = self.services.saved_game(level).filter(|game| game.status() == Status::Playing);
        unfinished.unwrap_or_else(|| Game::new(level))
    }

    fn raise(&mut self, event: SceneEvent) {
        let Some((scene, link)) = self.scene_for(event) else { return };
        // Back returns to the map from anywhere inside a level.
        let push = matches!(self.scene, Scene::Map(_)) && !matches!(scene, Scene::Map(_));
        self.scene = scene;
        self.overlays.clear();
        self.services.commands.extend([
            Command::Draw,
            Command::ClearEffects,
            Command::Address { link, push },
            Command::Focus("main h1".into()),
            Command::Entered(event),
        ]);
    }

    fn scene_for(&mut self, event: SceneEvent) -> Option<(Scene, String)> {
        let (rewards, first_win) = match &self.scene {
            Scene::Play(play) => (play.rewards, play.first_win.then_some(play.game.level().number)),
            _ => (0, None),
        };
        self.unseen_wins.extend(first_win);
        Some(match event {
            SceneEvent::NavigationMap => {
                let here = self.game().map(|game| game.level().number);
                let waking = std::mem::take(&mut self.unseen_wins);
                (Scene::Map(LevelMapScene { here, waking, lost_link: false }), "#/".into())
            }
            SceneEvent::LevelSelected(number) => {
                let game = self.unfinished_or_new(Level::numbered(number)?);
                (Scene::Intro(LevelIntroScene { game }), format!("#/level/{number}"))
            }
            SceneEvent::LevelStarted(number) => {
                let game = self.unfinished_or_new(Level::numbered(number)?);
                self.services.save(&game);
                (Scene::Play(Box::new(PlayScene::new(game))), format!("#/play/{number}"))
            }
            SceneEvent::LevelCompleted(number) | SceneEvent::LevelFailed(number) => {
                let in_hand =
                    self.game().filter(|game| game.level().number == number && game.status() != Status::Playing);
                let game = in_hand.cloned().or_else(|| self.services.saved_game(Level::numbered(number)?))?;
                (Scene::Result(ResultScene { game, rewards }), format!("#/play/{number}"))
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

    /// The rules' state, which is ahead of the screen while a turn plays. `None` on the map.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.game().map(Game::snapshot)
    }

    /// Whether a reload would lose nothing.
    pub fn is_saving(&self) -> bool {
        self.services.trouble().is_none()
    }

    pub fn settings(&self) -> &Settings {
        &self.services.settings
    }

    /// The value of `<body data-screen>`, in the words that Pin & Bloom uses.
    pub fn screen(&self) -> &'static str {
        match (self.overlays.last(), &self.scene) {
            (Some(Overlay::Pause), _) => "pause",
            (Some(_), _) => "settings",
            (None, Scene::Map(_)) => "home",
            (None, Scene::Intro(_)) => "preview",
            (None, Scene::Play(play)) if play.is_animating() => "animating",
            (None, Scene::Play(_)) => "ready",
            (None, Scene::Result(_)) => "result",
        }
    }

    /// `can_vibrate` decides whether Settings offers haptics.
    pub fn render(&self, can_vibrate: bool) -> String {
        let services = &self.services;
        let (id, scene) = match &self.scene {
            Scene::Map(map) => ("map", map.render(services)),
            Scene::Intro(intro) => ("intro", intro.render(services)),
            Scene::Play(play) => ("play", play.render(services)),
            Scene::Result(result) => ("result", result.render(services)),
        };
        let page = html! {
            main id=(id) inert[!self.overlays.is_empty()] { (scene) }
            @if let Some(overlay) = self.overlays.last() { (overlay.render(services, can_vibrate)) }
        };
        page.into_string()
    }

    /// `None` outside play.
    pub fn frame(&self) -> Option<Frame> {
        if let Scene::Play(play) = &self.scene { Some(play.frame(&self.services)) } else { None }
    }
}
