use std::fmt;
use std::ops::RangeInclusive;

use pinbloom_core::level::Tier;
use serde::Serialize;

use super::{Build, Player, Rating};

/// The figures that a tier's boards keep to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    pub pins: RangeInclusive<usize>,
    pub layers: RangeInclusive<usize>,
    pub colors: RangeInclusive<usize>,
    /// The ways to share colours among the trays, largest family first.
    pub families: &'static [[usize; 3]],
    /// Percent of games won, in the order of [`Player::ALL`].
    pub wins: [RangeInclusive<usize>; Player::ALL.len()],
    pub longest_lag: Option<usize>,
    /// In percent of a game's moves.
    pub longest_tail: Option<usize>,
}

/// One figure of a board beside what its band asks, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reading {
    pub name: String,
    pub value: String,
    pub band: String,
    pub within: bool,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {} (the band is {})", self.name, self.value, self.band)
    }
}

impl Band {
    /// In every tier, the most braces that may lie over one pin.
    pub const DEEPEST: usize = 2;

    pub fn of(tier: Tier) -> Self {
        match tier {
            Tier::Seedling => Self {
                pins: 6..=12,
                layers: 2..=3,
                colors: 2..=2,
                families: &[[1, 1, 0]],
                wins: [100..=100, 100..=100, 100..=100, 100..=100, 100..=100],
                longest_lag: None,
                longest_tail: None,
            },
            Tier::Sprout => Self {
                pins: 12..=18,
                layers: 3..=4,
                colors: 3..=3,
                families: &[[2, 1, 0]],
                wins: [60..=85, 95..=100, 0..=100, 0..=90, 0..=100],
                longest_lag: Some(4),
                longest_tail: None,
            },
            Tier::Canopy => Self {
                pins: 18..=24,
                layers: 4..=5,
                colors: 4..=4,
                families: &[[2, 1, 1], [2, 2, 0]],
                wins: [35..=55, 0..=70, 90..=100, 0..=65, 0..=70],
                longest_lag: Some(6),
                longest_tail: Some(40),
            },
            Tier::Conservatory => Self {
                pins: 24..=30,
                layers: 5..=6,
                colors: 4..=5,
                families: &[[2, 1, 1], [2, 2, 1], [3, 1, 1]],
                wins: [10..=35, 0..=60, 55..=100, 0..=45, 0..=55],
                longest_lag: Some(8),
                longest_tail: Some(35),
            },
        }
    }

    /// The same with no limit on Digger or the tail, as the daily pool and retired boards keep to.
    #[must_use]
    pub fn without_depth(mut self) -> Self {
        self.wins[Player::Digger as usize] = 0..=100;
        Self { longest_tail: None, ..self }
    }

    /// The readings that no choice of colours can change.
    pub fn geometry_readings(&self, build: &Build) -> Vec<Reading> {
        vec![
            count("Pins", build.pins, &self.pins),
            count("Layers", build.layers, &self.layers),
            count("Braces over a pin", build.deepest, &(0..=Self::DEEPEST)),
        ]
    }

    /// Every figure of a rating against this band.
    pub fn readings(&self, rating: &Rating) -> Vec<Reading> {
        let mut readings = self.geometry_readings(&rating.build);
        readings.push(count("Colours", rating.build.colors, &self.colors));
        readings.push(Reading {
            name: "Family sizes".into(),
            value: family_sizes(&rating.build.families),
            band: self.families.iter().map(family_sizes).collect::<Vec<_>>().join(", "),
            within: self.families.contains(&rating.build.families),
        });
        for (player, range) in Player::ALL.into_iter().zip(&self.wins) {
            let percent = rating.percent(player);
            readings.push(Reading {
                name: format!("{} wins", player.name()),
                value: format!("{percent:.1}%"),
                band: match (*range.start(), *range.end()) {
                    (0, 100) => "any".into(),
                    (least @ ..100, 100) => format!("at least {least}%"),
                    _ => format!("{}%", span(range)),
                },
                within: (*range.start() as f64..=*range.end() as f64).contains(&percent),
            });
        }
        readings.push(Reading {
            name: "Lag".into(),
            value: rating.lag.map_or("none".into(), |lag| lag.to_string()),
            band: self.longest_lag.map_or("any".into(), |longest| span(&(0..=longest))),
            within: self.longest_lag.is_none_or(|longest| rating.lag.is_some_and(|lag| lag <= longest)),
        });
        readings.push(Reading {
            name: "Tail".into(),
            value: rating.tail.map_or("none".into(), |tail| format!("{tail:.1}%")),
            band: self.longest_tail.map_or("any".into(), |longest| format!("{}%", span(&(0..=longest)))),
            within: self.longest_tail.is_none_or(|longest| rating.tail.is_some_and(|tail| tail <= longest as f64)),
        });
        readings
    }

    /// The readings that fall outside; none when the board is in band.
    pub fn misses(&self, rating: &Rating) -> Vec<Reading> {
        self.readings(rating).into_iter().filter(|reading| !reading.within).collect()
    }
}

/// "2+1+1".
pub fn family_sizes([a, b, c]: &[usize; 3]) -> String {
    format!("{a}+{b}+{c}")
}

fn count(name: &str, value: usize, range: &RangeInclusive<usize>) -> Reading {
    Reading { name: name.into(), value: value.to_string(), band: span(range), within: range.contains(&value) }
}

fn span(range: &RangeInclusive<usize>) -> String {
    match (*range.start(), *range.end()) {
        (least, most) if least == most => most.to_string(),
        (0, most) => format!("at most {most}"),
        (least, most) => format!("{least}–{most}"),
    }
}
