use std::cell::RefCell;

use crate::family::Family;
use crate::workbench::design::{Design, Piece};

/// A drawing of some braces in a family's plates, remembered for as long as both stay the same.
#[derive(Default)]
pub struct Memo<T>(RefCell<(Vec<Piece>, Family, T)>);

impl<T: Clone> Memo<T> {
    pub fn get(&self, design: &Design, family: &Family, draw: impl FnOnce() -> T) -> T {
        let mut last = self.0.borrow_mut();
        if last.0 != design.pieces || last.1 != *family {
            *last = (design.pieces.clone(), family.clone(), draw());
        }
        last.2.clone()
    }
}
