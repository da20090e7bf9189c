//! A designer's own questions.

use std::collections::BTreeMap;

use pinbloom_core::level::{is_name, link};
use serde::{Deserialize, Serialize};

pub const MAX_QUESTIONS: usize = 8;
pub const MAX_QUESTION_CHARS: usize = 200;
pub const MAX_CHOICES: usize = 8;
pub const MAX_CHOICE_CHARS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnQuestion {
    pub id: String,
    pub text: Wording,
    /// None means the tester's own words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Wording>,
    /// The board that it follows: its id, or its entry in `boards`. `None` is the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
}

/// A designer's words, for every tester or by language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "text, or texts by language")]
pub enum Wording {
    Plain(String),
    ByLanguage(BTreeMap<String, String>),
}

impl Default for Wording {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<&str> for Wording {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl Wording {
    /// What results call it, whatever the tester read: the English, or else the first.
    pub fn source(&self) -> &str {
        match self {
            Self::Plain(text) => text.trim(),
            Self::ByLanguage(texts) => texts.get("en").or(texts.values().next()).map_or("", |text| text.trim()),
        }
    }

    /// What a tester reads: their language's, or that of a language of its family, or else the source.
    pub fn read(&self) -> &str {
        let Self::ByLanguage(texts) = self else { return self.source() };
        let language = pinbloom_words::language();
        let family = |tag: &str| tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
        let exact = texts.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(&language));
        exact
            .or_else(|| texts.iter().find(|(tag, _)| family(tag) == family(&language)))
            .map_or(self.source(), |(_, text)| text)
    }

    /// Rewords the source, and keeps any translations.
    pub fn reword(&mut self, text: String) {
        match self {
            Self::ByLanguage(texts) if !texts.is_empty() => {
                let language = texts.keys().find(|tag| *tag == "en").or(texts.keys().next()).cloned();
                texts.extend(language.map(|language| (language, text)));
            }
            _ => *self = Self::Plain(text),
        }
    }

    pub(super) fn versions(&self) -> Vec<&str> {
        match self {
            Self::ByLanguage(texts) if !texts.is_empty() => texts.values().map(String::as_str).collect(),
            _ => vec![self.source()],
        }
    }
}

impl OwnQuestion {
    /// `board` is an entry of a study's `boards`.
    pub fn follows(&self, board: &str) -> bool {
        let has_id = |id: &str| !is_name(board) && link::read(board).is_ok_and(|shared| shared.level.file().id == id);
        self.after.as_deref().is_some_and(|after| after == board || has_id(after))
    }
}
