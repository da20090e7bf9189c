use pinbloom_core::rules::{BoardState, Puzzle};
use pinbloom_core::solver::Undecided;

use super::player::careful_among;
use super::{Dice, Lookahead, Player, Risk};

/// A run of seeded games on one board.
pub struct Trial<'a> {
    puzzle: &'a Puzzle,
    games: u32,
    seed: u64,
    ahead: Lookahead<'a>,
    risk: Risk<'a>,
    /// The positions of the latest game, from the start.
    line: Vec<BoardState>,
}

/// For each game that Careful lost, its moves from the first losing one to the end, ascending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lags(Vec<usize>);

impl Lags {
    /// The higher of the two middle values, when there are two.
    pub fn median(&self) -> Option<usize> {
        self.0.get(self.0.len() / 2).copied()
    }

    /// The share that are longer than `limit`, from 0 to 100.
    pub fn percent_over(&self, limit: usize) -> f32 {
        self.0.iter().filter(|&&lag| lag > limit).count() as f32 * 100.0 / self.0.len().max(1) as f32
    }
}

impl<'a> Trial<'a> {
    pub fn new(puzzle: &'a Puzzle, games: u32, seed: u64) -> Self {
        Self { puzzle, games, seed, ahead: Lookahead::new(puzzle), risk: Risk::new(puzzle), line: Vec::new() }
    }

    pub fn wins(&mut self, player: Player) -> u32 {
        let mut dice = Dice::new(self.seed, player as u64);
        (0..self.games).map(|_| u32::from(self.play(player, &mut dice))).sum()
    }

    /// Over the same games as Careful's wins. Empty when the board is unsolvable or undecided.
    pub fn lags(&mut self) -> Lags {
        let mut lags = self.try_lags().unwrap_or_default();
        lags.sort_unstable();
        Lags(lags)
    }

    fn try_lags(&mut self) -> Result<Vec<usize>, Undecided> {
        let mut dice = Dice::new(self.seed, Player::Careful as u64);
        let mut lags = Vec::new();
        for _ in 0..self.games {
            if self.play(Player::Careful, &mut dice) {
                continue;
            }
            for (lag, state) in self.line.iter().rev().enumerate() {
                if self.risk.is_winnable(state)? {
                    lags.push(lag);
                    break;
                }
            }
        }
        Ok(lags)
    }

    /// The percent of moves made from a safe position, when Careful chooses only among moves that keep the board
    /// winnable. `None` when the board is unsolvable or undecided.
    pub fn tail(&mut self) -> Option<f64> {
        let mut dice = Dice::new(self.seed, Player::ALL.len() as u64);
        let safe_moves: Option<u64> = (0..self.games).map(|_| self.safe_moves(&mut dice)).sum();
        Some(safe_moves? as f64 * 100.0 / (f64::from(self.games) * self.puzzle.pins().len() as f64))
    }

    /// Every position after a safe one is safe, so the rest need not be played.
    fn safe_moves(&mut self, dice: &mut Dice) -> Option<u64> {
        let (puzzle, risk) = (self.puzzle, &mut self.risk);
        let mut state = BoardState::start(puzzle);
        while !risk.is_safe(&state).ok()? {
            let mut verdict = Ok(false);
            let pin = careful_among(puzzle, &state, dice, |pin| {
                verdict = risk.is_winnable(&state.after(puzzle, pin));
                verdict != Ok(false)
            });
            state = state.after(puzzle, pin.filter(|_| verdict.is_ok())?);
        }
        Some(state.pins().len() as u64)
    }

    /// Returns whether the player won.
    fn play(&mut self, player: Player, dice: &mut Dice) -> bool {
        let mut state = BoardState::start(self.puzzle);
        self.line.clear();
        // Once nothing is covered, any clean moves win, so the rest need not be played.
        while self.puzzle.exposed(state.pins()) != state.pins() {
            self.line.push(state);
            match player.pick(self.puzzle, &state, &mut self.ahead, dice) {
                Some(pin) => state = state.after(self.puzzle, pin),
                None => return false,
            }
        }
        true
    }
}
