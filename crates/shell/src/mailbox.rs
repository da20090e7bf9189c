use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

/// Hands events over one at a time, in order. Handling one can raise another, as when a redraw moves
/// the focus; that one waits its turn.
pub struct Mailbox<E> {
    waiting: RefCell<VecDeque<E>>,
    is_busy: Cell<bool>,
}

impl<E> Default for Mailbox<E> {
    fn default() -> Self {
        Self { waiting: RefCell::default(), is_busy: Cell::new(false) }
    }
}

impl<E> Mailbox<E> {
    /// Handles the event and all that it raises. Called from within `handle`, it only queues the event.
    /// Returns whether the mailbox is now idle.
    pub fn post(&self, event: E, mut handle: impl FnMut(E)) -> bool {
        self.waiting.borrow_mut().push_back(event);
        if self.is_busy.replace(true) {
            return false;
        }
        while let Some(event) = self.next() {
            handle(event);
        }
        self.is_busy.set(false);
        true
    }

    fn next(&self) -> Option<E> {
        self.waiting.borrow_mut().pop_front()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn send(mailbox: &Mailbox<u32>, log: &RefCell<Vec<String>>, event: u32) {
        mailbox.post(event, |event| {
            log.borrow_mut().push(format!("+{event}"));
            if event < 3 {
                send(mailbox, log, 2 * event);
                send(mailbox, log, 2 * event + 1);
            }
            log.borrow_mut().push(format!("-{event}"));
        });
    }

    #[test]
    fn an_event_raised_while_another_is_handled_waits_its_turn() {
        let (mailbox, log) = (Mailbox::default(), RefCell::default());
        send(&mailbox, &log, 1);
        send(&mailbox, &log, 9);
        assert_eq!(log.take().join(" "), "+1 -1 +2 -2 +3 -3 +4 -4 +5 -5 +9 -9");
    }
}
