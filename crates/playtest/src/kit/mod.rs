//! The playtest kit: consent, recording, and the way through a study or a set from its link.
//!
//! It is an [`App`] in a bundle of its own, and knows the game only through the [`crate::seam`].

mod answers;
mod arrival;
mod flow;
mod link_box;
mod place;
mod proofs;
mod recorder;
mod run;
mod tour;
mod view;

pub use flow::TEASER_MILLIS;
use pinbloom_art::Library;
use pinbloom_core::geometry::Point;
use pinbloom_core::level::Lineup;
use pinbloom_shell::storage::Vault;
use pinbloom_shell::{App, Handover, Moment, Parcel};
use proofs::Proofs;
use recorder::Recorder;
pub use run::{Run, Step};
use serde::{Deserialize, Serialize};
use tour::Tour;

use crate::delivery::{Collector, Courier, Post, Reply};
use crate::record::{Consent, Queue, Results};
use crate::seam::{Cue, Dated, Order, Overlay, ScreenName, Setup};

pub type Event = pinbloom_shell::Event<Action, Input>;
pub type Effect = pinbloom_shell::Effect<Output>;

/// The kit's controls stand among the game's, and this wrapper tells them apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Kit(Control),
}

/// What a control of the kit does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Control {
    Agree,
    Decline,
    /// Goes on from the present step, or skips it.
    Onward,
    Watch,
    /// Answers with the choice of this name.
    Choose(String),
    /// What stands in the screen's text field.
    Type(String),
    /// Answers with those words.
    Submit,
    OneMore,
    NoMore,
    /// Plays a finished set from its first board.
    Again,
    /// Opens the link in the box, or asks for a file.
    Open,
    PickFile,
    /// Leaves the remaining boards for the questions, once that is confirmed.
    Finish,
    ConfirmFinish,
    Home,
    Send,
    Copy,
    Dismiss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Cue(Dated),
    /// A tap on the board that hit no pin, in field units.
    Missed(Point),
    /// The answer to [`Output::Post`].
    Replied(Reply),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Order(Order),
    Post(Post),
    /// Changes the page's language, if the site has this one. [`Event::Words`] follows either way.
    Speak(String),
}

/// Whose language the page speaks, while a study's link is being followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Speech {
    Own,
    Awaited,
    Study,
}

/// A screen of the kit's that is no step of a study.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Interlude {
    Consent,
    AdBeforeHint,
    ConfirmFinish,
    /// Results that could not be shared, saved or copied, shown to select.
    Text(String),
    /// With why the last try did not open.
    LinkBox(Option<String>),
}

pub struct Kit {
    lineup: Lineup,
    setup: Setup,
    library: Library,
    vault: Vault,
    /// Fresh randomness, for a tester's id.
    random: Box<dyn Fn() -> [u8; 16]>,
    consent: Option<Consent>,
    run: Option<Run>,
    tour: Option<Tour>,
    typed: String,
    /// The start of a link that came cut short, for the box to go on from.
    cut_link: String,
    /// A study's or a set's route and whether the game has been played here, while its files load.
    joining: Option<(String, bool)>,
    speech: Speech,
    proofs: Proofs,
    interlude: Option<Interlude>,
    /// What the page shows, once the game has said.
    screen: Option<ScreenName>,
    /// How the last sending went, until the screen changes.
    handover: Option<Handover>,
    /// What the game was last given to show.
    shown: Overlay,
    recorder: Recorder,
    courier: Courier,
    now: Moment,
    effects: Vec<Effect>,
}

impl App for Kit {
    type Action = Action;
    type Input = Input;
    type Output = Output;
    type View = Overlay;

    fn update(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        self.now = now;
        self.reread_consent();
        match event {
            Event::Own(Input::Cue(Dated(cue, given))) => {
                self.now = given;
                self.hear(cue);
            }
            Event::Own(Input::Replied(reply)) => {
                let tester = self.consent.as_ref().and_then(Consent::tester);
                self.courier.receive(reply, &mut self.vault, tester, now);
            }
            Event::Own(Input::Missed(at)) => self.record_miss(at),
            Event::Act(Action::Kit(control)) => self.press(control),
            Event::Picked(text) => self.open_text(text.as_deref()),
            Event::Loaded(path, bytes) => self.library.receive(&path, bytes),
            Event::Handed(Handover::Failed) => {
                self.interlude = self.results().map(|file| Interlude::Text(file.to_text()))
            }
            Event::Handed(handover) => self.handover = Some(handover),
            Event::Visible(visible) => {
                self.recorder.is_hidden = !visible;
                self.courier.hurry(now.ticks);
            }
            Event::Words if self.speech == Speech::Awaited => self.speech = Speech::Study,
            Event::Online => self.courier.wake(&mut self.vault, now),
            _ => {}
        }
        self.carry_on();
        self.keep_time();
        self.post();
        self.effects.extend(self.library.take_requests().into_iter().map(Effect::Fetch));
        std::mem::take(&mut self.effects)
    }

    fn view(&mut self) -> Option<Overlay> {
        let wanted = view::overlay(self);
        (std::mem::replace(&mut self.shown, wanted.clone()) != wanted).then_some(wanted)
    }

