//! The game's side of its seam with the playtest kit: when to fetch the kit, what to tell it, and
//! doing as it orders. Until the kit is wanted no cue is kept, so nothing is recorded.

use pinbloom_art::Missing;
use pinbloom_core::level::link;
use pinbloom_playtest::delivery::Collector;
use pinbloom_playtest::record::Answer;
use pinbloom_playtest::seam::{Board, Cue, Dated, HintRule, Loan, Order, Overlay, ScreenName, Setup};
use pinbloom_shell::ReleaseMode;
use pinbloom_shell::storage::Vault;
use pinbloom_words::say;

use crate::board::{Origin, Session};
use crate::navigation::{Destination, Problem};
use crate::unlock::{Product, Store};
use crate::{Effect, GameController, Happening, Mover, Output, Screen};

/// A site with a collector asks before its first screen, but a slow network must not hold the game up.
const CONFIG_WAIT_MILLIS: u64 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Presence {
    Absent,
    /// It is fetched once the site's config is in.
    Wanted,
    Loading,
    Here,
}

/// What the first screen waits for, while the player has not answered on recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gate {
    /// Whether the site names a collector; once asked for, only until a deadline.
    Config(Option<u64>),
    /// The kit, which has the question to put.
    Kit,
    Open,
}

pub struct KitLink {
    presence: Presence,
    gate: Gate,
    /// The player has not answered, and the config has not said whether to ask.
    may_owe_question: bool,
    /// Cues given while the kit is on its way.
    backlog: Vec<Dated>,
    cued_screen: Option<ScreenName>,
    overlay: Overlay,
    /// The board has taken up another tab's game, and the kit has not heard.
    owes_recap: bool,
    /// The board last handed over.
    pub loan: Loan,
}

impl KitLink {
    pub fn new(vault: &mut Vault) -> Self {
        let answer = Answer::load(vault);
        Self {
            presence: if answer == Some(Answer::Yes) { Presence::Wanted } else { Presence::Absent },
            gate: if answer.is_none() { Gate::Config(None) } else { Gate::Open },
            may_owe_question: answer.is_none(),
            backlog: Vec::new(),
            cued_screen: None,
            overlay: Overlay::default(),
            owes_recap: false,
            loan: Loan::default(),
        }
    }

    pub fn want(&mut self) {
        if self.presence == Presence::Absent {
            (self.presence, self.cued_screen) = (Presence::Wanted, None);
        }
    }

    pub fn owe_recap(&mut self) {
        self.owes_recap = true;
    }

    pub fn holds_launch(&self) -> bool {
        self.gate != Gate::Open
    }

    pub fn deadline(&self) -> Option<u64> {
        if let Gate::Config(deadline) = self.gate { deadline } else { None }
    }

    pub fn cover(&self) -> Option<&(ScreenName, String)> {
        self.overlay.cover.as_ref()
    }

    pub fn slot(&self) -> &str {
        &self.overlay.slot
    }
}

impl GameController {
    pub fn hint_rule(&self) -> HintRule {
        self.loan().map_or(HintRule::Free, |loan| loan.hint)
    }

    /// A study's arm may set it, and leaves the player's own setting as it was.
    pub fn release_mode(&self) -> ReleaseMode {
        self.loan().and_then(|loan| loan.release).unwrap_or(self.settings.release_mode())
    }

    /// The terms of the board in hand, if the kit lent it.
    pub(crate) fn loan(&self) -> Option<&Loan> {
        self.session.as_ref().is_some_and(Session::is_lent).then_some(&self.kit.loan)
    }

    pub(crate) fn cue(&mut self, cue: Cue) {
        match self.kit.presence {
            Presence::Absent => {}
            Presence::Wanted | Presence::Loading => self.kit.backlog.push(Dated(cue, self.now)),
            Presence::Here => self.effects.push(Effect::Own(Output::Cue(Dated(cue, self.now)))),
        }
    }

    /// Fetches the kit once it is wanted and the site's config, which sets it up, has come or failed.
    pub(crate) fn attend_kit(&mut self) {
        if !self.kit.may_owe_question && self.kit.presence != Presence::Wanted {
            return;
        }
        let collector = match self.config() {
            Err(Missing::Coming) => return self.wait_for_config(),
            config => config.ok().as_deref().and_then(Collector::in_config),
        };
        let must_ask = std::mem::take(&mut self.kit.may_owe_question) && collector.is_some();
        if let Gate::Config(_) = self.kit.gate {
            self.kit.gate = if must_ask { Gate::Kit } else { Gate::Open };
        }
        if must_ask {
            self.kit.want();
        }
        if self.kit.presence == Presence::Wanted {
            self.kit.presence = Presence::Loading;
            let price = self.store.price(Product::FullGame).map(str::to_owned);
            self.effects.push(Effect::Own(Output::LoadKit(Setup { collector, price })));
        }
    }

