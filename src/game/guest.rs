//! The game's side of its seam with the playtest kit. The kit is a separate download that most players
//! never need, so the two speak only in text: cues go out, orders come in.

use std::fmt;

use super::navigate::Destination;
use super::{Effect, GameController, Happening, Origin, Problem, Product, Screen, Session};
use crate::level::link;

/// What Hint does on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintRule {
    #[default]
    Free,
    Off,
    /// The kit is asked first, and answers with [`Order::Hint`].
    Gated,
}

/// What the kit can tell the game to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Shows markup in place of the game, under a `data-screen` name. No name uncovers the game.
    Cover {
        screen: String,
        html: String,
    },
    /// Markup for the place that Home, Pause, Result and Settings keep for the kit.
    Slot(String),
    /// Leaves any board and waits at a study's route.
    Hold(String),
    /// Opens a study's board, whatever is locked. Its route names its save, so each round starts fresh.
    Play {
        route: String,
        hint: HintRule,
        code: String,
    },
    Hint,
    /// Cues the board in hand again, for a recording that starts midway.
    Recap,
    Home,
    Fail(String),
}

impl Order {
    pub fn parse(text: &str) -> Option<Self> {
        let (verb, rest) = text.split_once('\n')?;
        let (first, second) = rest.split_once('\n').unwrap_or_default();
        let play = |hint| Self::Play { route: first.into(), hint, code: second.into() };
        Some(match verb {
            "cover" => Self::Cover { screen: first.into(), html: second.into() },
            "slot" => Self::Slot(rest.into()),
            "hold" => Self::Hold(rest.into()),
            "play" => play(HintRule::Free),
            "play-unaided" => play(HintRule::Off),
            "play-gated" => play(HintRule::Gated),
            "hint" => Self::Hint,
            "recap" => Self::Recap,
            "home" => Self::Home,
            "fail" => Self::Fail(rest.into()),
            _ => return None,
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cover { screen, html } => write!(f, "cover\n{screen}\n{html}"),
            Self::Slot(html) => write!(f, "slot\n{html}"),
            Self::Hold(route) => write!(f, "hold\n{route}"),
            Self::Play { route, hint, code } => {
                write!(f, "{}\n{route}\n{code}", ["play", "play-unaided", "play-gated"][*hint as usize])
            }
            Self::Hint => f.write_str("hint\n"),
            Self::Recap => f.write_str("recap\n"),
            Self::Home => f.write_str("home\n"),
            Self::Fail(cause) => write!(f, "fail\n{cause}"),
        }
    }
}

/// What the kit has put into the game, and what the game has to tell it.
#[derive(Default)]
pub struct Guest {
    /// A screen's name and markup.
    pub cover: Option<(String, String)>,
    pub slot: String,
    /// From the latest event: a word, then its arguments between spaces. Nothing keeps them.
    pub cues: Vec<String>,
    /// Orders wait here for the second part of the program.
    pub(super) orders: Vec<String>,
    /// The study board last handed over, as a link.
    pub(super) board: String,
    hint: HintRule,
    cued_screen: String,
}

pub(super) fn flag(is: bool) -> &'static str {
    if is { "1" } else { "0" }
}

impl Session {
    pub fn is_in_study(&self) -> bool {
        matches!(&self.origin, Origin::Link(route) if route.starts_with("study/"))
    }
}

impl GameController {
    /// The page's `data-screen`, which is the kit's while it covers the game.
    pub fn shown_screen(&self) -> &str {
        self.guest.cover.as_ref().map_or(self.screen_name(), |cover| &cover.0)
    }

