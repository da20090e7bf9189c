//! The game's page: it feeds events to the controller, draws the result and runs the effects. wasm32 only.

pub mod api;
mod feedback;
mod history;
mod input;
mod stagecraft;

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use crate::game::{Device, Effect, Event, GameController, LATER, Moment};
use crate::profile::Vault;
use crate::view::{Page, root_classes};
use crate::web::host::{self, Delivery};
use crate::web::{BrowserStorage, dom};

struct Shell {
    game: GameController,
    page: Page,
    /// Where this deployment's levels and art are.
    folder: String,
    timer: Option<Timeout>,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

/// Starts the game from the catalogue's JSON.
pub fn start(folder: String, catalogue: &str) -> Result<(), JsValue> {
    let catalogue = serde_json::from_str(catalogue).map_err(|_| JsValue::from_str("the catalogue is damaged"))?;
    let device = Device {
        vibrates: host::can_vibrate(),
        reduces_motion: dom::prefers_reduced_motion(),
        in_app: stagecraft::is_in_app(),
    };
    let game = GameController::new(catalogue, Vault::new(BrowserStorage), device);
    SHELL.set(Some(Shell { game, page: Page::default(), folder, timer: None }));
    input::listen();
    history::listen();
    Ok(())
}

/// Carries out an order of the playtest kit.
pub fn obey(order: String) {
    dispatch(Event::Order(order));
}

/// Looks at the game. `None` while it is busy, as when a redraw itself raises a DOM event.
fn with_game<T>(look: impl FnOnce(&GameController) -> T) -> Option<T> {
    SHELL.with(|shell| Some(look(&shell.try_borrow().ok()?.as_ref()?.game)))
}

fn dispatch(event: Event) {
    SHELL.with(|shell| {
        if let Ok(Some(shell)) = shell.try_borrow_mut().as_deref_mut() {
            shell.handle(event);
        }
    });
}

fn now() -> Moment {
    let ticks = dom::window().performance().map_or(0.0, |clock| clock.now());
    Moment { unix: dom::now(), zone: -js_sys::Date::new_0().get_timezone_offset() as i32, ticks: ticks as u64 }
}

fn share(text: String) {
    host::share(&text.clone(), |delivery| match delivery {
        Delivery::Copied => dispatch(Event::Copied),
        Delivery::Failed => dispatch(Event::Undelivered(text)),
        Delivery::Shared | Delivery::Cancelled => {}
    });
}

impl Shell {
    fn handle(&mut self, event: Event) {
        let now = now();
        let effects = self.game.update(event, now);
        // The extra millisecond keeps a timer from firing just short of its deadline.
        let wait = self.game.deadline().map(|deadline| deadline.saturating_sub(now.ticks) as u32 + 1);
        self.timer = wait.map(|millis| Timeout::new(millis, || dispatch(Event::Tick)));
        self.draw();
        history::keep_address(&self.game);
        feedback::announce(&self.game, &effects);
        self.game.guest.cues.iter().for_each(|cue| stagecraft::cue(cue));
        for effect in effects {
            self.run(effect);
        }
    }

    fn draw(&mut self) {
        if let Some(markup) = self.page.render_changes(&self.game) {
            dom::set_attribute("html", "class", &root_classes(&self.game));
            stagecraft::draw(&markup.into_string());
        }
        dom::set_attribute("body", "data-screen", self.game.shown_screen());
    }

    fn run(&self, effect: Effect) {
        match effect {
            Effect::Fetch(path) if path == LATER => {
                stagecraft::load_later(host::callback(Box::new(|loaded| {
                    dispatch(Event::Loaded(path, loaded.is_truthy().then(Vec::new)))
                })));
            }
            Effect::Fetch(path) => {
                let url = if path.starts_with("./") { path.clone() } else { format!("{}{path}", self.folder) };
                host::fetch(&url, |bytes| dispatch(Event::Loaded(path, bytes)));
            }
            Effect::Happened(happening) => feedback::perform(&self.game, &happening),
            Effect::Share(lead, link) => share(lead + &history::site_address() + &link),
            // A chat app's own browser ignores a download without a word.
            Effect::Download(_, text) if self.game.device.in_app => share(text),
            Effect::Download(name, text) => host::download(name, "text/plain", &text),
            Effect::PickFile => host::pick_file(".txt,.json", |bytes| dispatch(Event::Picked(bytes))),
            Effect::BetweenBoards => host::apply_update(),
            Effect::Reload => drop(dom::window().location().reload()),
        }
    }
}
