//! The app: the masthead, which tab is in front, and which tab hears each event.

use maud::{Markup, html};
use pinbloom_core::level::Lineup;
use pinbloom_shell::storage::KeyValue;
use pinbloom_shell::{App, Device, Key, Moment, Page};

use crate::askers::Askers;
use crate::desk::GAME_PAGE;
use crate::editor::Editor;
use crate::job::Lane;
use crate::playtest::results::ResultsTab;
use crate::playtest::set::SetTab;
use crate::playtest::study::StudyTab;
use crate::widgets::act;
use crate::{Action, Desk, Effect, Event, Input, Output, Tab, TabName};

pub struct Workbench {
    editor: Editor,
    set: SetTab,
    study: StudyTab,
    results: ResultsTab,
    front: TabName,
    desk: Desk,
    askers: Askers,
    /// Those of the present event, once their askers are noted.
    effects: Vec<Effect>,
    is_launched: bool,
    drawn_markup: String,
    drawn_insets: Vec<(&'static str, String)>,
}

impl Workbench {
    /// It begins at its first [`Event::Link`].
    pub fn new(lineup: Lineup, storage: impl KeyValue + 'static, device: &Device) -> Self {
        Self {
            editor: Editor::default(),
            set: SetTab::default(),
            study: StudyTab::default(),
            results: ResultsTab::default(),
            front: TabName::ALL.into_iter().find(|name| name.title() == device.bookmark).unwrap_or(TabName::Editor),
            desk: Desk::new(lineup, storage, device),
            askers: Askers::default(),
            effects: Vec::new(),
            is_launched: false,
            drawn_markup: String::new(),
            drawn_insets: Vec::new(),
        }
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn front(&self) -> TabName {
        self.front
    }

    /// The longest file that the tab in front takes.
    pub fn file_limit(&self) -> usize {
        self.front_tab().file_limit()
    }

    fn front_tab(&self) -> &dyn Tab {
        match self.front {
            TabName::Editor => &self.editor,
            TabName::Set => &self.set,
            TabName::Study => &self.study,
            TabName::Results => &self.results,
        }
    }

    fn tell(&mut self, name: impl Into<Option<TabName>>, news: impl FnOnce(&mut dyn Tab, &mut Desk)) {
        let Some(name) = name.into() else { return };
        let tab: &mut dyn Tab = match name {
            TabName::Editor => &mut self.editor,
            TabName::Set => &mut self.set,
            TabName::Study => &mut self.study,
            TabName::Results => &mut self.results,
        };
        news(tab, &mut self.desk);
        self.collect_effects(name);
    }

    fn collect_effects(&mut self, asker: TabName) {
        self.desk.effects.iter().for_each(|effect| self.askers.note(effect, asker));
        self.effects.append(&mut self.desk.effects);
    }

    fn follow(&mut self, address: &str) {
        let route = address.find('#').map(|hash| &address[hash..]).filter(|hash| hash.starts_with("#/"));
        if !std::mem::replace(&mut self.is_launched, true) {
            self.tell(self.front, |tab, desk| tab.shown(desk));
            self.effects.extend(route.is_none().then_some(Effect::AllowUpdate));
        }
        if let Some(route) = route {
            self.tell(self.front, |tab, desk| tab.pasted(route, desk));
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Show(name) => {
                self.tell(self.front, |tab, desk| tab.hidden(desk));
                self.front = name;
                self.tell(name, |tab, desk| tab.shown(desk));
            }
            Action::Editor(action) => self.editor.act(action, &mut self.desk),
            Action::Set(action) => self.set.act(action, &mut self.desk),
            Action::Study(action) => self.study.act(action, &mut self.desk),
            Action::Results(action) => self.results.act(action, &mut self.desk),
        }
        // Only the tab in front has controls.
        self.collect_effects(self.front);
    }

    fn hear(&mut self, input: Input) {
        match input {
            Input::Pointer(pointer) => self.tell(self.front, |tab, desk| tab.pointed(pointer, desk)),
            Input::Keystroke => self.tell(self.front, |tab, desk| tab.keyed(desk)),
            Input::Pasted(text) => self.tell(self.front, |tab, desk| tab.pasted(&text, desk)),
            Input::Files(name, files) => self.tell(name, |tab, desk| tab.given(files, desk)),
            Input::Replied(Lane::Proof, reply) => {
                if self.desk.proofs.hear(&reply, &mut self.effects) {
                    self.tell(self.front, |tab, desk| tab.proved(desk));
                }
            }
            Input::Replied(lane, reply) => {
                self.tell(self.askers.of_reply(lane), |tab, desk| tab.replied(lane, reply, desk));
            }
        }
    }

    fn markup(&self) -> Markup {
        html! {
            header.masthead {
                a.brand href={ "../" (GAME_PAGE) } title="Go to the game" {
                    img src="icon.svg" alt="";
                    div { small { "Pin & Bloom" } h1 { "Workbench" } }
                }
                nav.tabs aria-label="Workbench" {
                    @for name in TabName::ALL {
                        button data-act=(act(Action::Show(name))) aria-current=[(name == self.front).then_some("page")] { (name.title()) }
                    }
                }
                div.commands { (self.front_tab().commands(&self.desk)) }
            }
            main id={ "tab-" (self.front as usize) } { (self.front_tab().view(&self.desk)) }
        }
    }

    fn changed_markup(&mut self) -> Option<Markup> {
        let markup = Some(self.markup()).filter(|markup| markup.0 != self.drawn_markup)?;
        self.drawn_markup.clone_from(&markup.0);
        Some(markup)
    }

    /// Only the front tab's insets are remembered, since the others' elements have left the page.
    fn changed_insets(&mut self) -> Vec<(&'static str, Markup)> {
        let mut insets = self.front_tab().insets();
        let drawn = insets.iter().map(|(selector, markup)| (*selector, markup.0.clone())).collect();
        let before = std::mem::replace(&mut self.drawn_insets, drawn);
        insets.retain(|(selector, markup)| !before.iter().any(|old| old.0 == *selector && old.1 == markup.0));
        insets
    }
}

impl App for Workbench {
    type Action = Action;
    type Input = Input;
    type Output = Output;
    type View = Page;

