//! One version of one board within a round.

use std::ops::RangeInclusive;

use pinbloom_core::level::Level;
use pinbloom_forge::rating;
use pinbloom_forge::rating::{Player, Trial};
use pinbloom_playtest::record::Kind;

use super::figures::{Figure, figure};
use super::{Attempt, Estimate, Rate, Tester, Unit};

/// The design's target time for a board.
pub const TARGET_SECONDS: RangeInclusive<f64> = 60.0..=180.0;

pub struct BoardResults<'a> {
    pub id: &'a str,
    pub version: &'a str,
    /// `None` if no file carried the board itself.
    pub level: Option<&'a Level>,
    pub attempts: Vec<(&'a Tester<'a>, &'a Attempt<'a>)>,
}

impl BoardResults<'_> {
    pub fn title(&self) -> &str {
        self.level.map_or(self.id, |level| &level.file().title)
    }

    pub(super) fn firsts(&self) -> impl Iterator<Item = &Attempt<'_>> {
        self.attempts.iter().map(|(_, attempt)| *attempt).filter(|attempt| !attempt.repeat)
    }

    pub fn solve_seconds(&self) -> impl Iterator<Item = f64> {
        self.firsts().filter(|attempt| attempt.is_solved()).filter_map(Attempt::seconds)
    }

    pub fn figures(&self) -> Vec<Figure> {
        let met = |kind| Estimate::rate(self.firsts().map(|attempt| attempt.count(kind) > 0));
        let on_target = self.solve_seconds().map(|seconds| TARGET_SECONDS.contains(&seconds));
        let mut figures = vec![
            figure("completion", "Solved", Estimate::rate(self.firsts().map(Attempt::is_solved))),
            figure(
                "flawless",
                "Solved with no step back or hint",
                Estimate::rate(self.firsts().map(Attempt::is_flawless)),
            ),
        ];
        figures.extend(self.level.map(|level| {
            let wins = Trial::new(level.puzzle(), rating::GAMES, rating::SEED).wins(Player::Careful);
            let rate = Rate { yes: wins as usize, n: rating::GAMES as usize };
            figure("simulated_win_rate", "Simulated player wins (Careful)", rate.into())
        }));
        figures.extend([
            figure("within_target", "Solved in 60–180 s, of those who solved it", Estimate::rate(on_target)),
            figure("used_undo", "Used Undo", met(Kind::Undo)),
            figure("met_dead_end", "Met a dead end", met(Kind::DeadEnd)),
            figure("met_jam", "Met a jam", met(Kind::Jam)),
            figure("median_time", "Median time to solve", Estimate::median(self.solve_seconds(), Unit::Seconds)),
        ]);
        figures
    }

    pub fn totals(&self) -> Vec<Figure> {
        let counted = [
            ("moves", "Moves", Kind::PinRelease),
            ("undos", "Undos", Kind::Undo),
            ("dead_ends", "Dead ends", Kind::DeadEnd),
            ("jams", "Jams", Kind::Jam),
            ("rewinds", "Rewinds", Kind::Rewind),
            ("restarts", "Restarts", Kind::Restart),
            ("hints", "Hints", Kind::Hint),
        ];
        let total = |kind| Estimate::total(self.firsts().map(|attempt| attempt.count(kind)));
        counted.into_iter().map(|(key, label, kind)| figure(key, label, total(kind))).collect()
    }
}
