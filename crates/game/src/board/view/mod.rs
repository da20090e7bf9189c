//! BoardView: the screen on which a board is played.
//!
//! The controls round the board are markup, like any menu. The board is mounted once, in elements that the
//! markup leaves alone, and after that only its model's differences reach the page.

mod controls;
mod lesson;
mod marks;
mod model;
mod status;

pub use controls::screen;
use maud::html;
use pinbloom_art::board::Scenery;
use pinbloom_art::figure::drawing;
use pinbloom_art::names;
use pinbloom_core::level::Listing;
use pinbloom_shell::parts::note;
use pinbloom_shell::{Edit, Page};
use pinbloom_words::say;

use super::{Action, Origin, Session};
use crate::parts::does;
use crate::{GameController, Screen};

pub struct BoardView {
    /// Which opening of a board it is mounted for.
    serial: u64,
    scenery: Scenery,
    /// How each part stands on the page.
    shown: Vec<Edit>,
}

impl BoardView {
    /// Adds all of a board that never changes to a page.
    pub fn mount(game: &GameController, session: &Session, page: &mut Page) -> Self {
        let automaton = game.automaton_of(session);
        let scenery = Scenery::new(session.level.file(), automaton);
        let target = |pin, bolt| {
            html! { button data-part={ "pin-" (pin) } data-act=(does(Action::Pin(session.level.pin_id(pin)))) { (bolt) } }
        };
        let field = html! {
            (scenery.pile_clip())
            div.beneath data-part="beneath" aria-hidden="true" { span.figure data-part="figure" { (drawing(automaton)) } }
            (scenery.layers(&target))
        };
        let trays = scenery.tray_layers(&note("alert", "warning", &say!("tray.mixed")));
        page.insets = vec![(".field", field), (".trays", trays), (".harvest", scenery.spare_planter())];
        Self { serial: session.serial, scenery, shown: Vec::new() }
    }

    pub fn draws(&self, session: &Session) -> bool {
        self.serial == session.serial
    }

    /// What the page must change to show the session as it now is.
    pub fn changes(&mut self, game: &GameController, session: &Session) -> Vec<Edit> {
        let marks = marks::Marks::new(game, session);
        let mut now = Vec::new();
        let mut set = |part, name, value| now.push(Edit { part, name, value });
        model::model(session, &marks).describe(&self.scenery, &mut set);
        for pin in 0..self.scenery.pins.len() {
            let id = session.state().pins().contains(pin).then(|| session.level.pin_id(pin).to_string());
            set(format!("pin-{pin}"), "data-pin", id);
        }
        let line = status::line(game, session, &marks);
        let puzzle = session.puzzle();
        let cleared = 100 - 100 * session.state().braces(puzzle).len() / puzzle.brace_count();
        let pose = match game.screen {
            Screen::Bloom => " blooming",
            _ if cleared < 50 => " sleeper asleep within-pile",
            _ => " sleeper asleep",
        };
        let moves = say!("board.moves", count = session.tally.moves);
        let tier = if let Origin::Daily(_) = session.origin {
            say!("home.daily")
        } else {
            names::tier(session.level.file().tier)
        };
        for (part, name, value) in [
            ("beneath", "style:opacity", format!("{cleared}%")),
            ("figure", "class", pose.into()),
            ("figure", "data-restored", restored_stages(game, session).to_string()),
            ("subtitle", Edit::TEXT, say!("board.subtitle", tier = tier, moves = moves)),
            ("moves", Edit::TEXT, moves),
            ("status", "class", if line.warns { " alert" } else { "" }.into()),
            ("line", Edit::TEXT, line.text),
            ("aside", Edit::TEXT, status::aside(session, &marks)),
        ] {
            set(part.into(), name, Some(value));
        }
        let changes = Edit::changes(&self.shown, &now);
        self.shown = now;
        changes
    }
}

/// How many of the automaton's stages are in colour. A board outside the campaign shows it whole.
pub fn restored_stages(game: &GameController, session: &Session) -> usize {
    let automaton = &session.level.file().automaton;
    let counted =
        matches!(session.origin, Origin::Campaign(_)) && session.reward.as_ref().is_some_and(|reward| reward.counted);
    let among = |boards: &[Listing]| boards.iter().filter(|board| board.automaton == *automaton).count();
    let (solved, boards) = match game.campaign_place(session) {
        _ if counted => game.campaign().restoration(automaton),
        // A study shows each stage as a first session would.
        Some(place) if session.is_in_study() => (among(&game.lineup.boards[..=place]), among(&game.lineup.boards)),
        _ => (1, 1),
    };
    game.library.automaton(automaton).restored(solved, boards)
}
