//! The Daily screen: a date's board, its medals, and the days around it.

#[cfg(test)]
mod tests;

use maud::{Markup, html};
use pinbloom_art::figure::showcase;
use pinbloom_art::names;
use pinbloom_core::level::Level;
use pinbloom_core::level::daily::Date;
use pinbloom_shell::parts::{icon, note};
use pinbloom_words::{Style, number, say, when};
use serde::{Deserialize, Serialize};

use crate::board::Origin;
use crate::navigation::Destination;
use crate::parts::{button, does, facts, menu};
use crate::progress::{Medal, Solve};
use crate::{GameController, Screen};

/// Days that fit across the smallest phone, between the two arrows.
const DAYS_SHOWN: i32 = 4;
/// From UTC−12 to UTC+14.
const WIDEST_ZONE_GAP_MINUTES: i32 = 26 * 60;
const DAY_MILLIS: u64 = 86_400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Show(Date),
    Play(Date),
    /// Shares a result, without its moves.
    Share(Date),
}

pub(crate) fn act(game: &mut GameController, action: Action) {
    match action {
        Action::Show(date) => game.go(Destination::Daily(date)),
        Action::Play(date) => game.go(Destination::DailyBoard(date)),
        Action::Share(date) => {
            let reward = game.session().and_then(|session| session.reward.as_ref()).map(|reward| &reward.solve);
            let Some(solve) = reward.or(game.progress.best(&Origin::daily_board(date))) else { return };
            let (medal, par) = (medal_name(solve.medal()), solve.par().moves);
            let result = say!("share.daily", date = date, medal = medal, count = solve.moves, par = par);
            game.share(format!("{result}\n{}#/daily/{date}", game.device.address));
        }
    }
}

impl GameController {
    pub(crate) fn today(&self) -> Date {
        Date::at(self.now.unix, self.now.zone)
    }

    /// Whether a date's solve is kept. A friend further east shares a daily before its day begins here.
    pub(crate) fn has_dawned(&self, date: Date) -> bool {
        date <= Date::at(self.now.unix, self.now.zone + WIDEST_ZONE_GAP_MINUTES)
    }

    /// When the Daily screen's "Today" next moves on.
    pub(crate) fn midnight(&self) -> Option<u64> {
        let local = self.now.unix.wrapping_add_signed(i64::from(self.now.zone) * 60_000);
        matches!(self.screen, Screen::Daily(_)).then_some(self.now.ticks + DAY_MILLIS - local % DAY_MILLIS)
    }
}

/// Each board of the pool is titled with a mood and a thing, such as "Amber Morning".
pub(crate) fn title(level: &Level) -> String {
    let stored = &level.file().title;
    let key = stored.to_ascii_lowercase();
    let Some((mood, thing)) = key.split_once(' ') else { return stored.clone() };
    say!("daily.name", mood = say!("daily.mood", context = mood), thing = say!("daily.thing", context = thing))
}

pub(crate) fn written(style: Style, date: Date) -> String {
    when(style, i64::from(date.epoch_day()) * DAY_MILLIS as i64)
}

fn medal_name(medal: Medal) -> String {
    match medal {
        Medal::Gold => say!("daily.gold"),
        Medal::Silver => say!("daily.silver"),
        Medal::Bronze => say!("daily.bronze"),
    }
}

fn medal_class(medal: Medal) -> &'static str {
    match medal {
        Medal::Gold => "won-gold",
        Medal::Silver => "won-silver",
        Medal::Bronze => "won-bronze",
    }
}

pub(crate) fn medal(solve: &Solve) -> Markup {
    let words = say!("daily.medal", medal = medal_name(solve.medal()), count = solve.moves);
    let missed_gold_by_help = solve.assisted && solve.moves <= solve.par().moves;
    html! {
        (note(&format!("medal {}", medal_class(solve.medal())), "medal", &words))
        @if missed_gold_by_help { p.aside.reason { (say!("daily.helped")) } }
    }
}

pub(crate) fn share_button(date: Date) -> Markup {
    button("round", Action::Share(date), "share", &say!("share.result"))
}

pub(crate) fn screen(game: &GameController, date: Date, level: &Level) -> Markup {
    let automaton = game.library.automaton(&level.file().automaton);
    let (board, par) = (Origin::daily_board(date), level.puzzle().par());
    let best = game.progress.best(&board);
    let play = if game.saves.has_game(&board) { say!("common.resume") } else { say!("common.play") };
    let content = html! {
        (calendar(game, date))
        (showcase(automaton, if best.is_some() { "idling" } else { "asleep" }, automaton.stages.len()))
        @if let Some(solve) = best { (medal(solve)) }
        (facts(&[
            (par.moves.to_string(), say!("daily.forGold")),
            (Medal::silver_limit(par).to_string(), say!("daily.forSilver")),
            (say!("daily.any"), say!("daily.forBronze")),
        ]))
        p.aside { @if game.has_dawned(date) { (say!("daily.rules")) } @else { (say!("daily.early")) } }
        div.actions { (button("primary", Action::Play(date), "play", &play)) }
    };
    let subtitle = say!("daily.subtitle", date = written(Style::Date, date), tier = names::tier(level.file().tier));
    menu(game, "daily", &say!("daily.title"), &subtitle, html! { @if best.is_some() { (share_button(date)) } }, content)
}

/// A few days around the chosen one, in pages that end on today.
fn calendar(game: &GameController, chosen: Date) -> Markup {
    let today = game.today();
    let last = today.plus(-(chosen.days_until(today).max(0) / DAYS_SHOWN * DAYS_SHOWN));
    html! {
        nav.calendar data-repeats aria-label=(say!("daily.days")) {
            (button("round", Action::Show(last.plus(-DAYS_SHOWN)), "back", &say!("daily.earlier")))
            @for offset in 1 - DAYS_SHOWN..=0 { (day(game, last.plus(offset), chosen)) }
            @if last < today { (button("round", Action::Show(last.plus(1)), "next", &say!("daily.later"))) } @else { span.round {} }
        }
    }
}

fn day(game: &GameController, date: Date, chosen: Date) -> Markup {
    let board = Origin::daily_board(date);
    let medal = game.progress.best(&board).map(Solve::medal);
    let (mark, state) = match medal {
        Some(medal) => ("medal", say!("daily.dayWon", medal = medal_name(medal))),
        None if game.saves.has_game(&board) => ("pause", say!("daily.dayBegun")),
        None => ("", String::new()),
    };
    let name = if date == game.today() { say!("date.today") } else { written(Style::Weekday, date) };
    html! {
        button class={ "day " (medal.map_or("", medal_class)) } data-act=(does(Action::Show(date))) aria-current=[(date == chosen).then_some("date")] {
            small { (name) " " }
            span { (number(date.parts().2)) (icon(mark)) }
            span.unseen { (state) }
        }
    }
}
