//! The playtest kit: consent, recording, and a study's way from its link to its last question.
//!
//! Like the game it is a state machine, inputs in and outputs out. It ships as a bundle of its own and
//! knows the game only through the cues and orders of [`super::guest`].

mod flow;
mod recorder;
mod run;

use serde::{Deserialize, Serialize};

pub use flow::TEASER_MILLIS;
pub use run::{Run, Step};

use super::{Library, Moment, Order, PlaytestStore, Product, Store};
use crate::level::Catalogue;
use crate::profile::{Consent, Vault};
use crate::study::{Collector, Courier, Kind, Queue, Reply, Results};
use recorder::Recorder;

/// What a control of the kit does. It is written into markup as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Agree,
    Decline,
    /// Goes on from the present step, or skips it.
    Onward,
    Watch,
    /// Answers with this choice, or with the typed words if it names none.
    Answer(String),
    OneMore,
    /// Leaves the remaining boards for the questions.
    Finish,
    Rejoin,
    Home,
    Send,
    Copy,
    Dismiss,
}

/// How handing results to the device went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Handover {
    Shared,
    Downloaded,
    Copied,
    Cancelled,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    Cue(String),
    /// A control, the words in the screen's text field, and fresh randomness in case it is a yes.
    Press {
        control: Control,
        words: String,
        random: [u8; 16],
    },
    /// The answer to [`Output::Fetch`]; `None` if it failed.
    Loaded {
        path: String,
        text: Option<String>,
    },
    /// The answer to [`Output::Post`].
    Replied {
        status: u16,
        retry_after_seconds: u32,
    },
    Handed(Handover),
    Visible(bool),
    Online,
    Tick,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Output {
    /// An [`Order`] for the game, as text.
    Order(String),
    /// A path in the site's content folder, or beside the page if it starts with `./`.
    Fetch(String),
    Post {
        url: String,
        body: String,
    },
    /// Shares or downloads a file, or copies its text where the browser can do neither.
    Send {
        name: String,
        text: String,
    },
    Copy(String),
}

/// A screen of the kit's that is no step of a study.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Interlude {
    Consent,
    AdBeforeHint,
    /// Results that could not be shared, saved or copied, shown to select.
    Text(String),
}

/// Its public fields are for the view to read; only [`Kit::update`] changes them.
pub struct Kit {
    pub library: Library,
    pub collector: Option<Collector>,
    /// Of the one-time unlock.
    pub price: Option<String>,
    pub consent: Option<Consent>,
    pub run: Option<Run>,
    pub interlude: Option<Interlude>,
    /// The page's `data-screen`.
    pub screen: String,
    /// How the last sending went, until the screen changes.
    pub handover: Option<Handover>,
    catalogue: Catalogue,
    vault: Vault,
    recorder: Recorder,
    courier: Courier,
    /// A study's route and whether the game has been played here, while its files load.
    joining: Option<(String, bool)>,
    now: Moment,
    outputs: Vec<Output>,
}

impl Kit {
    /// `config` is the site's `config.json`.
    pub fn new(catalogue: Catalogue, config: &str, vault: Vault) -> Self {
        #[derive(Deserialize)]
        struct Config {
            collector: Collector,
        }
        let mut store = PlaytestStore::default();
        store.configure(config);
        let collector = serde_json::from_str(config.trim_start_matches('\u{feff}')).map(|site: Config| site.collector);
        let mut kit = Self {
            library: Library::default(),
            collector: collector.ok().filter(|collector| collector.host().is_some()),
            price: store.price(Product::FullGame).map(str::to_owned),
            consent: None,
            run: None,
            interlude: None,
            screen: String::new(),
            handover: None,
            catalogue,
            vault,
            recorder: Recorder::default(),
            courier: Courier::default(),
            joining: None,
            now: Moment::default(),
            outputs: Vec::new(),
        };
        // What an earlier visit could not deliver.
        kit.courier.hurry(0);
        kit
    }

    pub fn update(&mut self, input: Input, now: Moment) -> Vec<Output> {
        self.now = now;
        self.reread_consent();
        match input {
            Input::Cue(cue) => self.hear(&cue),
            Input::Press { control, words, random } => self.press(control, &words, random),
            Input::Loaded { path, text } => self.library.receive(&path, text.map(String::into_bytes)),
            Input::Replied { status, retry_after_seconds } => {
                let tester = self.consent.as_ref().and_then(Consent::tester);
                let reply = Reply { status, retry_after_seconds };
                self.courier.receive(reply, &mut Queue::new(&mut self.vault), tester, now.ticks);
            }
            Input::Handed(Handover::Failed) => {
                self.interlude = self.results().map(|file| Interlude::Text(file.to_text()))
            }
            Input::Handed(handover) => self.handover = Some(handover),
            Input::Visible(visible) => {
                self.recorder.is_hidden = !visible;
                self.courier.hurry(now.ticks);
            }
            Input::Online => self.courier.reconnect(now.ticks),
            Input::Tick => {}
        }
        self.carry_on();
        self.keep_time();
        self.post();
        self.outputs.extend(self.library.take_requests().into_iter().map(Output::Fetch));
        std::mem::take(&mut self.outputs)
    }

