use pinbloom_core::level::daily::Date;
use pinbloom_core::rules::Status;
use pinbloom_playtest::seam::ScreenName;

use crate::GameController;
use crate::navigation::Problem;
use crate::progress::ImportError;
use crate::unlock::{Product, Receipt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
    Launch,
    /// A linked board is taking long to solve.
    Proving,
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
    SelectShared,
}

/// A line shown until the player's next action or the next screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    SetAside,
    Copied,
    Imported,
    NotImported(ImportError),
    WasReset,
    /// The board in hand took up another tab's game.
    Followed,
    /// A board waits on earlier ones.
    Locked,
    /// A ware costs this many seeds more than there are.
    SeedsShort(u32),
}

impl GameController {
    pub(crate) fn screen_name(&self) -> ScreenName {
        match &self.screen {
            Screen::Launch | Screen::Proving => ScreenName::Launch,
            Screen::Home => ScreenName::Home,
            Screen::Shelf | Screen::Shop => ScreenName::Shelf,
            Screen::Preview(_) => ScreenName::Preview,
            Screen::Play => match &self.session {
                Some(session) if session.is_locked() => ScreenName::Animating,
                Some(session) if session.status() == Status::Jammed => ScreenName::Jammed,
                Some(session) if session.inspected().is_some() => ScreenName::Inspecting,
                _ => ScreenName::Ready,
            },
            Screen::Pause => ScreenName::Pause,
            Screen::Bloom => ScreenName::Bloom,
            Screen::Result => ScreenName::Result,
            Screen::Settings => ScreenName::Settings,
            Screen::Resume => ScreenName::Resume,
            Screen::Unlock => ScreenName::Unlock,
            Screen::PurchaseResult(..) => ScreenName::PurchaseResult,
            Screen::Daily(_) => ScreenName::Daily,
            Screen::Error(_) => ScreenName::Error,
        }
    }
}
