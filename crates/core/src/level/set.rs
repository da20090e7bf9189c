//! A set: boards to play in order, under a title, carried whole in one link.

use super::link::{self, LinkError};
use super::{Level, MAX_TITLE_CHARS, sheaf};

pub const MAX_BOARDS: usize = 20;
const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardSet {
    /// May be empty.
    pub title: String,
    pub levels: Vec<Level>,
}

impl BoardSet {
    fn check(&self) -> Result<(), String> {
        let (boards, letters) = (self.levels.len(), self.title.chars().count());
        Err(if boards == 0 {
            "a set needs at least one board".to_owned()
        } else if boards > MAX_BOARDS {
            format!("the set has {boards} boards; the limit is {MAX_BOARDS}")
        } else if letters > MAX_TITLE_CHARS {
            format!("the set's title has {letters} characters; the limit is {MAX_TITLE_CHARS}")
        } else {
            return Ok(());
        })
    }

    /// `base` is what stands before the `#`. The error is for the designer.
    pub fn link(&self, base: &str) -> Result<String, String> {
        self.check()?;
        let code = sheaf::seal(&[VERSION], &self.title, &self.levels)?;
        Ok(format!("{base}#/set/{code}"))
    }

    /// Opens a whole link or its route. The boards are valid, but may be unsolvable.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let route = link::tidy(text);
        let bytes = link::unseal(route.strip_prefix("set/").ok_or(LinkError::Truncated)?, sheaf::MAX_CODE_CHARS)?;
        let (title, levels) = match &bytes[..] {
            [VERSION, packed @ ..] => sheaf::unpack(packed)?,
            [version, ..] if *version > VERSION => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        };
        Some(Self { title, levels }).filter(|set| set.check().is_ok()).ok_or(LinkError::Damaged)
    }
}
