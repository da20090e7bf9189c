//! Chooses the screen to draw, and the card over it.

use maud::{Markup, PreEscaped, html};
use pinbloom_shell::Page;

use crate::board::view::{self, BoardView};
use crate::board::{Origin, cards};
use crate::navigation::{self, error, proving};
use crate::shelf::{self, preview};
use crate::{Dialog, GameController, Screen, daily, home, result, settings, sharing, shop, unlock};

/// What is kept from one drawing to the next.
#[derive(Default)]
pub struct Drawing {
    /// The board that is mounted on the page.
    board: Option<BoardView>,
    markup: String,
}

impl Drawing {
    /// What differs from the last. During a load nothing does, since the launch screen covers the page.
    pub fn page(&mut self, game: &GameController) -> Page {
        let mut page = Page { screen: game.shown_screen().hook().into(), ..Page::default() };
        let Some(markup) = markup(game) else { return page };
        let board = self.board.take();
        let is_board = matches!(game.screen, Screen::Play | Screen::Pause | Screen::Resume | Screen::Bloom);
        if let Some(session) = game.session().filter(|_| is_board && game.kit.cover().is_none()) {
            let mounted = board.filter(|board| board.draws(session));
            let board = self.board.insert(mounted.unwrap_or_else(|| BoardView::mount(game, session, &mut page)));
            page.edits = board.changes(game, session);
        }
        // A menu is patched even when it is the same, since that also resets its fields.
        if self.board.is_none() || self.markup != markup.0 {
            self.markup.clone_from(&markup.0);
            page.markup = Some(markup);
        }
        Page { classes: Some(root_classes(game)), ..page }
    }
}

fn markup(game: &GameController) -> Option<Markup> {
    if let Some((_, html)) = game.kit.cover() {
        return Some(html! { div #screen { (PreEscaped(html)) } });
    }
    let screen = match game.screen {
        Screen::Launch => return None,
        Screen::Proving => proving::screen(),
        Screen::Home => home::screen(game),
        Screen::Error(ref problem) => error::screen(problem),
        Screen::Result => result::screen(game, game.session()?),
        Screen::Play | Screen::Pause | Screen::Resume | Screen::Bloom => view::screen(game, game.session()?),
        Screen::Shelf => shelf::screen(game),
        Screen::Shop => shop::screen(game),
        Screen::Preview(index) => preview::screen(game, index),
        Screen::Settings => settings::screen(game),
        Screen::Unlock => unlock::offer(game),
        Screen::PurchaseResult(product, receipt) => unlock::outcome(game, product, receipt),
        Screen::Daily(date) => daily::screen(game, date, game.daily.as_ref()?),
    };
    let card = card(game);
    Some(html! {
        div #screen inert[card.is_some()] aria-hidden=[card.is_some().then_some("true")] { (screen) }
        @if let Some(card) = card { (card) }
    })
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
    let palette = shop::Item::named(&game.progress.palette).filter(|item| item.is_owned(&game.progress));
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
