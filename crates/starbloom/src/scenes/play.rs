//! Play: hands swaps to the rules, saves, and then plays each turn's beats.

use std::collections::VecDeque;

use pinbloom_shell::Effect;
use pinbloom_words::{passage, say};

use super::services::{Game, Services};
use super::{Input, SceneEvent};
use crate::audio::{Cue, GroveAudio};
use crate::game::{Ability, Cell, CellSet, Direction, Status, Step, Tally, Turn, simulation};
use crate::input::{BoardGesture, Intent, Offset, Pointer};
use crate::presentation::hud::Glow;
use crate::presentation::{Beat, Phase, hud};

pub(super) struct PlayScene {
    pub game: Game,
    /// What is on screen.
    pub beat: Beat,
    /// When the beat began, in ticks. Beats run on a timer, not on animation events, which a hidden tab
    /// or a redraw can swallow.
    beat_began: u64,
    /// Counts the beats that have started tracks of their own.
    pub take: u32,
    coming: VecDeque<Beat>,
    gesture: BoardGesture,
    pub cursor: Cell,
    pub selected: Option<Cell>,
    pub armed: Option<Ability>,
    pub hinted: CellSet,
    pub glow: Option<Glow>,
    /// Takes the place of the level's tip until the next input on the board.
    pub message: Option<String>,
}

impl PlayScene {
    pub fn new(game: Game) -> Self {
        let mut scene = Self {
            beat: Beat::rest(game.board().grid(), game.tally(), None),
            game,
            beat_began: 0,
            take: 0,
            coming: VecDeque::new(),
            gesture: BoardGesture::default(),
            cursor: Cell::CENTRE,
            selected: None,
            armed: None,
            hinted: CellSet::EMPTY,
            glow: None,
            message: None,
        };
        scene.rest();
        scene
    }

    pub fn is_animating(&self) -> bool {
        self.beat.phase != Phase::Rest
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.preview().is_some()
    }

    pub fn deadline(&self) -> Option<u64> {
        self.is_animating().then(|| self.beat_began + u64::from(self.beat.millis))
    }

    /// Whether Escape has something to cancel before it pauses.
    pub fn is_choosing(&self) -> bool {
        self.selected.is_some() || self.armed.is_some()
    }

    /// The event that leaves this scene, once the last turn has played out and no ability is poised to rescue it.
    pub fn ending(&self) -> Option<SceneEvent> {
        let number = self.game.level().number;
        match self.game.status() {
            _ if self.is_animating() || self.armed.is_some() => None,
            Status::Playing => None,
            Status::Won => Some(SceneEvent::LevelCompleted(number)),
            Status::Lost => Some(SceneEvent::LevelFailed(number)),
        }
    }

    pub fn update(&mut self, input: Input, services: &mut Services) {
        match input {
            Input::Pointer(pointer) => self.point(pointer, services),
            Input::Press(cell) if self.make_ready(services) => self.tap(cell, services),
            Input::Press(_) => {}
            Input::Arrow(cell, direction) => self.arrow(cell, direction, services),
            Input::Swap(from, to) => self.swap_now(from, to, services),
        }
    }

    pub fn end_beat(&mut self, services: &mut Services) {
        if self.is_animating() {
            self.advance(services);
        }
    }

    /// Whether the board can take input. Charms that are only sliding home give way to it; a turn does not.
    fn make_ready(&mut self, services: &mut Services) -> bool {
        if matches!(self.beat.phase, Phase::Try | Phase::Return) {
            self.rest();
            services.redraw();
        }
        !self.is_animating()
    }

    fn point(&mut self, pointer: Pointer, services: &mut Services) {
        if self.is_animating() && !(matches!(pointer, Pointer::Down { .. }) && self.make_ready(services)) {
            return;
        }
        let before = self.gesture.preview();
        let intent = self.gesture.handle(pointer);
        let (grid, tally) = (*self.game.board().grid(), self.game.tally());
        self.beat = Beat::rest(&grid, tally, self.gesture.preview());
        match intent {
            Some(Intent::Tap(cell)) => self.tap(cell, services),
            // With an ability in hand, a finger that slips still means the charm that it came down on.
            Some(Intent::Swap { from, .. }) if self.armed.is_some() => self.tap(from, services),
            Some(Intent::Swap { from, to, pull }) => self.swap(from, to, pull, services),
            Some(Intent::Abandon(preview)) => self.play(vec![Beat::abandon(&grid, tally, preview)], services),
            None if before != self.gesture.preview() => services.redraw_frame(),
            None => {}
        }
    }

    fn tap(&mut self, cell: Cell, services: &mut Services) {
        self.cursor = cell;
        match (self.armed, self.selected) {
            (Some(ability), _) => self.use_ability(ability, cell, services),
            (None, Some(from)) if from.distance(cell) == 1 => self.swap(from, cell, Offset::default(), services),
            (None, selected) => {
                self.put_down();
                self.selected = (selected != Some(cell)).then_some(cell);
                services.redraw();
                services.sound(Cue::Touch);
            }
        }
    }

