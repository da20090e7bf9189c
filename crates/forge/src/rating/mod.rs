//! Difficulty, measured by simulated players. Seeded, and the same on every platform.

mod band;
mod dice;
mod lookahead;
mod opening;
mod player;
mod risk;
mod trial;

pub use band::{Band, Reading, family_sizes};
pub use dice::Dice;
pub use lookahead::Lookahead;
pub use opening::{Opening, openings};
use pinbloom_core::rules::{Color, Puzzle};
pub use player::Player;
pub use risk::Risk;
use serde::Serialize;
pub use trial::{Lags, Trial};

/// The games each player plays for a reported figure.
pub const GAMES: u32 = 2_000;
/// The forge tunes on other seeds.
pub const SEED: u64 = 0;
/// To be shown wherever the figures are.
pub const CAVEAT: &str = "These figures come from simulated players, not people.";
/// How [`Rating::seconds`] is worked out.
pub const TIME_METHOD: &str = "Play time is an estimate: 10 s to look, 3 s a release, and for each mistake \
    expected of Careful, 10 s plus the lag replayed.";

const LOOK_SECONDS: f64 = 10.0;
const RELEASE_SECONDS: f64 = 3.0;

/// What can be read off a board without playing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Build {
    pub pins: usize,
    pub covered: usize,
    pub layers: usize,
    pub colors: usize,
    /// How many of the board's colours each tray takes, largest first.
    pub families: [usize; 3],
    /// The most braces over any one pin.
    pub deepest: usize,
}

impl Build {
    pub fn of(puzzle: &Puzzle) -> Self {
        let in_use = |color: &&Color| !puzzle.of_color(**color).is_empty();
        let mut families = puzzle.families().each_ref().map(|family| family.iter().filter(in_use).count());
        families.sort_by(|a, b| b.cmp(a));
        let depths = || puzzle.pins().iter().map(|pin| pin.under.len());
        Self {
            pins: puzzle.pins().len(),
            covered: depths().filter(|&depth| depth > 0).count(),
            layers: puzzle.layers(),
            colors: families.iter().sum(),
            families,
            deepest: depths().max().unwrap_or(0),
        }
    }
}

/// A board's figures.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Rating {
    #[serde(flatten)]
    pub build: Build,
    /// Played by each player.
    pub games: u32,
    /// Games won, in the order of [`Player::ALL`].
    pub wins: [u32; Player::ALL.len()],
    /// `None` when Careful never lost a game that could be won, or the solver could not tell.
    pub lag: Option<usize>,
    /// The percent of moves made once the board can no longer be lost. `None` as for [`Trial::tail`].
    pub tail: Option<f64>,
}

/// Rates a board over [`GAMES`] games a player.
pub fn rate(puzzle: &Puzzle) -> Rating {
    rate_with(puzzle, GAMES, SEED)
}

/// Rates a board over other games; at least one is played.
pub fn rate_with(puzzle: &Puzzle, games: u32, seed: u64) -> Rating {
    rate_reporting(puzzle, games, seed, |_| {})
}

/// As [`rate_with`], naming each player before its games begin.
pub fn rate_reporting(puzzle: &Puzzle, games: u32, seed: u64, mut begins: impl FnMut(Player)) -> Rating {
    let games = games.max(1);
    let mut trial = Trial::new(puzzle, games, seed);
    let wins = Player::ALL.map(|player| {
        begins(player);
        trial.wins(player)
    });
    Rating { build: Build::of(puzzle), games, wins, lag: trial.lags().median(), tail: trial.tail() }
}

impl Rating {
    /// The share of its games that a player won, from 0 to 100.
    pub fn percent(&self, player: Player) -> f64 {
        f64::from(self.wins[player as usize]) * 100.0 / f64::from(self.games)
    }

    /// Estimated play time; see [`TIME_METHOD`].
    pub fn seconds(&self) -> u32 {
        // A player who rewinds each mistake, and makes none with chance p, expects -ln p of them.
        let mistakes = -libm::log((self.percent(Player::Careful) / 100.0).max(0.01));
        let setback = LOOK_SECONDS + RELEASE_SECONDS * self.lag.unwrap_or(0) as f64;
        (LOOK_SECONDS + RELEASE_SECONDS * self.build.pins as f64 + mistakes * setback + 0.5) as u32
    }
}
