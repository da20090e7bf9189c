//! An ordered list of boards, as a set, a study and an arm each have.

use maud::{Markup, html};
use pinbloom_core::level::link;
use pinbloom_shell::parts::icon;
use serde::{Deserialize, Serialize};

use super::Finished;
use super::roster::{Roster, Row, Standing};
use crate::drafts::DraftId;
use crate::proofs::Proof;
use crate::widgets::{button, icon_button, input, option_value};
use crate::{Action, Desk};

/// One of the boards. It travels as text, which is all that an option can hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Entry {
    /// Whatever the draft is when the link is made.
    Draft(DraftId),
    /// A bundled board's id or a board's link, as a study's file has it.
    Fixed(String),
}

impl From<Entry> for String {
    fn from(entry: Entry) -> Self {
        match entry {
            Entry::Draft(id) => format!("#{id}"),
            Entry::Fixed(board) => board,
        }
    }
}

impl From<String> for Entry {
    fn from(text: String) -> Self {
        text.strip_prefix('#').and_then(|id| id.parse().ok()).map_or(Self::Fixed(text), Self::Draft)
    }
}

impl Entry {
    /// A board that is the very image of a draft is taken to be that draft, and so follows its edits.
    pub(super) fn of(board: String, drafts: &[Finished]) -> Self {
        let level = link::read(&board).ok().map(|shared| shared.level.fingerprint());
        let draft = level.and_then(|level| drafts.iter().find(|draft| draft.level.fingerprint() == level));
        draft.map_or(Self::Fixed(board), |draft| Self::Draft(draft.id))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Listing {
    /// Shows an option in the list of boards. Arrow keys pass through every one, so this adds nothing.
    Pick(String),
    AddPicked,
    Remove(Entry),
    Raise(Entry),
}

/// A list as it stands on the page.
#[derive(Default)]
pub(super) struct BoardList {
    pub rows: Vec<Row>,
    picked: Option<Entry>,
}

impl BoardList {
    pub fn show(&mut self, entries: &[Entry], roster: &Roster, desk: &mut Desk) {
        self.rows = entries.iter().map(|entry| roster.row(entry, desk)).collect();
        self.picked.take_if(|entry| entries.contains(entry));
    }

    /// `field` is the id of the list's picker.
    pub fn act(&mut self, listing: Listing, entries: &mut Vec<Entry>, field: &str, desk: &mut Desk) {
        match listing {
            Listing::Pick(text) => self.picked = (!text.is_empty()).then(|| text.into()),
            Listing::AddPicked => match self.picked.take() {
                Some(entry) if entries.contains(&entry) => {}
                Some(entry) => entries.push(entry),
                None => desk.focus(field),
            },
            Listing::Remove(entry) => entries.retain(|other| *other != entry),
            Listing::Raise(entry) => {
                if let Some(place @ 1..) = entries.iter().position(|other| *other == entry) {
                    entries.swap(place - 1, place);
                }
            }
        }
    }

    /// What a link says for each board; `None` while one is being proved. The error names the first that is unfit.
    pub fn boards(&self) -> Result<Option<Vec<String>>, String> {
        let board = |(number, row): (usize, &Row)| match &row.standing {
            Standing::Ready(board) => Ok(Some(board.clone())),
            Standing::Unfit(reason) => Err(format!("board {number} {reason}")),
            Standing::Awaited => Ok(None),
        };
        Ok((1..).zip(&self.rows).map(board).collect::<Result<Vec<_>, _>>()?.into_iter().collect())
    }

    pub fn view(&self, field: &str, roster: &Roster, desk: &Desk, does: &dyn Fn(Listing) -> Action) -> Markup {
        html! {
            ol.study-boards {
                @for (place, Row { entry, name, tier, source, standing, .. }) in self.rows.iter().enumerate() {
                    @let is_unfit = matches!(standing, Standing::Unfit(_));
                    li.unfit[is_unfit] {
                        span {
                            (name) " "
                            small.quiet { @if is_unfit { (icon("warning")) } @if let Some(tier) = tier { (tier.title()) " · " } (source) }
                        }
                        (icon_button("raise", &format!("Move {name} up"), does(Listing::Raise(entry.clone())), place > 0))
                        (icon_button("close", &format!("Remove {name}"), does(Listing::Remove(entry.clone())), true))
                    }
                }
            }
            div.row.adding {
                label.field {
                    span { "Add a board" }
                    select id=(field) data-input=(input(String::new(), |text| does(Listing::Pick(text)))) { (self.options(roster, desk)) }
                }
                (button("", "plus", "Add", does(Listing::AddPicked)))
            }
        }
    }

    fn options(&self, roster: &Roster, desk: &Desk) -> Markup {
        let lineup = &desk.site.lineup;
        let group = |label: &str, mut options: Vec<(Entry, String)>| {
            options.retain(|(entry, _)| self.rows.iter().all(|row| row.entry != *entry));
            html! {
                @if !options.is_empty() {
                    optgroup label=(label) {
                        @for (entry, name) in &options {
                            option value=(option_value(entry)) dir="auto" selected[self.picked.as_ref() == Some(entry)] { (name) }
                        }
                    }
                }
            }
        };
        let solvable = roster.finished.iter().filter(|draft| draft.proof == Proof::Solvable);
        let drafts = solvable.map(|draft| (Entry::Draft(draft.id), roster.name(draft.id).to_string()));
        let bundled = |chapter: usize| {
            let boards = lineup.boards.iter().filter(|board| board.chapter == chapter);
            boards
                .map(|board| (Entry::Fixed(board.id.clone()), format!("{} ({})", board.title, board.tier.title())))
                .collect()
        };
        html! {
            option value="" selected[self.picked.is_none()] { "Choose…" }
            (group("Your solvable drafts", drafts.collect()))
            @for (chapter, about) in lineup.chapters.iter().enumerate() { (group(&about.title, bundled(chapter))) }
        }
    }
}
