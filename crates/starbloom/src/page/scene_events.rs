//! Dispatches each change of scene on `window`, once the runtime is idle. While it is busy, a listener's
//! `swap()` would have to wait its turn, and the `snapshot()` after it would be stale.

use std::cell::RefCell;
use std::collections::VecDeque;

use pinbloom_shell::runtime::dom;
use pinbloom_starbloom::scenes::SceneEvent;
use web_sys::Event;

thread_local! {
    static WAITING: RefCell<VecDeque<SceneEvent>> = RefCell::default();
}

pub fn queue(event: SceneEvent) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(event));
}

pub fn dispatch() {
    while let Some(event) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        let _ = Event::new(event.name()).and_then(|event| dom::window().dispatch_event(&event));
    }
}