    fn update(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        self.desk.now = now.unix;
        match event {
            Event::Link(address) => self.follow(&address),
            Event::Act(action) => self.act(action),
            Event::Own(input) => self.hear(input),
            Event::Visible(false) => self.tell(self.front, |tab, desk| tab.hidden(desk)),
            Event::Loaded(path, bytes) => {
                let asker = self.askers.of_file(&path);
                self.tell(asker, |tab, desk| tab.loaded(&path, bytes, desk));
            }
            Event::Handed(handover) => {
                let asker = self.askers.of_handover(handover);
                self.tell(asker, |tab, desk| tab.handed(handover, desk));
            }
            // A page that was frozen out of sight has missed its storage events.
            Event::StorageChanged | Event::Visible(true) if self.is_launched => {
                self.tell(self.front, |tab, desk| tab.catch_up(desk));
            }
            Event::Visible(true)
            | Event::Back
            | Event::Picked(_)
            | Event::StorageChanged
            | Event::Online
            | Event::Words
            | Event::SystemMotion(_)
            | Event::Tick => {}
        }
        std::mem::take(&mut self.effects)
    }

    fn view(&mut self) -> Option<Page> {
        let (markup, insets) = (self.changed_markup(), self.changed_insets());
        (markup.is_some() || !insets.is_empty()).then(|| Page {
            screen: "workbench".into(),
            markup,
            insets,
            ..Page::default()
        })
    }

    fn shortcut(&self, key: &Key) -> Option<Action> {
        self.front_tab().shortcut(key)
    }

    /// A route is opened once, and a reload must not open it again.
    fn route(&self) -> Option<String> {
        Some(String::new())
    }

    fn bookmark(&self) -> String {
        self.front.title().into()
    }
}
