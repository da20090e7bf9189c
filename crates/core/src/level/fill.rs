use std::fmt;

use serde::{Deserialize, Serialize};

/// A brace's own colour, as `0xrrggbb`. Files spell it `#rrggbb`, and no other text can reach a page through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Fill(u32);

impl Fill {
    pub fn new(rgb: u32) -> Option<Self> {
        (rgb >> 24 == 0).then_some(Self(rgb))
    }

    pub fn rgb(self) -> u32 {
        self.0
    }
}

impl TryFrom<String> for Fill {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.trim_ascii().strip_prefix('#').filter(|digits| digits.len() == 6);
        let read =
            |digits: &str| digits.bytes().try_fold(0, |rgb, digit| Some(rgb << 4 | char::from(digit).to_digit(16)?));
        digits.and_then(read).map(Self).ok_or("a fill is written #rrggbb")
    }
}

impl From<Fill> for String {
    fn from(fill: Fill) -> Self {
        fill.to_string()
    }
}

impl fmt::Display for Fill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
