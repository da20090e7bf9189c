//! Chooses the screen to draw, and the card over it.

use maud::{Markup, PreEscaped, html};
use pinbloom_shell::Page;

use crate::board::view::BoardView;
use crate::board::{Origin, cards};
use crate::navigation::{self, error};
use crate::shelf::{self, preview};
use crate::{Dialog, GameController, Screen, daily, home, result, settings, sharing, shop, unlock};

/// What is kept from one drawing to the next.
#[derive(Default)]
pub struct Drawing {
    board: Option<BoardView>,
    /// The session whose board the last markup drew.
    on_page: Option<u64>,
}

impl Drawing {
    /// To patch over the last: what has not changed on a board is left out. During a load there is no
    /// markup, since the launch screen covers the page.
    pub fn page(&mut self, game: &GameController) -> Page {
        let markup = self.markup(game);
        let classes = markup.is_some().then(|| root_classes(game));
        Page { screen: game.shown_screen().hook().into(), classes, markup, insets: Vec::new() }
    }

    /// The screen with nothing left out.
    #[cfg(test)]
    pub fn whole(&mut self, game: &GameController) -> Option<Markup> {
        self.on_page = None;
        self.markup(game)
    }

    fn markup(&mut self, game: &GameController) -> Option<Markup> {
        let on_page = self.on_page.take();
        if let Some((_, html)) = game.kit.cover() {
            return Some(html! { div #screen { (PreEscaped(html)) } });
        }
        let screen = match game.screen {
            Screen::Launch => return None,
            Screen::Home => home::screen(game),
            Screen::Error(ref problem) => error::screen(problem),
            Screen::Result => result::screen(game, game.session()?),
            Screen::Play | Screen::Pause | Screen::Resume | Screen::Bloom => {
                let session = game.session()?;
                self.board.take_if(|board| !board.draws(&session.level));
                let automaton = game.library.automaton(&session.level.file().automaton);
                self.on_page = Some(session.serial);
                let board = self.board.get_or_insert_with(|| BoardView::new(&session.level, automaton));
                board.screen(game, session, self.on_page != on_page)
            }
            Screen::Shelf => shelf::screen(game),
            Screen::Shop => shop::screen(game),
            Screen::Preview(index) => preview::screen(game, index),
            Screen::Settings => settings::screen(game),
            Screen::Unlock => unlock::offer(game),
            Screen::PurchaseResult(product, receipt) => unlock::outcome(product, receipt),
            Screen::Daily(date) => daily::screen(game, date, game.daily.as_ref()?),
        };
        let card = card(game);
        Some(html! {
            div #screen inert[card.is_some()] aria-hidden=[card.is_some().then_some("true")] { (screen) }
            @if let Some(card) = card { (card) }
        })
    }
}

/// There is never more than one.
fn card(game: &GameController) -> Option<Markup> {
    Some(match game.dialog {
        Some(Dialog::Restart) => cards::confirm_restart(game),
        Some(Dialog::LeaveUnsaved) => navigation::confirm_leave(),
        Some(Dialog::Reset) => settings::confirm_reset(),
        Some(Dialog::Checkout(product)) => unlock::checkout(game, product),
        Some(Dialog::SelectShared) => sharing::selectable(game),
        None => cards::over(game, game.session()?)?,
    })
}

/// The classes for the page's root: settings, palette and the chapter's paper.
pub fn root_classes(game: &GameController) -> String {
    let palette = shop::ITEMS.iter().find(|item| item.name == game.progress.palette && item.is_owned(&game.progress));
    let mut boards = game.lineup.boards.iter();
    let automaton = match (&game.session, &game.screen) {
        (Some(session), _) if !matches!(session.origin, Origin::Campaign(_)) => Some(&*session.level.file().automaton),
        (_, Screen::Daily(_)) => game.daily.as_ref().map(|level| &*level.file().automaton),
        (_, Screen::Home) => Some(game.campaign().mascot()),
        _ => None,
    };
    let chapter = boards.find(|board| Some(&*board.automaton) == automaton).map_or(game.chapter, |board| board.chapter);
    let settings = game.settings.classes(game.device.reduces_motion);
    format!("{settings} chapter-{} palette-{}", chapter % 3 + 1, palette.map_or("", |item| item.name))
}
