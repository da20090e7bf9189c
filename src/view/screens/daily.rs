use maud::{Markup, html};

use crate::game::{Action, GameController, Origin, SILVER_ALLOWANCE, Solve, Verb};
use crate::level::Level;
use crate::level::daily::Date;
use crate::view::parts::{button, day_and_month, facts, icon, menu, note, notices, showcase};

/// Days that fit across the smallest phone, between the two arrows.
const DAYS_SHOWN: i32 = 4;

pub fn medal(solve: &Solve) -> Markup {
    let name = solve.medal().name();
    note(&format!("medal {name}"), "medal", &format!("{name} medal, {} moves", solve.moves))
}

pub fn screen(game: &GameController, date: Date, level: &Level) -> Markup {
    let family = game.library.family(&level.file().automaton);
    let board = Origin::daily_board(date);
    let best = game.progress.best(&board);
    let par = level.file().pins.len() as u32;
    let share = html! { @if best.is_some() { (button("round", Verb::Share, "share", "Share result")) } };
    let content = html! {
        (calendar(game, date))
        (showcase(family, if best.is_some() { "idling" } else { "asleep" }, family.stages.len()))
        @if let Some(solve) = best { (medal(solve)) }
        (facts(&[(&par.to_string(), "moves: gold"), (&(par + SILVER_ALLOWANCE).to_string(), "moves: silver"), ("Any", "solve: bronze")]))
        p.aside { "No timer, and Undo always works. Undone moves still count; gold takes no Hint or early warning." }
        (notices(game))
        div.actions { (button("primary", Verb::Play, "play", if game.saves.has_game(&board) { "Resume" } else { "Play" })) }
    };
    let subtitle = format!("{} {} · {}", day_and_month(date), date.parts().0, level.file().tier.title());
    menu("daily", "Daily Board", &subtitle, share, content)
}

/// A few days around the chosen one, in pages that end on today.
fn calendar(game: &GameController, chosen: Date) -> Markup {
    let today = game.now.today();
    let last = -(chosen.days_until(today).max(0) / DAYS_SHOWN * DAYS_SHOWN);
    html! {
        nav.calendar aria-label="Days" {
            (button("round", Action(Verb::Daily, last - DAYS_SHOWN), "back", "Earlier days"))
            @for offset in last - DAYS_SHOWN + 1..=last {
                @let date = today.plus(offset);
                @let board = Origin::daily_board(date);
                @let medal = game.progress.best(&board).map(|solve| solve.medal().name());
                @let begun = game.saves.has_game(&board);
                button class={ "day " (medal.unwrap_or_default()) } data-act=(Action(Verb::Daily, offset)) aria-current=[(date == chosen).then_some("date")] {
                    small { (if offset == 0 { "Today" } else { ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"][date.weekday()] }) " " }
                    span { (date.parts().2) (icon(if medal.is_some() { "medal" } else if begun { "pause" } else { "" })) }
                    span.unseen { @if let Some(medal) = medal { ", " (medal) } @else if begun { ", unfinished" } }
                }
            }
            @if last < 0 { (button("round", Action(Verb::Daily, last + 1), "next", "Later days")) } @else { span.round {} }
        }
    }
}
