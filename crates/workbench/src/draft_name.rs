//! What a draft is called in a list, where many may share one title.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use maud::{Markup, Render, html};

use crate::design::UNTITLED;
use crate::drafts::DraftId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    title: String,
    /// Which of the drafts with this title it is, from 1.
    number: usize,
}

impl Name {
    pub fn of(title: &str) -> Self {
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { title: if title.is_empty() { UNTITLED.into() } else { title }, number: 1 }
    }

    /// No two read alike. The oldest draft keeps the bare title, so a new one renames no other.
    pub fn apart(titles: BTreeMap<DraftId, String>) -> BTreeMap<DraftId, Self> {
        let mut taken = BTreeSet::new();
        let name = |(id, title): (DraftId, String)| {
            let mut name = Self::of(&title);
            while !taken.insert(name.to_string()) {
                name.number += 1;
            }
            (id, name)
        };
        titles.into_iter().map(name).collect()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.title)?;
        if self.number > 1 { write!(f, " ({})", self.number) } else { Ok(()) }
    }
}

/// The number stands apart, so that cutting a long title short never hides it.
impl Render for Name {
    fn render(&self) -> Markup {
        html! { bdi dir="auto" { (self.title) } @if self.number > 1 { " " span { "(" (self.number) ")" } } }
    }
}