    fn wait_for_config(&mut self) {
        if let Gate::Config(deadline) = &mut self.kit.gate
            && self.now.ticks >= *deadline.get_or_insert(self.now.ticks + CONFIG_WAIT_MILLIS)
        {
            self.kit.gate = Gate::Open;
        }
    }

    pub(crate) fn kit_loaded(&mut self, has_loaded: bool) {
        self.kit.presence = if has_loaded { Presence::Here } else { Presence::Absent };
        self.kit.gate = Gate::Open;
        let backlog = std::mem::take(&mut self.kit.backlog);
        if has_loaded {
            self.effects.extend(backlog.into_iter().map(Output::Cue).map(Effect::Own));
        } else if self.screen == Screen::Launch && matches!(self.destination, Destination::Kit(_)) {
            self.show(Screen::Error(Problem::Link(say!("link.noKit"))));
        }
    }

    pub(crate) fn obey(&mut self, order: Order) {
        match order {
            Order::Show(overlay) => self.kit.overlay = overlay,
            Order::Hold(route) => self.go(Destination::Kit(route)),
            Order::Think if self.screen == Screen::Launch => self.screen = Screen::Proving,
            Order::Think => {}
            Order::Play(route, loan) => {
                self.kit.loan = loan;
                self.go(Destination::Linked(route));
            }
            Order::Follow(link) => self.follow(&link),
            Order::Hint => self.hint(),
            Order::Recap => self.cue_board(),
            Order::Home => self.go(Destination::Home),
            Order::Fail(cause) => self.show(Screen::Error(Problem::Link(cause))),
        }
    }

    pub(crate) fn ask_hint(&mut self) {
        match self.hint_rule() {
            HintRule::Free => self.hint(),
            HintRule::Gated if self.screen == Screen::Play => self.cue(Cue::HintWanted),
            _ => {}
        }
    }

    /// Waits for the player's next action, since a tab that only follows another is not playing.
    pub(crate) fn recap(&mut self) {
        if self.kit.owes_recap {
            self.cue_board();
        }
    }

    fn cue_board(&mut self) {
        self.kit.owes_recap = false;
        let Some(session) = self.session.as_ref().filter(|session| session.reward.is_none()) else { return };
        let board = (!matches!(session.origin, Origin::Draft(_))).then(|| Board {
            link: link::write("", &session.level, &session.level.moves(&session.game)),
            certificate: session.level.file().certificate.as_ref().map(|proof| proof.hash.clone()),
            is_lent: session.is_lent(),
            is_tutorial: self.campaign_place(session) == Some(0),
        });
        self.cue(Cue::Opened(board));
    }

    /// Tells the kit what the event just handled made happen, and then the screen if that is new.
    pub(crate) fn cue_happenings(&mut self, happenings: &[Happening]) {
        if self.kit.presence == Presence::Absent {
            return;
        }
        for &happening in happenings {
            let id = |pin| self.session.as_ref().map_or(0, |session| session.level.pin_id(pin));
            let cue = match happening {
                Happening::Started => {
                    self.cue_board();
                    continue;
                }
                Happening::Inspected(pin) => Cue::Inspected(id(pin)),
                Happening::Balked(pin, reason) => Cue::Refused(id(pin), reason.into()),
                Happening::Released { outcome, by: Mover::Finish } => Cue::Finished(id(outcome.pin)),
                Happening::Released { outcome, .. } => Cue::Released(id(outcome.pin)),
                Happening::Rewound(steps) => Cue::Rewound(steps as u32),
                Happening::Undone(_) => Cue::Undone,
                Happening::Hinted => Cue::Hinted,
                Happening::DeadEnd => Cue::DeadEnd,
                Happening::Jammed => Cue::Jammed,
                Happening::Restarted => Cue::Restarted,
                Happening::Solved => Cue::Solved,
                Happening::PaywallViewed => Cue::PaywallViewed,
                Happening::CheckoutStarted(Product::FullGame) => Cue::UnlockStarted,
                Happening::CheckoutCompleted(Product::FullGame) => Cue::UnlockCompleted,
                _ => continue,
            };
            self.cue(cue);
        }
        let screen = self.shown_screen();
        if self.kit.cued_screen.replace(screen) != Some(screen) {
            self.cue(Cue::Screen(screen));
        }
    }
}
