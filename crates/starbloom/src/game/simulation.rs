//! A simulated player, from whose games the move limits are tuned.

use super::dice::Dice;
use super::{Cell, GameController, Level, Objective, Special, Status};

/// One move in this many is the first that catches its eye, not the best.
const CARELESS_ONE_IN: usize = 3;

/// The swap whose first clearing does most for the objectives. It never looks at what will fall.
pub fn best_move(game: &GameController) -> Option<(Cell, Cell)> {
    game.board().grid().moves().max_by_key(|&(from, to)| worth(game, from, to))
}

fn worth(game: &GameController, from: Cell, to: Cell) -> usize {
    let (clearing, tally) = (game.board().foresee(from, to), game.tally());
    let toward = |objective: Objective| match objective {
        Objective::Score(_) => clearing.removed.len(),
        Objective::Gather(wanted, _) => 3 * clearing.colors().filter(|&color| color == wanted).count(),
        Objective::Cleanse => 4 * clearing.removed.iter().filter(|removed| tally.blight[removed.cell] > 0).count(),
    };
    let unmet = game.level().objectives.iter().filter(|&&objective| tally.remaining(objective) > 0);
    let made = clearing.makes.iter().map(|&(_, _, special)| if special == Special::Prism { 12 } else { 5 });
    clearing.removed.len() + unmet.map(|&objective| toward(objective)).sum::<usize>() + made.sum::<usize>()
}

/// A finished game, with the swaps that made it.
pub struct Playout<'a> {
    pub game: GameController<'a>,
    pub swaps: Vec<(Cell, Cell)>,
}

/// Plays a level to its end without abilities. `player` seeds the choices; the board's seed is the level's.
pub fn play(level: &Level, player: u32) -> Playout<'_> {
    let (mut game, mut swaps) = (GameController::new(level), Vec::new());
    let mut dice = Dice::new(player, u32::MAX - level.number);
    while game.status() == Status::Playing {
        let careless = dice.below(CARELESS_ONE_IN) == 0;
        let choice =
            if careless { dice.pick(&game.board().grid().moves().collect::<Vec<_>>()) } else { best_move(&game) };
        let Some((from, to)) = choice else { break };
        game.swap(from, to);
        swaps.push((from, to));
    }
    Playout { game, swaps }
}

/// The percentage of these players who win.
pub fn win_rate(level: &Level, players: std::ops::Range<u32>) -> u32 {
    let games = players.len().max(1);
    let wins = players.filter(|&player| play(level, player).game.status() == Status::Won).count();
    ((wins * 100 + games / 2) / games) as u32
}
