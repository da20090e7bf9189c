//! Which board belongs to which date, and the packs that the pool is stored in.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::codec::{self, Proof};
use super::{Level, LevelLoader};

// Changing any of these three changes which board a date has, which no release may do.
pub const PACKS: usize = 12;
pub const BOARDS_PER_PACK: usize = 31;
const FIRST_DAY: Date = Date(20_454);

/// A calendar date with no time or zone, counted in days from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(i32);

fn days_in_month(year: i32, month: i32) -> i32 {
    match month {
        2 => 28 + i32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn days_before_year(year: i32) -> i32 {
    let past = year - 1;
    past * 365 + past / 4 - past / 100 + past / 400 - 719_162
}

impl Date {
    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        let real =
            (1..=9999).contains(&year) && (1..=12).contains(&month) && (1..=days_in_month(year, month)).contains(&day);
        real.then(|| {
            Self(days_before_year(year) + (1..month).map(|past| days_in_month(year, past)).sum::<i32>() + day - 1)
        })
    }

    /// The date on the wall at a moment, in a zone that many minutes ahead of UTC.
    pub fn at(unix_millis: u64, zone_minutes: i32) -> Self {
        let day = ((unix_millis / 60_000) as i64 + i64::from(zone_minutes)).div_euclid(24 * 60);
        // A save can claim any time, and the calendar ends with the year 9999.
        Self(day.min(i64::from(days_before_year(10_000)) - 1) as i32)
    }

    /// The moment that this date starts in UTC; `None` before 1970.
    pub fn unix_millis(self) -> Option<u64> {
        u64::try_from(self.0).ok().map(|days| days * 86_400_000)
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Self> {
        let field = |range| text.get(range).and_then(|digits: &str| digits.parse::<u16>().ok()).map(i32::from);
        Self::new(field(0..4)?, field(5..7)?, field(8..10)?).filter(|date| date.to_string() == text)
    }

    /// Year, month from 1, and day from 1.
    pub fn parts(self) -> (i32, i32, i32) {
        let mut year = 1972 + self.0 / 365;
        while days_before_year(year) > self.0 {
            year -= 1;
        }
        let (mut month, mut day) = (1, self.0 - days_before_year(year));
        while day >= days_in_month(year, month) {
            day -= days_in_month(year, month);
            month += 1;
        }
        (year, month, day + 1)
    }

    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    /// Counted from 1970-01-01.
    pub fn epoch_day(self) -> i32 {
        self.0
    }

    pub fn days_until(self, later: Self) -> i32 {
        later.0 - self.0
    }

    /// The pack that holds this date's board, and the board's place in it.
    pub fn slot(self) -> (usize, usize) {
        let index = (self.0 - FIRST_DAY.0).rem_euclid((PACKS * BOARDS_PER_PACK) as i32) as usize;
        (index / BOARDS_PER_PACK, index % BOARDS_PER_PACK)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

/// A pack's path under `www/`.
pub fn pack_path(pack: usize) -> String {
    format!("daily/{pack:02}.bin")
}

/// Each board with its certificate, after its length as two little-endian bytes.
pub fn pack(levels: &[Level]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for level in levels {
        let board = codec::encode(level, &[], Proof::Keep);
        bytes.extend((board.len() as u16).to_le_bytes());
        bytes.extend(board);
    }
    bytes
}

/// Every board of a pack; `None` if it is damaged, or is no pack.
pub fn unpack_all(pack: &[u8]) -> Option<Vec<Level>> {
    let (mut levels, mut rest) = (Vec::new(), pack);
    while levels.is_empty() || !rest.is_empty() {
        levels.push(unpack(rest, 0)?);
        rest = &rest[2 + usize::from(u16::from_le_bytes([rest[0], rest[1]]))..];
    }
    Some(levels)
}

/// One board of a pack; `None` if the pack is damaged or has no such board.
pub fn unpack(mut pack: &[u8], index: usize) -> Option<Level> {
    let mut board = &pack[..0];
    for _ in 0..=index {
        let (length, rest) = pack.split_first_chunk()?;
        (board, pack) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
    }
    let level = LevelLoader::validate(codec::decode(board).ok()?.file).ok()?;
    level.file().certificate.iter().all(|certificate| level.verify(certificate).is_ok()).then_some(level)
}
