use std::cell::RefCell;

use pinbloom_art::Automaton;

use crate::design::{Design, Piece};

/// A drawing of some braces in an automaton's plates, remembered for as long as both stay the same.
#[derive(Default)]
pub struct Memo<T>(RefCell<(Vec<Piece>, Automaton, T)>);

impl<T: Clone> Memo<T> {
    pub fn get(&self, design: &Design, automaton: &Automaton, draw: impl FnOnce() -> T) -> T {
        let mut last = self.0.borrow_mut();
        if last.0 != design.pieces || last.1 != *automaton {
            *last = (design.pieces.clone(), automaton.clone(), draw());
        }
        last.2.clone()
    }
}
