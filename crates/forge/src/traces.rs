//! Seeded games with the snapshot after each step, for checking another implementation of the rules.
//! `docs/porting.md` defines them.

use pinbloom_core::level::{Board, Level, LevelFile, Snapshot};
use pinbloom_core::rules::{BoardState, JamDetector, MoveValidator, Puzzle, Status};
use serde::Serialize;

use crate::rating::Dice;

const FORMAT: u32 = 1;
/// The careless games played in search of a jam.
const JAM_TRIES: usize = 300;
const WANDERING_STEPS_PER_PIN: usize = 3;

#[derive(Serialize)]
pub struct Traces<'a> {
    format: u32,
    level: &'a LevelFile,
    start: Snapshot,
    games: Vec<Vec<Step>>,
}

#[derive(Serialize)]
struct Step {
    r#do: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pin: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<&'static str>,
    snapshot: Snapshot,
}

impl<'a> Traces<'a> {
    /// Asking for more games leaves the earlier ones as they were.
    pub fn of(level: &'a Level, games: u32, seed: u64) -> Self {
        let play = |number: u32| {
            let mut game = Game {
                level,
                board: Board::new(level.clone()),
                dice: Dice::new(seed, number.into()),
                steps: Vec::new(),
            };
            match number {
                0 => game.tour(),
                _ => [Game::wander, Game::win, Game::jam][number as usize % 3](&mut game),
            }
            game.steps
        };
        Self {
            format: FORMAT,
            level: level.file(),
            start: Board::new(level.clone()).snapshot(),
            games: (0..games).map(play).collect(),
        }
    }
}

struct Game<'a> {
    level: &'a Level,
    board: Board,
    dice: Dice,
    steps: Vec<Step>,
}

impl Game<'_> {
    fn record(&mut self, r#do: &'static str, pin: Option<u16>, refused: Option<&'static str>) {
        self.steps.push(Step { r#do, pin, refused, snapshot: self.board.snapshot() });
    }

    fn apply(&mut self, pin: u16) {
        let refused = self.board.apply(pin).err().map(|refusal| refusal.code());
        self.record("apply", Some(pin), refused);
    }

    fn undo(&mut self) {
        self.board.undo();
        self.record("undo", None, None);
    }

    fn restart(&mut self) {
        self.board.restart();
        self.record("restart", None, None);
    }

    fn pick(&mut self, pins: &[u16]) -> Option<u16> {
        pins.get(self.dice.below(pins.len())).copied()
    }

    /// Tries every pin that cannot move, whether gone, covered or waiting, and one that never was.
    fn try_the_rest(&mut self) {
        let (all, legal): (Vec<u16>, _) =
            (self.level.file().pins.iter().map(|pin| pin.id).collect(), self.board.snapshot().legal);
        let stranger = (0..).find(|id| !all.contains(id));
        all.into_iter().filter(|pin| !legal.contains(pin)).chain(stranger).for_each(|pin| self.apply(pin));
    }

    fn tour(&mut self) {
        self.undo();
        self.try_the_rest();
        self.jam();
        self.try_the_rest();
        self.undo();
        self.restart();
        self.undo();
        self.win();
        if let Some(last) = self.steps.last().and_then(|step| step.pin) {
            self.apply(last);
            self.undo();
            self.apply(last);
        }
    }

    /// Takes any move and undoes it if it loses. On a board that cannot be won, plays on to the end.
    fn win(&mut self) {
        while let Some(pin) = self.pick(&self.board.snapshot().legal) {
            let line = self.board.solve().ok().flatten();
            self.apply(pin);
            if let Some(line) = line
                && self.board.solve().ok().flatten().is_none()
            {
                self.undo();
                self.apply(line[0]);
            }
        }
    }

    /// From the start. Not every board can be jammed.
    fn jam(&mut self) {
        let puzzle = self.level.puzzle();
        let mut lines = (0..JAM_TRIES).map(|_| careless_game(puzzle, &mut self.dice));
        let (first, jammed) = (lines.next(), lines.find(|(_, status)| *status == Status::Jammed));
        jammed.or(first).into_iter().flat_map(|(line, _)| line).for_each(|pin| self.apply(self.level.pin_id(pin)));
    }

    fn wander(&mut self) {
        let all: Vec<u16> = self.level.file().pins.iter().map(|pin| pin.id).collect();
        for _ in 0..WANDERING_STEPS_PER_PIN * all.len() {
            let (roll, legal) = (self.dice.below(40), self.board.snapshot().legal);
            match (roll, self.pick(if roll < 14 { &all } else { &legal })) {
                (0, _) => self.restart(),
                (1..7, _) | (_, None) => self.undo(),
                (_, Some(pin)) => self.apply(pin),
            }
        }
    }
}

/// Random moves to the end, half of them mixing a tray where one can.
fn careless_game(puzzle: &Puzzle, dice: &mut Dice) -> (Vec<usize>, Status) {
    let (mut line, mut state) = (Vec::new(), BoardState::start(puzzle));
    loop {
        let legal = MoveValidator::legal(puzzle, &state);
        let mixing = dice.member(legal & MoveValidator::mixing(puzzle, &state)).filter(|_| dice.chance(0.5));
        let Some(pin) = mixing.or(dice.member(legal)) else { return (line, JamDetector::status(puzzle, &state)) };
        line.push(pin);
        state = state.after(puzzle, pin);
    }
}
