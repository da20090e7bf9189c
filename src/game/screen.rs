use super::{GameController, ImportError, Product, Receipt};
use crate::level::daily::Date;
use crate::rules::Status;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Launch,
    Home,
    Shelf,
    /// The shelf's other face, where seeds are spent.
    Shop,
    Preview(usize),
    /// Ready, Inspecting, Animating or Jammed, as the session says.
    Play,
    Pause,
    Bloom,
    Result,
    /// Returns to Pause if there is a session, else to Home.
    Settings,
    Resume,
    Unlock,
    PurchaseResult(Product, Receipt),
    Daily(Date),
    Error(Problem),
}

/// A question over a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dialog {
    Restart,
    LeaveUnsaved,
    Reset,
    Checkout(Product),
    /// Text that could be neither shared nor copied, shown to select.
    Text(String),
}

/// A line shown until the player's next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    SetAside,
    StillLoading,
    Copied,
    Imported,
    NotImported(ImportError),
    WasReset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// A file of the site did not arrive, or arrived damaged.
    Unreachable,
    /// A link that cannot be opened, with the cause in words.
    Link(String),
}

impl GameController {
    /// The page's `data-screen`.
    pub fn screen_name(&self) -> &'static str {
        match &self.screen {
            Screen::Launch => "launch",
            Screen::Home => "home",
            Screen::Shelf | Screen::Shop => "shelf",
            Screen::Preview(_) => "preview",
            Screen::Play => match &self.session {
                Some(session) if session.is_locked() => "animating",
                Some(session) if session.status() == Status::Jammed => "jammed",
                Some(session) if session.inspected().is_some() => "inspecting",
                _ => "ready",
            },
            Screen::Pause => "pause",
            Screen::Bloom => "bloom",
            Screen::Result => "result",
            Screen::Settings => "settings",
            Screen::Resume => "resume",
            Screen::Unlock => "unlock",
            Screen::PurchaseResult(..) => "purchase-result",
            Screen::Daily(_) => "daily",
            Screen::Error(_) => "error",
        }
    }
}
