//! From a link to what it opens: waiting for files and proofs, and naming what is wrong.

use pinbloom_art::Missing;
use pinbloom_art::names::link_error;
use pinbloom_core::level::{Level, is_name};
use pinbloom_words::say;

use super::place::{PLACES, key};
use super::proofs::Proofs;
use super::{Effect, Interlude, Kit, Output, Run, Speech};
use crate::seam::Order;
use crate::study::link::Target;
use crate::study::{self, Study};

/// Why a link cannot open yet: `None` while something is coming, else a sentence for the player.
pub type Halt = Option<String>;

fn halt(missing: Missing) -> Halt {
    (missing == Missing::Failed).then(|| say!("playtest.unloaded"))
}

impl Kit {
    pub(super) fn follow(&mut self, route: String, has_played: bool) {
        self.step_aside();
        if route.starts_with("open") {
            self.typed = std::mem::take(&mut self.cut_link);
            self.interlude = Some(Interlude::LinkBox(None));
            return;
        }
        (self.run, self.interlude, self.joining) = (None, None, Some((route, has_played)));
        self.speech = Speech::Own;
        self.library.forget_failures();
    }

    /// Opens the link that is being followed, if all that it needs has come.
    pub(super) fn arrive(&mut self) {
        let Some((route, has_played)) = self.joining.clone() else { return };
        let opened = if route.starts_with("set") {
            self.load_set(&route).map(|tour| self.begin_tour(tour))
        } else {
            self.load_study(&route, has_played).map(|run| self.join(run))
        };
        match opened {
            Ok(()) => self.joining = None,
            Err(None) if self.proofs.is_waiting() => self.order(Order::Think),
            Err(halt) => {
                self.cut_link =
                    if halt == Some(say!("link.truncated")) { format!("#/{route}\n") } else { String::new() };
                self.fail(halt);
            }
        }
    }

    /// The game went elsewhere by a link, so no screen of the kit's may stay over it.
    pub(super) fn step_aside(&mut self) {
        (self.joining, self.tour, self.proofs) = (None, None, Proofs::default());
        if self.run.as_ref().is_some_and(|run| !run.has_begun) {
            self.run = None;
        }
        let owes_question = self.owes_question();
        self.interlude.take_if(|interlude| *interlude != Interlude::Consent || !owes_question);
        if let Some(run) = &mut self.run {
            (run.is_showing, run.teaser) = (false, None);
        }
    }

    pub(super) fn fail(&mut self, halt: Halt) {
        if let Some(cause) = halt {
            self.step_aside();
            self.order(Order::Fail(cause));
        }
    }

    pub(super) fn level(&mut self, board: &str) -> Result<Level, Halt> {
        if !is_name(board) {
            let faulty = |error| Some(say!("playtest.faultyBoard", cause = link_error(&error)));
            return self.proofs.level(board).ok_or(None)?.map_err(faulty);
        }
        self.lineup.position(board).ok_or_else(|| say!("playtest.unknownBoard", board = board))?;
        self.library.level(board).map_err(halt)
    }

    /// Waits for the art of any bundled automata on these boards.
    pub(super) fn need_art<'a>(&mut self, levels: impl Iterator<Item = &'a Level>) -> Result<(), Halt> {
        levels
            .map(|level| self.library.need_art(&level.file().automaton, &self.lineup))
            .fold(Ok(()), Result::and)
            .map_err(halt)
    }

    fn load_study(&mut self, route: &str, has_played: bool) -> Result<Run, Halt> {
        let study = match study::link::read(route).map_err(Some)? {
            Target::Whole(study) => *study,
            Target::File(name) => {
                let bytes = self.library.bytes(&format!("./studies/{name}.json")).map_err(halt)?;
                Study::from_utf8(bytes, &name)
                    .map_err(|cause| say!("playtest.faultyFile", name = name, cause = cause))?
            }
        };
        if let Some(language) = study.language.clone().filter(|_| self.speech == Speech::Own) {
            self.speech = Speech::Awaited;
            self.effects.push(Effect::Own(Output::Speak(language)));
        }
        // Every file is asked for before any is waited on.
        let levels: Vec<_> = study.every_board().iter().map(|board| self.level(board)).collect();
        let art = self.need_art(levels.iter().flatten());
        let levels = levels.into_iter().collect::<Result<Vec<_>, _>>()?;
        // Consent is asked in the study's language from the first.
        art.and(if self.speech == Speech::Awaited { Err(None) } else { Ok(()) })?;
        let own = key(PLACES, &study);
        let is_returning = has_played || self.vault.keys(PLACES).iter().any(|other| *other != own);
        Run::new(study, levels, route.to_owned(), is_returning).map_err(Some)
    }
}
