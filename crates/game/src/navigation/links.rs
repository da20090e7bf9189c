//! From an address to a screen, and back.

use pinbloom_core::level::daily::Date;
use pinbloom_core::level::link;
use pinbloom_playtest::seam::Cue;
use pinbloom_words::say;

use super::{Destination, Problem};
use crate::board::Origin;
use crate::{GameController, Screen};

impl GameController {
    pub(crate) fn follow(&mut self, address: &str) {
        let route = if address.contains('#') { link::tidy(address) } else { String::new() };
        let (kind, rest) = route.split_once('/').unwrap_or((&route, ""));
        let is_kits = matches!(kind, "study" | "set" | "open");
        if is_kits {
            self.kit.want();
            self.cue(Cue::Route { route: route.clone(), has_played: !self.progress.solves.is_empty() });
        } else {
            self.cue(Cue::Link);
        }
        let destination = match kind {
            "" => Ok(Destination::Home),
            "level" => self.bundled(rest).ok_or_else(|| say!("link.noSuchBoard")),
            "daily" if rest.is_empty() => Ok(Destination::Daily(self.today())),
            "daily" => Date::parse(rest).map(Destination::Daily).ok_or_else(|| say!("link.badDate")),
            _ if is_kits => Ok(Destination::Kit(route.clone())),
            "board" | "draft" => Ok(Destination::Linked(route.clone())),
            _ => Err(say!("link.nowhere")),
        };
        match destination {
            Ok(destination) => self.go(destination),
            Err(cause) => self.show(Screen::Error(Problem::Link(cause))),
        }
    }
}

pub fn route(game: &GameController) -> Option<String> {
    let level = |id: &str| format!("#/level/{id}");
    let origin = game.session.as_ref().map(|session| &session.origin);
    Some(match (origin, &game.screen, &game.destination) {
        (Some(Origin::Campaign(_)), ..) => level(&game.session.as_ref()?.board),
        (_, Screen::Launch, &Destination::Board(index)) => level(&game.lineup.boards[index].id),
        (_, Screen::Launch, Destination::Retired(_, id)) => level(id),
        (Some(Origin::Link(route) | Origin::Draft(route)), ..) | (_, Screen::Launch, Destination::Kit(route)) => {
            format!("#/{route}")
        }
        (_, &Screen::Daily(date), _) if date == game.today() => "#/daily".into(),
        (Some(Origin::Daily(date)), ..) | (_, Screen::Daily(date), _) => format!("#/daily/{date}"),
        (_, Screen::Launch | Screen::Proving | Screen::Error(_), _) => return None,
        _ => String::new(),
    })
}
