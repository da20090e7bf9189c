use std::fmt;

use serde::{Deserialize, Serialize};

/// The pass marks, fixed before anyone plays. Each is a percentage of testers, but for the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Marks {
    pub tutorial: u8,
    pub prediction: u8,
    pub payoff: u8,
    pub fastener: u8,
    pub pace: u8,
    pub fairness: u8,
    pub one_more: u8,
    pub authoring_minutes: u8,
}

impl Default for Marks {
    fn default() -> Self {
        Self::from([80, 80, 70, 70, 60, 70, 50, 30])
    }
}

impl From<[u8; 8]> for Marks {
    fn from([tutorial, prediction, payoff, fastener, pace, fairness, one_more, authoring_minutes]: [u8; 8]) -> Self {
        Self { tutorial, prediction, payoff, fastener, pace, fairness, one_more, authoring_minutes }
    }
}

impl Marks {
    /// In the order of [`Marks::values`].
    pub const NAMES: [&str; 8] =
        ["tutorial", "prediction", "payoff", "fastener", "pace", "fairness", "one_more", "authoring_minutes"];

    pub fn values(self) -> [u8; 8] {
        let Self { tutorial, prediction, payoff, fastener, pace, fairness, one_more, authoring_minutes } = self;
        [tutorial, prediction, payoff, fastener, pace, fairness, one_more, authoring_minutes]
    }

    /// Reads what `Display` writes: `tutorial=80 prediction=80 …`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut values = Self::default().values();
        for pair in text.split_whitespace() {
            let (name, value) = pair.split_once('=')?;
            values[Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?] = value.parse().ok()?;
        }
        Some(values.into())
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs = Self::NAMES.iter().zip(self.values()).map(|(name, value)| format!("{name}={value}"));
        f.write_str(&pairs.collect::<Vec<_>>().join(" "))
    }
}