    /// When, on [`Moment::ticks`], the kit next needs an [`Input::Tick`].
    pub fn deadline(&self) -> Option<u64> {
        self.courier.due().into_iter().chain(self.teaser_deadline()).min()
    }

    pub fn tester(&self) -> Option<&str> {
        self.consent.as_ref()?.tester()
    }

    /// The collector, if the player's yes named it.
    pub fn recipient(&self) -> Option<&Collector> {
        self.collector
            .as_ref()
            .filter(|to| self.consent.as_ref().is_some_and(|consent| consent.allows_sending_to(&to.url)))
    }

    /// Everything recorded; `None` without a yes.
    pub fn results(&mut self) -> Option<Results> {
        let tester = self.consent.as_ref()?.tester()?;
        Some(Results::new(tester, Queue::new(&mut self.vault).pages()))
    }

    fn order(&mut self, order: &Order) {
        self.outputs.push(Output::Order(order.to_string()));
    }

    /// Another tab may have withdrawn, and what this one holds in memory must then go too.
    fn reread_consent(&mut self) {
        let consent = Consent::load(&mut self.vault);
        if self.tester().is_some() && consent.as_ref().and_then(Consent::tester) != self.tester() {
            self.vault.forget_unwritten();
            self.recorder.close();
        }
        self.consent = consent;
    }

    /// Whether a collector is waiting on a question that the player has not been asked.
    fn owes_question(&self) -> bool {
        self.collector.is_some() && self.recipient().is_none() && self.consent != Some(Consent::No)
    }

    fn hear(&mut self, cue: &str) {
        let (word, argument) = cue.split_once(' ').unwrap_or((cue, ""));
        match word {
            "screen" => self.see(argument),
            "study" => self.follow(argument),
            "link" => self.step_aside(),
            "next" => self.enter_step(),
            "hint_wanted" => self.gate_hint(),
            "open" => self.open_board(argument),
            _ => {
                let kind = Kind::named(word);
                self.record_cue(kind, argument);
                if kind == Kind::LevelComplete {
                    self.pass_board();
                    self.courier.hurry(self.now.ticks);
                }
            }
        }
    }

    fn see(&mut self, screen: &str) {
        let is_first = self.screen.is_empty();
        (self.screen, self.handover) = (screen.to_owned(), None);
        // The question never interrupts a board: it comes at launch, or else waits for Home.
        let may_ask = is_first && matches!(screen, "launch" | "ready" | "resume" | "daily") || screen == "home";
        if may_ask && self.owes_question() && self.joining.is_none() {
            self.interlude = Some(Interlude::Consent);
        }
    }

    fn press(&mut self, control: Control, words: &str, random: [u8; 16]) {
        match control {
            Control::Agree | Control::Decline => {
                let collector = self.collector.as_ref().map(|collector| collector.url.as_str());
                if control == Control::Agree {
                    Consent::give(&mut self.vault, random, collector);
                } else {
                    Consent::refuse(&mut self.vault);
                    self.consent = None;
                    self.recorder.close();
                }
                self.reread_consent();
                self.courier.reconnect(self.now.ticks);
                self.interlude = None;
                self.after_consent();
            }
            Control::Send => {
                let file = self.results();
                self.outputs.extend(file.map(|file| Output::Send { name: file.file_name(), text: file.to_text() }));
            }
            Control::Copy => {
                let file = self.results();
                self.outputs.extend(file.map(|file| Output::Copy(file.to_text())));
            }
            Control::Dismiss => {
                if self.interlude.take() == Some(Interlude::AdBeforeHint) {
                    self.order(&Order::Hint);
                }
            }
            _ => self.steer(control, words),
        }
    }

    fn post(&mut self) {
        let (Some(tester), Some(collector)) = (self.tester().map(str::to_owned), self.recipient().cloned()) else {
            return self.courier.cancel();
        };
        let post = self.courier.post(&mut Queue::new(&mut self.vault), &tester, &collector, self.now.ticks);
        self.outputs.extend(post.map(|post| Output::Post { url: post.url, body: post.body }));
    }
}
