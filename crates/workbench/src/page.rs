//! The masthead, and which tab is in front.

use maud::{Markup, html};
use pinbloom_shell::storage::KeyValue;

use super::drafts::Drafts;
use super::{Desk, Effect, Event, Site, Tab};

pub struct Page {
    tabs: Vec<Box<dyn Tab>>,
    front: usize,
    desk: Desk,
}

impl Page {
    /// Send the first tab [`Event::Shown`] to begin.
    pub fn new(site: Site, storage: impl KeyValue + 'static) -> Self {
        let desk = Desk { site, drafts: Drafts::new(storage), now: 0, effects: Vec::new() };
        Self { tabs: super::tabs(), front: 0, desk }
    }

    pub fn front(&self) -> usize {
        self.front
    }

    pub fn bring_to_front(&mut self, tab: usize) {
        self.front = tab.min(self.tabs.len() - 1);
    }

    pub fn file_limit(&self) -> usize {
        self.tabs[self.front].file_limit()
    }

    pub fn update(&mut self, tab: usize, event: Event, now: u64) -> Vec<Effect> {
        self.desk.now = now;
        if let Some(tab) = self.tabs.get_mut(tab) {
            tab.update(event, &mut self.desk);
        }
        std::mem::take(&mut self.desk.effects)
    }

    pub fn insets(&self) -> Vec<(&'static str, Markup)> {
        self.tabs[self.front].insets()
    }

    pub fn view(&self) -> Markup {
        let front = &self.tabs[self.front];
        html! {
            header.masthead {
                a.brand href="../" title="Go to the game" {
                    img src="icon.svg" alt="";
                    div { small { "Pin & Bloom" } h1 { "Workbench" } }
                }
                nav.tabs aria-label="Workbench" {
                    @for (index, tab) in self.tabs.iter().enumerate() {
                        button data-tab=(index) aria-current=[(index == self.front).then_some("page")] { (tab.name()) }
                    }
                }
                div.commands { (front.commands(&self.desk)) }
            }
            main id={ "tab-" (self.front) } { (front.view(&self.desk)) }
        }
    }
}
