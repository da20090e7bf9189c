use serde::{Deserialize, Serialize};

use super::Tier;
use crate::rules::Par;

/// The campaign's table of contents, which the build derives from `levels/`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub chapters: Vec<Chapter>,
    /// Every board, in play order.
    pub boards: Vec<Listing>,
    /// The name of every automaton that has art.
    pub automata: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub id: String,
    pub title: String,
    pub automaton: String,
    pub tier: Tier,
    pub chapter: usize,
    pub pins: u32,
}

impl Listing {
    pub fn par(&self) -> Par {
        Par::of_pins(self.pins)
    }
}

impl Lineup {
    pub fn position(&self, id: &str) -> Option<usize> {
        self.boards.iter().position(|board| board.id == id)
    }

    /// A chapter's automata, in order of first appearance.
    pub fn automata_in(&self, chapter: usize) -> Vec<&str> {
        let mut names = Vec::new();
        for board in self.boards.iter().filter(|board| board.chapter == chapter) {
            if !names.contains(&board.automaton.as_str()) {
                names.push(board.automaton.as_str());
            }
        }
        names
    }
}
