//! A player's way through a set of boards. It asks nothing and needs no consent.

use pinbloom_art::names::link_error;
use pinbloom_core::level::set::BoardSet;
use pinbloom_core::level::{digest, link};
use pinbloom_shell::storage::Saved;
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use super::Kit;
use super::arrival::Halt;
use crate::seam::{Loan, Order};

/// So much of a set's title fits under a board's own.
const CAPTION_CHARS: usize = 13;

/// How many of a set's boards are solved, from its first.
#[derive(Default, Serialize, Deserialize)]
struct Solved(usize);

impl Saved for Solved {}

pub struct Tour {
    pub(super) set: BoardSet,
    route: String,
    /// The place of the board in hand.
    pub(super) place: usize,
    pub(super) solved: usize,
    /// Whether the ending is up, rather than the game.
    pub(super) is_ended: bool,
}

impl Tour {
    fn key(&self) -> String {
        format!("pinbloom:set:{}", &digest(self.route.as_bytes())[..16])
    }

    pub(super) fn title(&self) -> String {
        if self.set.title.trim().is_empty() { say!("set.untitled") } else { self.set.title.clone() }
    }

    pub(super) fn progress(&self) -> String {
        say!("set.place", number = self.place + 1, total = self.set.levels.len())
    }

    fn caption(&self) -> String {
        let mut letters = self.set.title.trim().chars();
        let start: String = letters.by_ref().take(CAPTION_CHARS).collect();
        let title = if letters.next().is_some() { format!("{}…", start.trim_end()) } else { start };
        if title.is_empty() { self.progress() } else { say!("set.caption", title = title, place = self.progress()) }
    }
}

impl Kit {
    pub(super) fn load_set(&mut self, route: &str) -> Result<Tour, Halt> {
        let set = BoardSet::read(route).map_err(|error| link_error(&error))?;
        // Only the ending shows this art, and it can do without.
        self.need_art(set.levels.last().into_iter()).or_else(|halt| halt.map(drop).ok_or(None))?;
        for (number, level) in (1..).zip(&set.levels) {
            let proof = self.proofs.level(&link::write("", level, &[])).ok_or(None)?;
            proof.map_err(|error| say!("set.faultyBoard", number = number, cause = link_error(&error)))?;
        }
        Ok(Tour { set, route: route.into(), place: 0, solved: 0, is_ended: false })
    }

    pub(super) fn begin_tour(&mut self, tour: Tour) {
        self.tour = Some(tour);
        self.tour_on();
    }

    /// Opens the first unsolved board, by whichever tab solved the others, or else the ending.
    pub(super) fn tour_on(&mut self) {
        let Some(tour) = &mut self.tour else { return };
        tour.solved = self.vault.read::<Solved>(&tour.key()).unwrap_or_default().0;
        (tour.place, tour.is_ended) = (tour.solved, tour.solved >= tour.set.levels.len());
        let order = match tour.set.levels.get(tour.place) {
            Some(level) => {
                let loan = Loan { link: link::write("", level, &[]), caption: tour.caption(), ..Loan::default() };
                // Links are read only up to a `?`, so this still leads to the set, yet names a save of its own.
                Order::Play(format!("{}?{}", tour.route, tour.place + 1), loan)
            }
            None => Order::Hold(tour.route.clone()),
        };
        self.order(order);
    }

    pub(super) fn pass_tour_board(&mut self) {
        if let Some(tour) = self.tour.as_mut().filter(|_| self.recorder.is_lent) {
            tour.solved = tour.place + 1;
            self.vault.update(&tour.key(), |solved: &mut Solved| solved.0 = solved.0.max(tour.solved));
        }
    }

    pub(super) fn restart_tour(&mut self) {
        if let Some(tour) = self.tour.as_ref().filter(|tour| tour.is_ended) {
            self.vault.remove::<Solved>(&tour.key());
            self.tour_on();
        }
    }
}
