//! The page in a browser: draws it, and carries out its effects. wasm32 only.

mod input;
mod services;

use std::cell::RefCell;
use std::collections::BTreeMap;

use pinbloom_shell::runtime::host::Delivery;
use pinbloom_shell::runtime::{BrowserStorage, dom, host};
pub use services::Services;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{FileList, HtmlElement, HtmlTextAreaElement};

use super::{Effect, Event, Handover, Page, Site};

struct Shell {
    page: Page,
    services: Services,
    folder: String,
    /// What each part of the page was last drawn into, and as what.
    drawn: BTreeMap<&'static str, (HtmlElement, String)>,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

/// Does nothing for an event that the browser fires in the middle of drawing.
fn with_shell<T>(work: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| shell.try_borrow_mut().ok()?.as_mut().map(work))
}

pub fn start(folder: &str, lineup: &str, services: Services) {
    let location = dom::window().location();
    let page = location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
    let site = Site {
        lineup: serde_json::from_str(lineup).unwrap_or_default(),
        // The page is `<game>/workbench/`, with or without a file name.
        address: format!("{}/", page.rsplitn(3, '/').last().unwrap_or_default()),
        can_share: host::can_share(),
    };
    let page = Page::new(site, BrowserStorage);
    SHELL.set(Some(Shell { page, services, folder: folder.into(), drawn: BTreeMap::new() }));
    input::listen();
    send(Event::Shown);
    dom::set_attribute("body", "data-screen", "workbench");
    if !follow_route() {
        host::apply_update();
    }
}

/// Hands on a link in the page's own address, once: a reload must not open it again.
fn follow_route() -> bool {
    let window = dom::window();
    let Some(route) = window.location().hash().ok().filter(|hash| hash.starts_with("#/")) else { return false };
    if let (Ok(history), Ok(path)) = (window.history(), window.location().pathname()) {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&path));
    }
    send(Event::Pasted(route));
    true
}

/// Gives input to the tab in front. Returns whether it took a key as a shortcut.
fn send(event: Event) -> bool {
    with_shell(|shell| shell.page.front()).is_some_and(|tab| send_to(tab, event))
}

fn send_to(tab: usize, event: Event) -> bool {
    let consumed = with_shell(|shell| {
        let mut effects = shell.page.update(tab, event, dom::now());
        let consumed = effects.contains(&Effect::ConsumeKey);
        // Workers start before the page is drawn, and focus moves after.
        let focus: Vec<Effect> = effects.extract_if(.., |effect| matches!(effect, Effect::Focus(_))).collect();
        effects.into_iter().for_each(|effect| shell.perform(tab, effect));
        shell.draw();
        focus.into_iter().for_each(|effect| shell.perform(tab, effect));
        consumed
    });
    consumed == Some(true)
}

fn switch_to(tab: usize) {
    send(Event::Hidden);
    with_shell(|shell| shell.page.bring_to_front(tab));
    send(Event::Shown);
}

fn receive(files: &FileList) {
    with_shell(|shell| {
        let tab = shell.page.front();
        shell.services.read(files, shell.page.file_limit(), move |files| _ = send_to(tab, Event::Files(files)));
    });
}

impl Shell {
    fn draw(&mut self) {
        for (id, markup) in [("app", self.page.view())].into_iter().chain(self.page.insets()) {
            let Some(element) = dom::find(&format!("#{id}")) else { continue };
            let drawn = (element, markup.into_string());
            if self.drawn.get(id) != Some(&drawn) {
                host::patch(&drawn.0, &drawn.1);
                self.drawn.insert(id, drawn);
            }
        }
        self.services.settle_dialogs();
    }

    fn perform(&self, tab: usize, effect: Effect) {
        let answer = move |event| _ = send_to(tab, event);
        let handed = move |delivery| {
            answer(Event::Handed(match delivery {
                Delivery::Shared => Handover::Shared,
                Delivery::Copied => Handover::Copied,
                Delivery::Cancelled => Handover::Cancelled,
                Delivery::Failed => Handover::Failed,
            }));
        };
        match effect {
            Effect::Fetch(path) => {
                host::fetch(&format!("{}{path}", self.folder), move |bytes| answer(Event::Fetched { path, bytes }));
            }
            Effect::Download { name, media_type, text } => host::download(&name, media_type, &text),
            Effect::Copy(text) => host::copy(&text, handed),
            Effect::Share(text) => host::share(&text, handed),
            Effect::Run(job) => {
                let lane = job.lane();
                self.services.start(&job, move |reply| answer(Event::Replied(lane, reply)));
            }
            Effect::Cancel(lane) => self.services.cancel(lane as usize),
            Effect::Focus(id) => {
                if let Some(element) = dom::find(&format!("#{id}")) {
                    let _ = element.focus();
                    element.dyn_ref().map(HtmlTextAreaElement::select);
                }
            }
            Effect::ConsumeKey => {}
        }
    }
}
