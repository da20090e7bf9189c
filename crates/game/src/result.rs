//! What a solve earned, and where to go from there.

use maud::{Markup, html};
use pinbloom_art::figure::woken;
use pinbloom_playtest::seam::Cue;
use pinbloom_shell::ReleaseMode;
use pinbloom_shell::parts::{heading, note};
use pinbloom_words::say;
use serde::{Deserialize, Serialize};

use crate::board::{self, Origin, Reward, Session};
use crate::parts::{button, facts, kit_slot, notices};
use crate::progress::SavedGame;
use crate::{GameController, daily, navigation, settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Next,
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    match action {
        Action::Next if game.loan().is_some() => game.cue(Cue::Next),
        Action::Next => game.go(game.after_solve()),
    }
}

/// A result as a reload finds it: the winning game, and whether it counted, was the first and restored a stage.
type Bookmark = (SavedGame, [bool; 3]);

/// A daily's address leads to its medal and a study's or a set's to its next step, so neither needs one.
pub(crate) fn bookmark(session: &Session) -> Option<String> {
    let reward =
        session.reward.as_ref().filter(|_| !matches!(session.origin, Origin::Daily(_)) && !session.is_lent())?;
    Some(pinbloom_json::write(&(session.to_saved(), [reward.counted, reward.first, reward.restores])))
}

/// Puts a session back at its result, if the bookmark is of its board.
pub(crate) fn reopen(session: &mut Session, bookmark: &str) -> bool {
    if let Ok((game, [counted, first, restores])) = pinbloom_json::read::<Bookmark>(bookmark)
        && game.board == session.board
        && session.take_up(&game, true)
    {
        session.reward = Some(Reward { solve: session.solve(), counted, first, restores, offers_one_tap: false });
    }
    session.reward.is_some()
}

pub(crate) fn screen(game: &GameController, session: &Session) -> Markup {
    let Some(reward) = &session.reward else { return html! {} };
    let name = &session.level.file().automaton;
    let (automaton, restored) = (game.library.automaton(name), game.waking(session).after);
    let title = if automaton.stages.is_empty() { say!("result.solved") } else { automaton.headline(restored) };
    let (solved, boards) = game.campaign().restoration(name);
    let subtitle = match (&session.origin, automaton.stage(restored)) {
        (Origin::Campaign(_), Some(stage)) if reward.restores => {
            say!("result.restored", stage = stage, solved = solved, boards = boards)
        }
        _ => game.title_of(session),
    };
    let is_daily = matches!(session.origin, Origin::Daily(_));
    let (moves, undos, seeds) = (session.tally.moves, session.tally.undos, reward.solve.seeds);
    html! {
        main #result .poster {
            header.bar {
                div {}
                (heading(&title, &subtitle))
                div.corner {
                    @match session.origin {
                        Origin::Daily(date) if reward.counted => (daily::share_button(date)),
                        _ => (button("round", board::Action::Share, "share", &say!("share.replay"))),
                    }
                }
            }
            div.showcase { (woken(&session.level, automaton, "idling", restored)) }
            @if is_daily && reward.counted { (daily::medal(&reward.solve)) }
            (facts(&[
                (moves.to_string(), say!("result.moves", count = moves)),
                (undos.to_string(), say!("result.undos", count = undos)),
                (format!("{}{seeds}", if reward.first { "+" } else { "" }), say!("result.seeds", count = seeds)),
            ]))
            @if !reward.counted && !session.is_lent() { (note("", "", &if is_daily { say!("daily.early") } else { say!("result.byLink") })) }
            (notices(game))
            div.actions {
                @if reward.offers_one_tap { (one_tap_offer(game)) }
                (kit_slot(game))
                div.row {
                    (button("", navigation::Action::Shelf, "shelf", &say!("common.shelf")))
                    (button("primary wide", Action::Next, "", &say!("result.next")))
                }
            }
        }
    }
}

fn one_tap_offer(game: &GameController) -> Markup {
    let is_on = game.settings.release_mode() == ReleaseMode::OneTap;
    let action = settings::Action::Release(if is_on { ReleaseMode::TapTwice } else { ReleaseMode::OneTap });
    html! { div.card.suggestion { (settings::switch(is_on, action, &say!("result.oneTap"), &say!("result.oneTapDetail"))) } }
}
