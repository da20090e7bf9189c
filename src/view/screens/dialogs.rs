//! The cards that stand over a screen. There is never more than one.

use maud::{Markup, html};

use super::unlock;
use crate::game::{Answer, Dialog, GameController, Origin, Screen, Session, Verb};
use crate::level::daily::Date;
use crate::rules::Status;
use crate::view::parts::{button, count, day_and_month, kit_slot, notices, sheet};
use crate::view::play::dead_end_text;

pub fn over(game: &GameController) -> Option<Markup> {
    if let Some(dialog) = &game.dialog {
        return Some(question(game, dialog));
    }
    let session = game.session.as_ref()?;
    match game.screen {
        Screen::Pause => Some(pause(game)),
        Screen::Resume => Some(resume(game, session)),
        Screen::Play if session.status() == Status::Jammed && !session.is_locked() => Some(jammed(session)),
        _ => None,
    }
}

fn restart() -> Markup {
    button("", Verb::Restart, "restart", "Restart")
}

fn pause(game: &GameController) -> Markup {
    let content = html! {
        (notices(game))
        (button("primary", Verb::Resume, "play", "Resume"))
        div.choices {
            (restart())
            (button("", Verb::Settings, "settings", "Settings"))
            (button("", Verb::Home, "home", "Home"))
            (button("", Verb::Share, "share", "Share"))
        }
        (kit_slot(game))
    };
    sheet("pause", "Paused", content)
}

fn resume(game: &GameController, session: &Session) -> Markup {
    let date = Date::at(session.saved_at, game.now.zone);
    let minute = ((session.saved_at / 60_000) as i64 + i64::from(game.now.zone)).rem_euclid(24 * 60) as u32;
    let day = match date.days_until(game.now.today()) {
        0 => "today".into(),
        1 => "yesterday".into(),
        _ => day_and_month(date),
    };
    let content = html! {
        p { (count(session.state().pins().len(), "pin")) " to go. Saved " (day) (format!(" at {:02}:{:02}.", minute / 60, minute % 60)) }
        (button("primary", Verb::Resume, "play", "Resume"))
        div.choices { (restart()) (button("", Verb::Close, "back", "Back")) }
    };
    sheet("resume", &session.level.file().title, content)
}

fn jammed(session: &Session) -> Markup {
    let content = html! {
        p { "No pin can move: " @if let Some(dead_end) = session.dead_end() { (dead_end_text(dead_end)) } " Rewind goes to where it went wrong." }
        (button("primary", Verb::Undo, "undo", "Undo"))
        div.choices { (button("", Verb::Rewind, "rewind", "Rewind")) (restart()) }
    };
    sheet("jammed", "Jammed", content)
}

fn question(game: &GameController, dialog: &Dialog) -> Markup {
    let confirm = |name: &str, title: &str, text: &str, yes: &str| {
        sheet(
            name,
            title,
            html! { p { (text) } div.choices { (button("", Verb::Close, "", "Cancel")) (button("primary", Verb::Confirm, "", yes)) } },
        )
    };
    match dialog {
        Dialog::Restart => {
            let daily = game.session.as_ref().is_some_and(|session| matches!(session.origin, Origin::Daily(_)));
            let text = if daily {
                "Every pin goes back. Until the daily is solved, your moves keep counting."
            } else {
                "Every pin goes back to its place."
            };
            confirm("restart", "Restart this board?", text, "Restart")
        }
        Dialog::LeaveUnsaved => confirm(
            "leave",
            "Leave without saving?",
            "This game could not be saved, and is lost if the page closes.",
            "Leave",
        ),
        Dialog::Reset => confirm(
            "reset",
            "Reset progress?",
            "This erases your shelf, seeds, medals and unfinished games. It cannot be undone.",
            "Reset",
        ),
        &Dialog::Checkout(product) => {
            let answer = |class, answer: Answer, label| button(class, Verb::Answer.at(answer as usize), "", label);
            let content = html! {
                p { b { (unlock::title(product)) " · " (unlock::price(game, product)) } br; (unlock::NO_MONEY) }
                (answer("primary", Answer::Pay, "Confirm purchase"))
                div.choices { (answer("", Answer::Cancel, "Cancel")) (answer("", Answer::Fail, "Simulate failure")) }
            };
            sheet("checkout", "Playtest store", content)
        }
        Dialog::Text(text) => {
            let content = html! { textarea readonly rows="5" aria-labelledby="sheet-title" { (text) } (button("primary", Verb::Close, "", "Done")) };
            sheet("text", "Select and copy this", content)
        }
    }
}