    fn deadline(&self) -> Option<u64> {
        let search = self.proofs.is_waiting().then_some(self.now.ticks);
        [search, self.courier.due(), self.teaser_deadline()].into_iter().flatten().min()
    }
}

impl Kit {
    pub fn new(lineup: Lineup, setup: Setup, vault: Vault, random: impl Fn() -> [u8; 16] + 'static) -> Self {
        let courier = Courier::new(u128::from_le_bytes(random()) as u32);
        let mut kit = Self {
            lineup,
            setup,
            library: Library::default(),
            vault,
            random: Box::new(random),
            consent: None,
            run: None,
            tour: None,
            typed: String::new(),
            cut_link: String::new(),
            joining: None,
            speech: Speech::Own,
            proofs: Proofs::default(),
            interlude: None,
            screen: None,
            handover: None,
            shown: Overlay::default(),
            recorder: Recorder::default(),
            courier,
            now: Moment::default(),
            effects: Vec::new(),
        };
        // What an earlier visit could not deliver.
        kit.courier.hurry(0);
        kit
    }

    /// The study that the tester is in.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    fn tester(&self) -> Option<&str> {
        self.consent.as_ref()?.tester()
    }

    /// The collector, if the player's yes named it.
    fn recipient(&self) -> Option<&Collector> {
        self.setup
            .collector
            .as_ref()
            .filter(|to| self.consent.as_ref().is_some_and(|consent| consent.allows_sending_to(&to.url)))
    }

    /// Whether results reach the designer only if the tester sends them: there is no collector, or it is down.
    fn needs_sending(&self) -> bool {
        self.tester().is_some() && (self.recipient().is_none() || self.courier.is_failing())
    }

    /// Everything recorded; `None` without a yes.
    pub fn results(&mut self) -> Option<Results> {
        let tester = self.consent.as_ref()?.tester()?;
        Some(Results::new(tester, Queue::new(&mut self.vault).pages()))
    }

    fn order(&mut self, order: Order) {
        self.effects.push(Effect::Own(Output::Order(order)));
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
        self.setup.collector.is_some() && self.recipient().is_none() && self.consent != Some(Consent::No)
    }

    fn hear(&mut self, cue: Cue) {
        match cue {
            Cue::Screen(screen) => self.see(screen),
            Cue::Route { route, has_played } => self.follow(route, has_played),
            Cue::Link => self.step_aside(),
            Cue::Next if self.tour.is_some() => self.tour_on(),
            Cue::Next => self.enter_step(),
            // A study's own screens hold, so that a stray swipe skips no probe.
            Cue::Back if self.tour.is_some() || matches!(self.interlude, Some(Interlude::LinkBox(_))) => self.leave(),
            Cue::HintWanted => self.gate_hint(),
            Cue::Opened(board) => self.open_board(board),
            Cue::Solved => {
                self.record_cue(&cue);
                self.pass_board();
                self.pass_tour_board();
                self.courier.hurry(self.now.ticks);
            }
            _ => self.record_cue(&cue),
        }
    }

    fn see(&mut self, screen: ScreenName) {
        use ScreenName::{Daily, Home, Launch, Ready, Resume};
        let is_first = self.screen.replace(screen).is_none();
        self.handover = None;
        if screen == Home && self.proofs.is_waiting() {
            self.step_aside();
        }
        let is_free = self.joining.is_none() && self.interlude.is_none();
        // The question never interrupts a board: it comes at launch, or else waits for Home.
        let may_ask = is_first && matches!(screen, Launch | Ready | Resume | Daily) || screen == Home;
        if may_ask && self.owes_question() && is_free {
            self.interlude = Some(Interlude::Consent);
        }
    }

    fn press(&mut self, control: Control) {
        match control {
            Control::Agree | Control::Decline => {
                let collector = self.setup.collector.as_ref().map(|collector| collector.url.as_str());
                if control == Control::Agree {
                    Consent::give(&mut self.vault, (self.random)(), collector);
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
                let parcel = file.map(|file| Parcel::Send { name: file.file_name(), text: file.to_text() });
                self.effects.extend(parcel.map(Effect::Hand));
            }
            Control::Copy => {
                let file = self.results();
                self.effects.extend(file.map(|file| Effect::Hand(Parcel::Copy(file.to_text()))));
            }
            Control::Dismiss => {
                if self.interlude.take() == Some(Interlude::AdBeforeHint) {
                    self.order(Order::Hint);
                }
            }
            Control::Type(words) => self.typed = words,
            Control::Open => self.open_text(Some(&self.typed.clone())),
            Control::PickFile => self.pick_link_file(),
            Control::Again => self.restart_tour(),
            Control::Home => self.leave(),
            _ => self.steer(control),
        }
    }

    fn leave(&mut self) {
        self.step_aside();
        self.order(Order::Home);
    }

    fn post(&mut self) {
        let (Some(tester), Some(collector)) = (self.tester().map(str::to_owned), self.recipient().cloned()) else {
            return self.courier.cancel();
        };
        let post = self.courier.post(&mut self.vault, &tester, &collector, self.now);
        self.effects.extend(post.map(Output::Post).map(Effect::Own));
    }
}
