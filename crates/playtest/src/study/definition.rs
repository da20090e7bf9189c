//! A study as a designer writes it: the contents of `studies/<name>.json`.

use pinbloom_core::level::{digest, is_name};
use pinbloom_core::text;
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use super::Marks;

pub const MAX_STUDY_BYTES: usize = 256 * 1024;
pub const MAX_BOARDS: usize = 20;
pub const MAX_POSITIONS: usize = 8;
pub const MAX_NAME_CHARS: usize = 40;
/// The design's first session.
pub const FIRST_SESSION_BOARDS: usize = 5;
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Study {
    pub format: u32,
    pub name: String,
    pub round: u32,
    /// Bundled boards' ids, or custom boards' links. None means `flower-1` to `flower-5`.
    pub boards: Vec<String>,
    pub hint: bool,
    pub probes: Probes,
    /// What the prediction probe shows. None means positions picked from the study's boards.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub positions: Vec<Position>,
    pub offer: OfferPlan,
    pub marks: Marks,
    /// The active time that each of the designer's boards took to make.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub authoring_seconds: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Probes {
    pub five_second: bool,
    pub prediction: bool,
    pub questions: bool,
    pub one_more: bool,
}

/// A pin to ask about, after some moves on one of the study's boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// The board's place in the study, from 1.
    pub board: usize,
    #[serde(default)]
    pub moves: Vec<u16>,
    pub pin: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferPlan {
    #[default]
    None,
    Unlock,
    Ads,
    /// Each tester gets one of the two, with even chances.
    Split,
}

/// The business model that one tester meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Offer {
    Unlock,
    Ads,
}

impl OfferPlan {
    pub const ALL: [Self; 4] = [Self::None, Self::Unlock, Self::Ads, Self::Split];
}

impl Offer {
    pub const ALL: [Self; 2] = [Self::Unlock, Self::Ads];

    pub fn name(self) -> &'static str {
        ["unlock", "ads"][self as usize]
    }

    pub fn title(self) -> String {
        say!("offer.title", context = self.name())
    }
}

impl Default for Probes {
    fn default() -> Self {
        Self { five_second: true, prediction: true, questions: true, one_more: true }
    }
}

impl Default for Study {
    fn default() -> Self {
        Self {
            format: FORMAT,
            name: String::new(),
            round: 1,
            boards: Vec::new(),
            hint: true,
            probes: Probes::default(),
            positions: Vec::new(),
            offer: OfferPlan::None,
            marks: Marks::default(),
            authoring_seconds: Vec::new(),
        }
    }
}

fn check_size(file: &[u8]) -> Result<(), String> {
    if file.len() > MAX_STUDY_BYTES {
        return Err(format!("the file is too large; the limit is {} KiB", MAX_STUDY_BYTES / 1024));
    }
    Ok(())
}

impl Study {
    /// Reads a study's file, however it was saved. One that gives no name takes the file's.
    pub fn read(bytes: &[u8], file_name: &str) -> Result<Self, String> {
        check_size(bytes)?;
        Self::from_utf8(text::decode(bytes)?.as_bytes(), file_name)
    }

    /// The same for a file that the browser has decoded, which spares the kit's download a decoder.
    pub fn from_utf8(json: &[u8], file_name: &str) -> Result<Self, String> {
        check_size(json)?;
        let mut study: Self = serde_json::from_slice(json).map_err(|error| error.to_string())?;
        if study.name.is_empty() {
            file_name.clone_into(&mut study.name);
        }
        study.check().map(|()| study)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub fn check(&self) -> Result<(), String> {
        let boards = if self.boards.is_empty() { FIRST_SESSION_BOARDS } else { self.boards.len() };
        let repeats = || self.boards.iter().enumerate().any(|(place, board)| self.boards[..place].contains(board));
        Err(if self.format != FORMAT {
            format!("the format is {}, and this version of the game reads {FORMAT}", self.format)
        } else if !is_name(&self.name) || self.name.len() > MAX_NAME_CHARS || self.name.trim_matches('-') != self.name {
            format!("the name must be 1 to {MAX_NAME_CHARS} of a-z and 0-9, with hyphens only between them")
        } else if !(1..=255).contains(&self.round) {
            "the round must be from 1 to 255".to_owned()
        } else if boards > MAX_BOARDS {
            format!("a study has at most {MAX_BOARDS} boards")
        } else if repeats() {
            "a board is listed twice".to_owned()
        } else if self.positions.len() > MAX_POSITIONS {
            format!("a study has at most {MAX_POSITIONS} positions")
        } else if self.positions.iter().any(|position| !(1..=boards).contains(&position.board)) {
            format!("a position's board must be from 1 to {boards}")
        } else if self.marks.values()[..Marks::NAMES.len() - 1].iter().any(|&mark| mark > 100) {
            "a pass mark is over 100%".to_owned()
        } else if self.authoring_seconds.len() > MAX_BOARDS {
            format!("a study has at most {MAX_BOARDS} authoring times")
        } else {
            return Ok(());
        })
    }

    /// The boards to play. The default names boards and not places, since links that leave it out must keep theirs.
    pub fn boards_played(&self) -> Vec<String> {
        if self.boards.is_empty() {
            return (1..=FIRST_SESSION_BOARDS).map(|number| format!("flower-{number}")).collect();
        }
        self.boards.clone()
    }

    /// With no server to deal offers in turn, a hash of the random id tosses the coin.
    pub fn offer_for(&self, tester: &str) -> Option<Offer> {
        let heads = || digest(format!("{tester} {} {}", self.name, self.round).as_bytes()).as_str() < "8";
        match self.offer {
            OfferPlan::None => None,
            OfferPlan::Unlock => Some(Offer::Unlock),
            OfferPlan::Ads => Some(Offer::Ads),
            OfferPlan::Split => Some(if heads() { Offer::Unlock } else { Offer::Ads }),
        }
    }
}
