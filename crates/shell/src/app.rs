use maud::Markup;
use serde::de::DeserializeOwned;

use crate::{Edit, Effect, Event, Key, Moment};

/// A program with no browser in it: events in, effects and a view out. Whole journeys through one run
/// in native tests.
pub trait App {
    /// What a control does. Markup carries it to the page and back; see [`crate::action`].
    type Action: DeserializeOwned;
    /// What only this app hears.
    type Input;
    /// What only this app asks for.
    type Output;
    type View;

    /// Anything that must last is saved before this returns, and so before any animation.
    fn update(&mut self, event: Event<Self::Action, Self::Input>, now: Moment) -> Vec<Effect<Self::Output>>;

    /// Asked for after each update. `None` leaves the page as it is.
    fn view(&mut self) -> Option<Self::View>;

    /// When, on [`Moment::ticks`], the app next needs an [`Event::Tick`].
    fn deadline(&self) -> Option<u64> {
        None
    }

    /// The action that a key stands for just now. The browser does not act on such a key.
    fn shortcut(&self, _key: &Key) -> Option<Self::Action> {
        None
    }

    /// The address from its `#`, such that a reload comes back here. `None` leaves it be.
    fn route(&self) -> Option<String> {
        None
    }

    /// What else a reload of this tab should bring back, but a copy of its address should not.
    fn bookmark(&self) -> String {
        String::new()
    }

    fn back(&self) -> Back {
        Back::Browses
    }
}

/// What the browser's Back does just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Back {
    /// Each history entry is a link, and going to it raises [`Event::Link`].
    Browses,
    /// It raises [`Event::Back`].
    StepsOut,
    /// An app that steps out has nowhere left to step to.
    Leaves,
}

/// A view made of markup, which the runtime patches into the page.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// For `<body data-screen>`.
    pub screen: String,
    /// For `<html class>`; `None` keeps the last.
    pub classes: Option<String>,
    /// The contents of `#app`; `None` keeps the last.
    pub markup: Option<Markup>,
    /// The contents of elements within `#app`, by selector.
    pub insets: Vec<(&'static str, Markup)>,
    /// Made last, to parts that are mounted once.
    pub edits: Vec<Edit>,
}

/// What the browser can do and prefers, and where it is.
#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The page's address without query or fragment, to put links under.
    pub address: String,
    pub vibrates: bool,
    /// Whether it has a share sheet.
    pub shares: bool,
    pub reduces_motion: bool,
    /// A chat app's own browser, which may forget saves.
    pub in_app: bool,
    /// The app's [`App::bookmark`] from before a reload.
    pub bookmark: String,
}
