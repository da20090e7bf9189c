use maud::{Markup, PreEscaped, html};

use super::BoardView;
use super::screens::{daily, dialogs, error, home, preview, result, settings, shelf, shop, unlock};
use crate::game::{GameController, Origin, Screen, shop::ITEMS};

/// Draws whichever screen the game is on.
#[derive(Default)]
pub struct Page {
    board: Option<BoardView>,
    /// The session whose board the last markup drew.
    on_page: Option<u64>,
}

impl Page {
    /// The whole screen; `None` during a load, when the launch screen covers the page.
    pub fn render(&mut self, game: &GameController) -> Option<Markup> {
        self.on_page = None;
        self.render_changes(game)
    }

    /// The same to patch over the last, with what has not changed on a board left out.
    pub fn render_changes(&mut self, game: &GameController) -> Option<Markup> {
        let on_page = self.on_page.take();
        if let Some((_, html)) = &game.guest.cover {
            return Some(html! { div #screen { (PreEscaped(html)) } });
        }
        let screen = match (&game.screen, &game.session) {
            (Screen::Home, _) => home::screen(game),
            (Screen::Error(problem), _) => error::screen(problem),
            (Screen::Launch, _) => return None,
            (Screen::Result, Some(session)) => result::screen(game, session),
            (Screen::Play | Screen::Pause | Screen::Resume | Screen::Bloom, Some(session)) => {
                self.board.take_if(|board| !board.draws(&session.level));
                let family = game.library.family(&session.level.file().automaton);
                self.on_page = Some(session.serial);
                let board = self.board.get_or_insert_with(|| BoardView::new(&session.level, family));
                board.screen(game, session, self.on_page != on_page)
            }
            _ => game.library.later()?.run(|| menu(game))?,
        };
        let dialog = dialogs::over(game);
        Some(html! {
            div #screen inert[dialog.is_some()] aria-hidden=[dialog.is_some().then_some("true")] { (screen) }
            @if let Some(dialog) = dialog { (dialog) }
        })
    }
}

fn menu(game: &GameController) -> Option<Markup> {
    Some(match game.screen {
        Screen::Shelf => shelf::screen(game),
        Screen::Shop => shop::screen(game),
        Screen::Preview(index) => preview::screen(game, index),
        Screen::Settings => settings::screen(game),
        Screen::Unlock => unlock::offer(game),
        Screen::PurchaseResult(product, receipt) => unlock::outcome(product, receipt),
        Screen::Daily(date) => daily::screen(game, date, game.daily.as_ref()?),
        _ => return None,
    })
}

/// The classes for the page's root: settings, palette and the chapter's paper.
pub fn root_classes(game: &GameController) -> String {
    let palette = ITEMS.iter().find(|item| item.name == game.progress.palette && item.is_owned(&game.progress));
    let mut boards = game.catalogue.boards.iter();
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
