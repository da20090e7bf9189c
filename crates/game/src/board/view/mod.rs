//! BoardView: the screen on which a board is played.
//!
//! The screen's frame is markup, like any menu. The board and whatever a move can change are mounted once, in
//! elements that the markup leaves alone, and after that only differences reach the page.

mod controls;
mod lesson;
mod marks;
mod model;
mod status;

pub use controls::screen;
use maud::html;
use pinbloom_art::board::{BoardModel, Scenery};
use pinbloom_art::figure;
use pinbloom_art::names;
use pinbloom_core::rules::BoardState;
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
    /// The model that the page shows, and its position.
    shown: Option<(BoardModel, BoardState)>,
    /// How each part outside the model stands.
    surroundings: Vec<Edit>,
}

impl BoardView {
    /// Adds all of a board that never changes to a page.
    pub fn mount(game: &GameController, session: &Session, page: &mut Page) -> Self {
        let automaton = game.automaton_of(session);
        let scenery = Scenery::new(session.level.file(), automaton);
        let target = |pin, bolt| {
            html! { button data-part={ "pin-" (pin) } data-act=(does(Action::Pin(session.level.pin_id(pin)))) { (bolt) i {} } }
        };
        let beneath = html! {
            (scenery.pile_clip())
            div.beneath data-part="beneath" aria-hidden="true" { span.figure data-part="figure" { (figure::waking(&session.level, automaton)) } }
        };
        let field = scenery.layers(beneath, &target);
        let trays = scenery.tray_layers(&note("alert", "warning", &say!("tray.mixed")));
        page.insets = vec![(".field", field), (".trays", trays), (".harvest", scenery.spare_planter())];
        Self { serial: session.serial, scenery, shown: None, surroundings: Vec::new() }
    }

    pub fn draws(&self, session: &Session) -> bool {
        self.serial == session.serial
    }

    /// What the page must change to show the session as it now is.
    pub fn changes(&mut self, game: &GameController, session: &Session) -> Vec<Edit> {
        let marks = marks::Marks::new(game, session);
        let (model, state) = (model::model(session, &marks, self.shown.as_ref()), *session.state());
        let (mut changes, mut now) = (Vec::new(), Vec::new());
        let mut change = |part, name, value| changes.push(Edit { part, name, value });
        model.describe(self.shown.as_ref().map(|shown| &shown.0), &self.scenery, &mut change);
        for pin in 0..model.pins.len() {
            let is_here = state.pins().contains(pin);
            if self.shown.as_ref().is_none_or(|(_, before)| before.pins().contains(pin) != is_here) {
                change(format!("pin-{pin}"), "data-pin", is_here.then(|| session.level.pin_id(pin).to_string()));
            }
        }
        let mut set = |part: &str, name, value| now.push(Edit { part: part.into(), name, value });
        controls::describe(game, session, &mut set);
        let line = status::line(game, session, &marks);
        let puzzle = session.puzzle();
        let cleared = 100 - 100 * session.state().braces(puzzle).len() / puzzle.brace_count();
        let waking = game.waking(session);
        let (pose, restored) = match (game.screen == Screen::Bloom, waking.is_one_stage) {
            (true, true) => (" blooming one-stage", waking.after),
            (true, false) => (" blooming", waking.after),
            (false, true) => (" sleeper", waking.before),
            (false, false) => (" sleeper asleep", waking.before),
        };
        // In full colour it could pass for a plate.
        let opacity = if restored > 0 && cleared < 100 { cleared * 3 / 5 } else { cleared };
        let moves = say!("board.moves", count = session.tally.moves);
        let tier = match (&session.origin, game.loan()) {
            (Origin::Daily(_), _) => say!("home.daily"),
            (_, Some(loan)) if !loan.caption.is_empty() => loan.caption.clone(),
            _ => names::tier(session.level.file().tier),
        };
        for (part, name, value) in [
            ("beneath", "style:opacity", format!("{opacity}%")),
            ("figure", "class", format!("{pose}{}", if cleared < 50 { " within-pile" } else { "" })),
            ("figure", "data-restored", restored.to_string()),
            ("subtitle", Edit::TEXT, say!("board.subtitle", tier = tier, moves = &moves)),
            ("moves", Edit::TEXT, moves),
            ("status", "class", if line.warns { " alert" } else { "" }.into()),
            ("line", Edit::TEXT, line.text),
            ("aside", Edit::TEXT, status::aside(session, &marks)),
        ] {
            set(part, name, Some(value));
        }
        changes.extend(Edit::changes(&self.surroundings, &now));
        (self.shown, self.surroundings) = (Some((model, state)), now);
        changes
    }
}
