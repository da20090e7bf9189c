//! A study as a designer writes it: the contents of `studies/<name>.json`.

use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use super::{Arm, Marks, OwnQuestion};

pub const MAX_STUDY_BYTES: usize = 256 * 1024;
pub const MAX_BOARDS: usize = 20;
pub const MAX_NAME_CHARS: usize = 40;
/// The design's first session.
pub const FIRST_SESSION_BOARDS: usize = 5;
pub(super) const FORMAT: u32 = 1;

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arms: Vec<Arm>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<OwnQuestion>,
    /// `None` leaves it to each tester.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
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

    pub fn name(self) -> &'static str {
        ["none", "unlock", "ads", "split"][self as usize]
    }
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
            arms: Vec::new(),
            questions: Vec::new(),
            language: None,
        }
    }
}

pub(super) fn check_size(file: &[u8]) -> Result<(), String> {
    if file.len() > MAX_STUDY_BYTES {
        return Err(format!("the file is too large; the limit is {} KiB", MAX_STUDY_BYTES / 1024));
    }
    Ok(())
}

impl Study {
    /// Reads a file that the browser has decoded. One that gives no name takes the file's.
    pub fn from_utf8(json: &[u8], file_name: &str) -> Result<Self, String> {
        let study = Self::parse(json, file_name)?;
        study.check().map(|()| study)
    }

    pub(super) fn parse(json: &[u8], file_name: &str) -> Result<Self, String> {
        check_size(json)?;
        let mut study: Self = serde_json::from_slice(json).map_err(|error| error.to_string())?;
        if study.name.is_empty() {
            file_name.clone_into(&mut study.name);
        }
        Ok(study)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The boards to play. The default names boards and not places, since links that leave it out must keep theirs.
    pub fn boards_played(&self) -> Vec<String> {
        if self.boards.is_empty() {
            return (1..=FIRST_SESSION_BOARDS).map(|number| format!("flower-{number}")).collect();
        }
        self.boards.clone()
    }

    /// Every place where the study names a board.
    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let of_arms = self.arms.iter_mut().flat_map(|arm| arm.boards.iter_mut().flatten());
        self.boards.iter_mut().chain(of_arms).chain(self.questions.iter_mut().flat_map(|question| &mut question.after))
    }
}
