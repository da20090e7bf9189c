//! Solving a linked board before it opens. That is nearly always instant; when it is not, the player may leave.

use maud::{Markup, html};
use pinbloom_art::names::link_error;
use pinbloom_core::level::link::{LinkError, Shared};
use pinbloom_core::solver::Deliberation;
use pinbloom_shell::parts::{heading, icon};
use pinbloom_words::say;

use super::{Action, Problem};
use crate::parts::button;
use crate::{GameController, Screen};

/// The search for a linked board's solution.
#[derive(Default)]
pub(crate) struct Proof {
    /// The board, once the search has ended.
    proven: Option<Shared>,
    deliberation: Deliberation,
}

impl GameController {
    /// Searches for one slice. Until that gives the board, the screen says why not.
    pub(super) fn prove(&mut self, mut shared: Shared) -> Option<Shared> {
        let proof = self.proof.get_or_insert_default();
        if proof.proven.is_none() {
            match shared.level.prove(&mut proof.deliberation) {
                Some(Ok(())) => (proof.proven, self.screen) = (Some(shared), Screen::Launch),
                Some(Err(error)) => self.show(Screen::Error(Problem::Link(link_error(&LinkError::Unproven(error))))),
                None => self.screen = Screen::Proving,
            }
        }
        self.proof.as_ref()?.proven.clone()
    }
}

pub fn screen() -> Markup {
    html! {
        main #waiting .poster.message {
            div.emblem { (icon("hint")) }
            (heading(&say!("board.thinking"), &say!("link.proving")))
            div.actions { (button("", Action::Home, "home", &say!("common.home"))) }
        }
    }
}
