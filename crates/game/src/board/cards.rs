//! The cards that stand over a board.

use maud::{Markup, html};
use pinbloom_core::level::daily::Date;
use pinbloom_words::{Style, passage, say, when};

use super::{Action, Origin, Session};
use crate::daily::written;
use crate::parts::{button, confirmation, kit_slot, notices, sheet};
use crate::{GameController, Screen, navigation};

pub fn over(game: &GameController, session: &Session) -> Option<Markup> {
    match game.screen {
        Screen::Pause => Some(pause(game)),
        Screen::Resume => Some(resume(game, session)),
        _ => None,
    }
}

fn restart() -> Markup {
    button("", Action::Restart, "restart", &say!("common.restart"))
}

fn pause(game: &GameController) -> Markup {
    let content = html! {
        (notices(game))
        (button("primary", Action::Resume, "play", &say!("common.resume")))
        div.choices {
            (restart())
            (button("", navigation::Action::Settings, "settings", &say!("common.settings")))
            (button("", navigation::Action::Home, "home", &say!("common.home")))
            (button("", Action::Share, "share", &say!("pause.share")))
        }
        (kit_slot(game))
    };
    sheet("pause", &say!("pause.title"), content)
}

fn resume(game: &GameController, session: &Session) -> Markup {
    let date = Date::at(session.saved_at, game.now.zone);
    let time = when(Style::Time, (session.saved_at % (24 * 3_600_000)) as i64 + i64::from(game.now.zone) * 60_000);
    let saved = match date.days_until(game.today()) {
        0 => say!("resume.today", time = time),
        1 => say!("resume.yesterday", time = time),
        _ => say!("resume.earlier", date = written(Style::DayAndMonth, date), time = time),
    };
    let content = html! {
        (notices(game))
        p { (passage([say!("board.toGo", count = session.state().pins().len()), saved])) }
        (button("primary", Action::Resume, "play", &say!("common.resume")))
        div.choices { (restart()) (button("", navigation::Action::Back, "back", &say!("common.back"))) }
    };
    sheet("resume", &game.title_of(session), content)
}

pub fn confirm_restart(game: &GameController) -> Markup {
    let is_daily = game.session.as_ref().is_some_and(|session| matches!(session.origin, Origin::Daily(_)));
    let text = if is_daily { say!("restart.daily") } else { say!("restart.text") };
    confirmation("restart", &say!("restart.title"), &text, Action::ConfirmRestart.into(), &say!("common.restart"))
}
