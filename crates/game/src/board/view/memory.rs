use std::cell::{Cell, RefCell};

use maud::{Markup, PreEscaped};

/// The parts of a board that the page already shows. A tap changes few of them, and parsing and
/// comparing the rest would be most of its cost.
#[derive(Default)]
pub struct Memory {
    parts: RefCell<Vec<String>>,
    next: Cell<usize>,
}

impl Memory {
    /// Starts a drawing, which must have the same parts in the same order as the last unless it is `fresh`.
    pub fn begin(&self, fresh: bool) {
        self.next.set(0);
        if fresh {
            self.parts.take();
        }
    }

    /// The next part inside a `tag` element, or only that element, marked as unchanged.
    pub fn part(&self, tag: &str, PreEscaped(content): Markup) -> Markup {
        let (mut parts, index) = (self.parts.borrow_mut(), self.next.replace(self.next.get() + 1));
        if parts.get(index) == Some(&content) {
            return PreEscaped(format!("<{tag} data-unchanged></{tag}>"));
        }
        let markup = PreEscaped(format!("<{tag}>{content}</{tag}>"));
        match parts.get_mut(index) {
            Some(part) => *part = content,
            None => parts.push(content),
        }
        markup
    }
}
