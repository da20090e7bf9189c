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
    /// Left out for the game, whose catalogue has it.
    #[serde(default)]
    pub title: String,
    pub automaton: String,
    pub tier: Tier,
    pub chapter: usize,
    pub pins: u32,
    /// The ids of the retired boards whose place it took.
    #[serde(default)]
    pub replaces: Vec<String>,
}

impl Listing {
    /// Whether it is the board with this id, or took that one's place.
    pub fn stands_for(&self, id: &str) -> bool {
        self.id == id || self.replaces.iter().any(|retired| retired == id)
    }

    pub fn par(&self) -> Par {
        Par::of_pins(self.pins)
    }
}

impl Lineup {
    /// A board's place in the campaign. A retired board has the place that it left.
    pub fn position(&self, id: &str) -> Option<usize> {
        self.boards.iter().position(|board| board.stands_for(id))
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
