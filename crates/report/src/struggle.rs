//! Where testers missed, were refused and stalled on one board.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pinbloom_core::geometry::Point;
use pinbloom_playtest::record::Kind;

use super::compare::Group;
use super::tester::STALL_MS;
use super::{BoardResults, Replays, Tester};

/// Misses within a square this wide, in field units, are drawn as one.
const CELL: i32 = 12;

/// Misses that fell together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub middle: Point,
    pub taps: u32,
}

/// The stalls in one position.
pub struct Stall<'a> {
    /// A place in [`Replays::positions`].
    pub position: usize,
    pub times: u32,
    /// The longest: its length, who sat through it, and the pin that they then released.
    pub longest_ms: u32,
    pub tester: &'a Tester<'a>,
    pub then: Option<usize>,
    total_ms: u64,
}

#[derive(Default)]
pub struct Struggle<'a> {
    pub misses: Vec<Cluster>,
    /// By pin id and reason.
    pub refusals: BTreeMap<(u16, &'a str), u32>,
    /// From the position that cost the most time.
    pub stalls: Vec<Stall<'a>>,
}

impl<'a> Struggle<'a> {
    /// For each arm that met the board, and under an empty name for the testers in none.
    pub fn by_arm<'g>(board: &BoardResults<'a>, replays: &Replays, arms: &'g [Group]) -> Vec<(&'g str, Self)> {
        let arm_of = |tester: &Tester| {
            arms.iter().find(|arm| arm.name.eq_ignore_ascii_case(tester.arm)).map_or("", |arm| &*arm.name)
        };
        let names = arms.iter().map(|arm| arm.name.as_str()).chain([""]);
        let present = names.filter(|name| board.attempts.iter().any(|(tester, _)| arm_of(tester) == *name));
        present.map(|name| (name, Self::of(board, replays, &|tester| arm_of(tester) == name))).collect()
    }

    /// Of the first attempts of the testers whom `is_counted` picks.
    fn of(board: &BoardResults<'a>, replays: &Replays, is_counted: &dyn Fn(&Tester) -> bool) -> Self {
        let (mut struggle, mut cells, mut stalls) = (Self::default(), BTreeMap::new(), BTreeMap::new());
        let attempts = board.attempts.iter().zip(&replays.attempts);
        for (&(tester, attempt), replay) in
            attempts.filter(|((tester, attempt), _)| !attempt.repeat && is_counted(tester))
        {
            for event in &attempt.events {
                match (event.event, event.x.zip(event.y), event.pin) {
                    (Kind::Miss, Some((x, y)), _) => {
                        let (x, y) = (i32::from(x), i32::from(y));
                        let (across, down, taps) = cells.entry((x / CELL, y / CELL)).or_insert((0_i64, 0_i64, 0));
                        (*across, *down, *taps) = (*across + i64::from(x), *down + i64::from(y), *taps + 1);
                    }
                    (Kind::Refusal, _, Some(pin)) => {
                        *struggle.refusals.entry((pin, event.reason.as_deref().unwrap_or_default())).or_default() += 1;
                    }
                    _ => {}
                }
            }
            for pause in replay.pauses.iter().filter(|pause| pause.ms >= STALL_MS) {
                let (position, then) = (pause.position, pause.then);
                let stall = stalls.entry(position).or_insert(Stall {
                    position,
                    times: 0,
                    longest_ms: 0,
                    tester,
                    then,
                    total_ms: 0,
                });
                (stall.times, stall.total_ms) = (stall.times + 1, stall.total_ms + u64::from(pause.ms));
                if pause.ms > stall.longest_ms {
                    (stall.longest_ms, stall.tester, stall.then) = (pause.ms, tester, then);
                }
            }
        }
        let cluster = |(across, down, taps): (i64, i64, u32)| {
            let [x, y] = [across, down].map(|sum| (sum / i64::from(taps)) as i32);
            Cluster { middle: Point::new(x, y), taps }
        };
        struggle.misses = cells.into_values().map(cluster).collect();
        struggle.stalls = stalls.into_values().collect();
        struggle.stalls.sort_by_key(|stall| Reverse(stall.total_ms));
        struggle
    }

    /// Misses, refusals and stalls.
    pub fn totals(&self) -> [u32; 3] {
        let misses = self.misses.iter().map(|cluster| cluster.taps).sum();
        [misses, self.refusals.values().sum(), self.stalls.iter().map(|stall| stall.times).sum()]
    }
}