    fn arrow(&mut self, cell: Cell, direction: Direction, services: &mut Services) {
        let Some(next) = cell.neighbour(direction) else { return };
        self.cursor = next;
        services.redraw();
        services.effects.push(Effect::Focus(format!("[data-cell='{next}']")));
        if self.selected == Some(cell) && self.make_ready(services) {
            self.swap(cell, next, Offset::default(), services);
        }
    }

    fn swap_now(&mut self, from: Cell, to: Cell, services: &mut Services) {
        if from.distance(to) == 1 && self.game.status() == Status::Playing {
            self.swap(from, to, Offset::default(), services);
        }
    }

    fn swap(&mut self, from: Cell, to: Cell, pull: Offset, services: &mut Services) {
        let before = self.game.tally();
        self.put_down();
        if let Some(turn) = self.game.swap(from, to) {
            self.commit(&turn, before, pull, services);
        } else {
            services.announce(say!("starbloom.speech.noMatch"));
            self.play(Beat::invalid_swap(self.game.board().grid(), before, from, to, pull), services);
        }
    }

    /// Saves before anything is shown, so that nothing which interrupts the show can lose the move.
    pub fn commit(&mut self, turn: &Turn, before: Tally, pull: Offset, services: &mut Services) {
        services.save(&mut self.game);
        services.announce(self.describe(turn));
        self.play(Beat::turn(turn, before, pull), services);
    }

    fn describe(&self, turn: &Turn) -> String {
        let tally = self.game.tally();
        let cleared: usize = turn.cascades().map(|cascade| cascade.clearing.removed.len()).sum();
        let mut sentences =
            vec![say!("starbloom.speech.turn", cleared = cleared, score = tally.score, moves = tally.moves_left)];
        if turn.steps.iter().any(|step| matches!(step, Step::Reshuffle(_))) {
            sentences.push(say!("starbloom.speech.reshuffled"));
        }
        if self.game.status() != Status::Won {
            let objectives = hud::objectives_in_words(self.game.level(), &tally);
            sentences.push(say!("starbloom.speech.wanted", objectives = objectives));
        }
        passage(sentences)
    }

    pub fn put_down(&mut self) {
        (self.selected, self.armed, self.message) = (None, None, None);
    }

    fn play(&mut self, beats: Vec<Beat>, services: &mut Services) {
        self.gesture = BoardGesture::default();
        self.hinted = CellSet::EMPTY;
        self.coming = beats.into();
        services.redraw();
        self.advance(services);
    }

    fn advance(&mut self, services: &mut Services) {
        let Some(beat) = self.coming.pop_front() else {
            services.redraw_frame();
            return self.rest();
        };
        if beat.phase == Phase::Resolve {
            services.redraw_phase();
            services.effects.extend(beat.cues.iter().filter_map(|&cue| GroveAudio::vibration(cue, &services.settings)));
        } else {
            self.start_take(&beat, services);
        }
        (self.beat, self.beat_began) = (beat, services.now);
    }

    /// Starts a beat's tracks and sounds, and with them those of the resolve that follows a recognition.
    fn start_take(&mut self, beat: &Beat, services: &mut Services) {
        self.take += 1;
        if let Some(color) = beat.glow {
            self.glow = Some(Glow { serial: self.take, color });
        }
        beat.cues.iter().for_each(|&cue| services.sound(cue));
        services.redraw_frame();
        match self.coming.front() {
            Some(next) if next.phase == Phase::Resolve => {
                let sounds = next.cues.iter().map(|&cue| GroveAudio::sound(cue, beat.millis, &services.settings));
                services.effects.extend(sounds);
            }
            Some(_) => {}
            // The last beat draws the page as it will be at rest, which then has nothing to add.
            None => {
                self.find_hint();
                services.redraw();
            }
        }
    }

    fn rest(&mut self) {
        self.coming.clear();
        self.gesture = BoardGesture::default();
        self.beat = Beat::rest(self.game.board().grid(), self.game.tally(), None);
        // A turn's last beat has already looked.
        if self.hinted.is_empty() {
            self.find_hint();
        }
    }

    fn find_hint(&mut self) {
        let swap = (self.game.status() == Status::Playing).then(|| simulation::best_move(&self.game)).flatten();
        self.hinted = swap.into_iter().flat_map(<[Cell; 2]>::from).collect();
    }

    /// Drops the drag, and the chosen charm or ability. A turn stays at its present beat.
    pub fn let_go(&mut self) {
        self.put_down();
        if !self.is_animating() {
            self.rest();
        }
    }

    pub fn restart_beat(&mut self, now: u64) {
        self.beat_began = now;
    }
}
