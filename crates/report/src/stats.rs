//! Rates and medians with 95% intervals that hold for small samples.

use std::fmt;

/// With fewer testers than this, a figure says "too little data" and decides nothing.
pub const ENOUGH: usize = 5;
const Z: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    pub yes: usize,
    pub n: usize,
}

impl FromIterator<bool> for Rate {
    fn from_iter<I: IntoIterator<Item = bool>>(outcomes: I) -> Self {
        outcomes.into_iter().fold(Self::default(), |rate, yes| Self { yes: rate.yes + usize::from(yes), n: rate.n + 1 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Percent,
    Seconds,
    Minutes,
    Count,
    /// How often, on average.
    Times,
}

/// A figure with what it rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub unit: Unit,
    pub n: usize,
    /// How many testers gave the `n` outcomes. Fewer than `n` only where each may give several.
    pub testers: usize,
    /// A rate's numerator.
    pub yes: Option<usize>,
    pub value: Option<f64>,
    pub interval: Option<(f64, f64)>,
}

/// Wilson's score interval, in percent. It stays within 0 to 100, and is honest at either end.
pub fn wilson(share: f64, n: usize) -> (f64, f64) {
    let count = n as f64;
    let centre = share + Z * Z / (2.0 * count);
    let reach = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
    let percent = |bound: f64| (100.0 * bound / (1.0 + Z * Z / count)).clamp(0.0, 100.0);
    (percent(centre - reach), percent(centre + reach))
}

impl From<Rate> for Estimate {
    fn from(Rate { yes, n }: Rate) -> Self {
        let share = yes as f64 / n as f64;
        let interval = (n > 0).then(|| wilson(share, n));
        Self { unit: Unit::Percent, n, testers: n, yes: Some(yes), value: (n > 0).then_some(100.0 * share), interval }
    }
}

impl Estimate {
    pub fn rate(outcomes: impl IntoIterator<Item = bool>) -> Self {
        Rate::from_iter(outcomes).into()
    }

    /// One rate over every tester's several outcomes.
    pub fn pooled(rates: impl IntoIterator<Item = Rate>) -> Self {
        let (mut all, mut testers) = (Rate::default(), 0);
        for Rate { yes, n } in rates {
            all = Rate { yes: all.yes + yes, n: all.n + n };
            testers += usize::from(n > 0);
        }
        Self { testers, ..all.into() }
    }

    /// The interval runs between two of the values, so it assumes no distribution. It needs six.
    pub fn median(values: impl IntoIterator<Item = f64>, unit: Unit) -> Self {
        let mut values: Vec<f64> = values.into_iter().collect();
        values.sort_by(f64::total_cmp);
        let n = values.len();
        let value = (n > 0).then(|| f64::midpoint(values[(n - 1) / 2], values[n / 2]));
        let interval = outer_rank(n).map(|rank| (values[rank], values[n - 1 - rank]));
        Self { unit, n, testers: n, yes: None, value, interval }
    }

    /// How often something happened in `n` attempts.
    pub fn total(counts: impl IntoIterator<Item = u32>) -> Self {
        let (sum, n) = counts.into_iter().fold((0.0, 0), |(sum, n), count| (sum + f64::from(count), n + 1));
        Self { unit: Unit::Count, n, testers: n, yes: None, value: Some(sum), interval: None }
    }

    pub fn is_thin(&self) -> bool {
        self.unit != Unit::Count && (self.testers < ENOUGH || self.interval.is_none())
    }

    /// The value with its unit, or a dash.
    pub fn headline(&self) -> String {
        self.value.map_or_else(|| "–".to_owned(), |value| self.unit.show(value))
    }
}

/// The largest k for which k or fewer heads in n tosses has a chance of at most 2.5%.
fn outer_rank(n: usize) -> Option<usize> {
    let (mut log_chance, mut tail) = (-(n as f64) * std::f64::consts::LN_2, 0.0);
    let within = |&heads: &usize| {
        tail += libm::exp(log_chance);
        log_chance += libm::log((n - heads) as f64 / (heads + 1) as f64);
        tail <= 0.025
    };
    (0..n / 2).take_while(within).last()
}

impl Unit {
    pub fn name(self) -> &'static str {
        ["percent", "seconds", "minutes", "count", "times"][self as usize]
    }

    fn number(self, value: f64) -> String {
        if matches!(self, Self::Minutes | Self::Times) { format!("{value:.1}") } else { format!("{value:.0}") }
    }

    pub fn show(self, value: f64) -> String {
        self.number(value) + ["%", "\u{a0}s", "\u{a0}min", "", ""][self as usize]
    }

    pub fn signed(self, value: f64) -> String {
        let size = self.number(value.abs());
        let sign = if size == self.number(0.0) {
            ""
        } else if value < 0.0 {
            "−"
        } else {
            "+"
        };
        format!("{sign}{size}")
    }

    pub fn show_change(self, value: f64) -> String {
        self.signed(value) + ["\u{a0}points", "\u{a0}s", "\u{a0}min", "", ""][self as usize]
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What a value rests on: `8 of 10, 49–94%`.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.n, self.yes) {
            (0, _) => return f.write_str("no data"),
            (n, Some(yes)) => write!(f, "{yes} of {n}")?,
            (n, None) => write!(f, "n\u{a0}=\u{a0}{n}")?,
        }
        if let Some((low, high)) = self.interval {
            write!(f, ", {}–{}", self.unit.number(low), self.unit.show(high))?;
        }
        f.write_str(if self.is_thin() { ", too little data" } else { "" })
    }
}
