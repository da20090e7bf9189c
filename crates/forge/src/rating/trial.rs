use pinbloom_core::rules::{BoardState, PinSet, Puzzle};
use pinbloom_core::solver::{Solver, Undecided};
use rustc_hash::FxHashMap;

use super::{Dice, Lookahead, Player};

/// Lag asks the solver thousands of questions, so each gets a small share of its usual budget.
const LAG_NODE_BUDGET: usize = 50_000;

/// A run of seeded games on one board.
pub struct Trial<'a> {
    puzzle: &'a Puzzle,
    games: u32,
    seed: u64,
    ahead: Lookahead<'a>,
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
        Self { puzzle, games, seed, ahead: Lookahead::new(puzzle), line: Vec::new() }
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
        let mut solver = Solver::with_budget(self.puzzle, LAG_NODE_BUDGET);
        let mut winnable: FxHashMap<PinSet, bool> = FxHashMap::default();
        let mut lags = Vec::new();
        for _ in 0..self.games {
            if self.play(Player::Careful, &mut dice) {
                continue;
            }
            for (lag, state) in self.line.iter().rev().enumerate() {
                let alive = match winnable.get(&state.pins()) {
                    Some(&known) => known,
                    None => solver.winnable(state)?,
                };
                winnable.insert(state.pins(), alive);
                if alive {
                    lags.push(lag);
                    break;
                }
            }
        }
        Ok(lags)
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