    pub fn is_in_study(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_in_study)
    }

    pub fn hint_rule(&self) -> HintRule {
        if self.is_in_study() { self.guest.hint } else { HintRule::Free }
    }

    /// A board's place in the campaign, also when a study borrows it, so that it teaches the same.
    pub fn campaign_place(&self, session: &Session) -> Option<usize> {
        match session.origin {
            Origin::Campaign(index) => Some(index),
            _ => self.catalogue.position(&session.level.file().id).filter(|_| session.is_in_study()),
        }
    }

    pub(super) fn cue(&mut self, words: &[&str]) {
        let mut cue = words.iter().fold(String::new(), |cue, word| cue + word + " ");
        cue.pop();
        self.guest.cues.push(cue);
    }

    /// Nearly all of the seam is in the second part of the program, which the kit's first order calls for.
    pub(super) fn attend_guest(&mut self) {
        let later = if self.guest.orders.is_empty() { self.library.later() } else { self.library.need_later().ok() };
        let Some(later) = later else { return };
        later.run(|| {
            for text in std::mem::take(&mut self.guest.orders) {
                if let Some(order) = Order::parse(&text) {
                    self.obey(order);
                }
            }
            self.cue_happenings();
        });
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Cover { screen, html } => self.guest.cover = (!screen.is_empty()).then_some((screen, html)),
            Order::Slot(html) => self.guest.slot = html,
            Order::Hold(route) => self.go(Destination::Study(route)),
            Order::Play { route, hint, code } => {
                (self.guest.hint, self.guest.board) = (hint, code);
                self.go(Destination::Linked(route));
            }
            Order::Hint => self.hint(),
            Order::Recap => self.cue_board(),
            Order::Home => self.go(Destination::Home),
            Order::Fail(cause) => self.show(Screen::Error(Problem::Link(cause))),
        }
    }

    pub(super) fn ask_hint(&mut self) {
        match self.hint_rule() {
            HintRule::Free => self.hint(),
            HintRule::Gated if self.screen == Screen::Play => self.cue(&["hint_wanted"]),
            _ => {}
        }
    }

    /// `open <in a study> <is the tutorial> <certificate> <link with the moves that stand>`
    fn cue_board(&mut self) {
        let Some(session) = self.session.as_ref().filter(|session| session.reward.is_none()) else { return };
        // A designer's trial is not play: an empty cue ends the last attempt and starts none.
        if matches!(session.origin, Origin::Draft(_)) {
            return self.cue(&["open"]);
        }
        let certificate = session.level.file().certificate.as_ref().map(|proof| proof.hash.clone()).unwrap_or_default();
        let link = link::write("", &session.level, &session.level.moves(&session.game));
        let (in_study, is_tutorial) = (session.is_in_study(), self.campaign_place(session) == Some(0));
        self.cue(&["open", flag(in_study), flag(is_tutorial), &certificate, &link]);
    }

    /// Words what the event just handled made happen.
    fn cue_happenings(&mut self) {
        for index in 0..self.effects.len() {
            let Effect::Happened(happening) = self.effects[index] else { continue };
            let id = |pin| self.session.as_ref().map_or(0, |session| session.level.pin_id(pin).into());
            let (word, argument): (_, usize) = match happening {
                Happening::Started { .. } => {
                    self.cue_board();
                    continue;
                }
                Happening::Inspected(pin) => ("pin_preview", id(pin)),
                Happening::Released { outcome, .. } => ("pin_release", id(outcome.pin)),
                Happening::Rewound(steps) => ("rewind", steps),
                Happening::Undone(_) => ("undo", 0),
                Happening::Hinted => ("hint", 0),
                Happening::DeadEnd => ("dead_end", 0),
                Happening::Jammed => ("jam", 0),
                Happening::Restarted => ("restart", 0),
                Happening::Solved => ("level_complete", 0),
                Happening::PaywallViewed => ("chapter_paywall_view", 0),
                Happening::CheckoutStarted(Product::FullGame) => ("unlock_start", 0),
                Happening::CheckoutCompleted(Product::FullGame) => ("unlock_complete", 0),
                _ => continue,
            };
            self.cue(&[word, &argument.to_string()]);
        }
        if self.guest.cued_screen != self.shown_screen() {
            self.guest.cued_screen = self.shown_screen().into();
            self.cue(&["screen", &self.guest.cued_screen.clone()]);
        }
    }
}
