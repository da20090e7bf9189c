//! Runs an [`App`] in a browser: queues its events, keeps its timer, draws its view, carries out its
//! effects, and keeps the focus and the history. wasm32 only.

pub mod audio;
pub mod dom;
mod history;
pub mod host;
mod listeners;
mod storage;

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
pub use storage::BrowserStorage;

use crate::{App, Device, Edit, Effect, Event, Mailbox, Moment, Page};

/// What one app needs of the browser beyond what all do.
pub trait Adapter: Sized + 'static {
    type App: App;

    /// False for an app that shares another's page, and so leaves the address and the keys alone.
    const OWNS_PAGE: bool = true;

    /// Adds listeners for the app's own input. They hear an event before the runtime's do, and a click
    /// whose default they prevent presses no control.
    fn listen(_runtime: &'static Runtime<Self>) {}

    fn draw(&mut self, view: <Self::App as App>::View);

    fn perform(&mut self, output: <Self::App as App>::Output, runtime: &'static Runtime<Self>);

    /// Called once no event is waiting. An event sent from here is handled at once.
    fn when_idle() {}

    /// Whether to perform an output before the view is drawn.
    fn is_urgent(_output: &<Self::App as App>::Output) -> bool {
        false
    }
}

type EventOf<A> = Event<<A as App>::Action, <A as App>::Input>;

pub struct Runtime<A: Adapter> {
    /// Borrowed only for calls that never touch the page, so it can always be looked at.
    app: RefCell<A::App>,
    adapter: RefCell<A>,
    mailbox: Mailbox<EventOf<A::App>>,
    timer: Cell<Option<Timeout>>,
    /// How many spare history entries stand above the link's own.
    depth: Cell<u8>,
}

impl<A: Adapter> Runtime<A> {
    /// Runs the app for as long as the page lives. The first event of a page's own app is its address.
    pub fn start(app: A::App, adapter: A) -> &'static Self {
        let (app, adapter) = (RefCell::new(app), RefCell::new(adapter));
        let (mailbox, timer, depth) = Default::default();
        let runtime = &*Box::leak(Box::new(Self { app, adapter, mailbox, timer, depth }));
        A::listen(runtime);
        runtime.listen();
        if A::OWNS_PAGE {
            runtime.follow_link();
        }
        runtime
    }

    /// Handles an event now or, if another is being handled, straight after that one.
    pub fn send(&'static self, event: EventOf<A::App>) {
        if self.mailbox.post(event, |event| self.handle(event)) {
            A::when_idle();
        }
    }

    pub fn input(&'static self, input: <A::App as App>::Input) {
        self.send(Event::Own(input));
    }

    pub fn look<T>(&self, at: impl FnOnce(&A::App) -> T) -> T {
        at(&self.app.borrow())
    }

    fn handle(&'static self, event: EventOf<A::App>) {
        let now = now();
        let mut effects = self.app.borrow_mut().update(event, now);
        // The extra millisecond keeps a timer from firing just short of its deadline.
        let wait = self.look(App::deadline).map(|deadline| deadline.saturating_sub(now.ticks) as u32 + 1);
        self.timer.set(wait.map(|millis| Timeout::new(millis, || self.send(Event::Tick))));
        let is_urgent = |effect: &mut Effect<_>| match effect {
            Effect::Own(output) => A::is_urgent(output),
            effect => matches!(effect, Effect::Visit),
        };
        effects.extract_if(.., is_urgent).for_each(|effect| self.perform(effect));
        let view = self.app.borrow_mut().view();
        if let Some(view) = view {
            self.adapter.borrow_mut().draw(view);
        }
        if let Some(route) = self.look(App::route) {
            history::keep_address(&route, self.look(App::bookmark));
        }
        effects.into_iter().for_each(|effect| self.perform(effect));
    }

    fn perform(&'static self, effect: Effect<<A::App as App>::Output>) {
        match effect {
            Effect::Fetch(path) => host::fetch(&path.clone(), |bytes| self.send(Event::Loaded(path, bytes))),
            Effect::PickText { accept, max_bytes } => {
                host::pick_text(accept, max_bytes, |text| self.send(Event::Picked(text)));
            }
            Effect::Hand(parcel) => host::hand(&parcel, |handover| self.send(Event::Handed(handover))),
            Effect::Announce(words) => host::announce(&words),
            Effect::Focus(selector) => host::focus(&selector),
            Effect::Sound(notes, volume) => audio::play(&notes, volume),
            Effect::Vibrate(pattern) => host::vibrate(pattern),
            Effect::Visit => history::Entry::default().push(),
            Effect::AllowUpdate => host::apply_update(),
            Effect::Reload => _ = dom::window().location().reload(),
            Effect::Own(output) => self.adapter.borrow_mut().perform(output, self),
        }
    }
}

fn now() -> Moment {
    let (date, ticks) = (js_sys::Date::new_0(), dom::window().performance().map_or(0.0, |clock| clock.now()));
    Moment { unix: date.get_time() as u64, zone: -date.get_timezone_offset() as i32, ticks: ticks as u64 }
}

pub fn device() -> Device {
    Device {
        address: history::address().split(['#', '?']).next().unwrap_or_default().into(),
        vibrates: host::can_vibrate(),
        shares: host::can_share(),
        reduces_motion: dom::reduced_motion().is_some_and(|query| query.matches()),
        in_app: host::is_in_app(),
        bookmark: history::Entry::present().unwrap_or_default().bookmark,
    }
}

/// Takes up the page's language. Call it before an app first speaks; the runtime does when the language changes.
pub fn learn_words() {
    pinbloom_words::format_with(|style, text| host::intl(style as u8, text));
    pinbloom_words::speak(host::words(0), &host::words(1), &host::words(2));
}

/// Makes the page match a view, keeping the nodes that stay and the focus somewhere sensible.
pub fn show(page: &Page) {
    if page.markup.is_some() {
        host::note_focus();
    }
    page.markup.iter().for_each(|markup| host::patch("#app", &markup.0));
    page.insets.iter().for_each(|(selector, markup)| host::patch(selector, &markup.0));
    host::finish(&Edit::packed(&page.edits), &page.screen, page.classes.as_deref());
}
