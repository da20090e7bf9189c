//! The screens that need files before they can show.

use pinbloom_art::Missing;
use pinbloom_art::names::link_error;
use pinbloom_core::level::daily::{self, Date};
use pinbloom_core::level::{Level, link};
use pinbloom_core::rules::{JamDetector, Status};

use super::Problem;
use crate::board::{Origin, Session, Tally};
use crate::{Effect, GameController, Happening, Screen, result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// Before the first link.
    Nowhere,
    Home,
    Shelf(usize),
    Preview(usize),
    Settings,
    Unlock,
    Daily(Date),
    Board(usize),
    /// A board that has left the campaign: the place that it had, and its id.
    Retired(usize, String),
    DailyBoard(Date),
    /// A `board/…` or `draft/…` route, or that of a study or set whose board the playtest kit has handed over.
    Linked(String),
    /// A route of the playtest kit's, where the game waits for its orders.
    Kit(String),
}

/// Waits for a file, but does without it if it fails.
fn optional(file: Result<(), Missing>) -> Result<(), Missing> {
    if file == Err(Missing::Coming) { file } else { Ok(()) }
}

impl GameController {
    /// Leaves any board for a screen that needs no files.
    pub(crate) fn show(&mut self, screen: Screen) {
        (self.screen, self.session, self.dialog) = (screen, None, None);
        (self.bloom_ends, self.room.is_encore, self.proof) = (None, false, None);
    }

    pub(crate) fn go(&mut self, destination: Destination) {
        self.library.forget_failures();
        // An update reloads the page, which would lose whatever could not be saved.
        if matches!(destination, Destination::Home | Destination::Board(_)) && self.saves.trouble().is_none() {
            self.effects.push(Effect::AllowUpdate);
        }
        // Settings returns to the board that it was opened from.
        let session = self.session.take().filter(|_| matches!(destination, Destination::Settings));
        self.show(Screen::Launch);
        (self.session, self.destination) = (session, destination);
        self.reread();
        self.advance();
    }

    /// Ends the load under way, if its files have come or failed.
    pub(crate) fn advance(&mut self) {
        if !matches!(self.screen, Screen::Launch | Screen::Proving) {
            return;
        }
        if self.kit.holds_launch() {
            self.prefetch(self.destination.clone());
        } else if self.arrive(self.destination.clone()) == Err(Missing::Failed) {
            self.show(Screen::Error(Problem::Unreachable));
        }
    }

    /// Asks for a board's files ahead of need.
    pub(crate) fn prefetch(&mut self, destination: Destination) {
        let _ = match destination {
            Destination::Board(index) => self.campaign_level(index),
            Destination::Retired(index, id) => self.bundled_level(index, &id),
            _ => return,
        };
    }

    /// Where the campaign's board with this id is, retired or not.
    pub(crate) fn bundled(&self, id: &str) -> Option<Destination> {
        let index = self.lineup.position(id)?;
        let is_retired = self.lineup.boards[index].id != id;
        Some(if is_retired { Destination::Retired(index, id.into()) } else { Destination::Board(index) })
    }

    /// `is_campaign` spares it the retired plates.
    fn need_art(&mut self, automaton: &str, is_campaign: bool) -> Result<(), Missing> {
        if is_campaign && self.lineup.automata.iter().any(|name| name == automaton) {
            self.library.need_automaton(automaton)
        } else {
            self.library.need_art(automaton, &self.lineup)
        }
    }

    pub(crate) fn need_menu_styles(&mut self) -> Result<(), Missing> {
        self.menu_styles = self.library.text("menus.css", |styles| Some(styles.into()))?;
        Ok(())
    }

    fn campaign_level(&mut self, index: usize) -> Result<Level, Missing> {
        self.bundled_level(index, &self.lineup.boards[index].id.clone())
    }

    fn bundled_level(&mut self, index: usize, id: &str) -> Result<Level, Missing> {
        let art = self.need_art(&self.lineup.boards[index].automaton.clone(), self.lineup.boards[index].id == id);
        let level = self.library.level(id)?;
        art.map(|()| level)
    }

    fn open_bundled(&mut self, index: usize, id: &str) -> Result<(), Missing> {
        let level = self.bundled_level(index, id)?;
        self.chapter = self.lineup.boards[index].chapter;
        self.open(level, Origin::Campaign(index), Vec::new());
        Ok(())
    }

    fn daily_level(&mut self, date: Date) -> Result<Level, Missing> {
        let (pack, index) = date.slot();
        let level = self.library.read(&daily::pack_path(pack), |pack| daily::unpack(pack, index))?;
        self.need_art(&level.file().automaton, false)?;
        Ok(level)
    }

    /// Asks for the art of a chapter's first `count` automata, all at once.
    fn need_chapter_art(&mut self, chapter: usize, count: usize) -> Result<(), Missing> {
        let names: Vec<String> = self.lineup.automata_in(chapter).into_iter().take(count).map(String::from).collect();
        names.iter().map(|name| self.need_art(name, true)).fold(Ok(()), Result::and)
    }

    fn arrive(&mut self, destination: Destination) -> Result<(), Missing> {
        match destination {
            Destination::Home => {
                self.room.chosen = None;
                let mascot = self.campaign().mascot().to_owned();
                // Home is the way out of every error, so it shows even without its picture.
                optional(self.need_art(&mascot, true))?;
                self.screen = Screen::Home;
                if let Some(next @ (Destination::Board(index) | Destination::Retired(index, _))) =
                    self.continues.clone()
                {
                    self.chapter = self.lineup.boards[index].chapter;
                    self.prefetch(next);
                }
            }
            Destination::Board(index) => self.open_bundled(index, &self.lineup.boards[index].id.clone())?,
            Destination::Retired(index, id) => self.open_bundled(index, &id)?,
            Destination::Settings => {
                // Its privacy section is the kit's.
                self.kit.want();
                // Unstyled is better than out of reach, since an export is made here.
                optional(self.need_menu_styles())?;
                self.screen = Screen::Settings;
            }
            Destination::Shelf(chapter) => {
                self.need_menu_styles().and(self.need_chapter_art(chapter, usize::MAX))?;
                (self.screen, self.chapter) = (Screen::Shelf, chapter);
            }
            Destination::Preview(index) => {
                self.need_menu_styles().and(self.campaign_level(index))?;
                (self.screen, self.chapter) = (Screen::Preview(index), self.lineup.boards[index].chapter);
            }
            Destination::Unlock => {
                let art = optional(self.need_chapter_art(1, 3));
                optional(self.config().map(drop)).and(art).and(self.need_menu_styles())?;
                self.screen = Screen::Unlock;
                self.tell(Happening::PaywallViewed);
            }
            Destination::Daily(date) => {
                self.daily = Some(self.need_menu_styles().and(self.daily_level(date))?);
                self.screen = Screen::Daily(date);
            }
            Destination::DailyBoard(date) => {
                let level = self.daily_level(date)?;
                self.open(level, Origin::Daily(date), Vec::new());
                // The Daily screen has already offered to resume.
                self.resume();
            }
            Destination::Nowhere | Destination::Kit(_) => {}
            Destination::Linked(route) => {
                let (draft, is_unproven) = (route.strip_prefix("draft/"), route.starts_with("board"));
                let is_lent = !is_unproven && !route.starts_with("draft");
                let shared = link::read(if is_lent { &self.kit.loan.link } else { draft.unwrap_or(&route) });
                let origin = if draft.is_some() { Origin::Draft(route) } else { Origin::Link(route) };
                match shared.map(|shared| if is_unproven { self.prove(shared) } else { Some(shared) }) {
                    Ok(Some(shared)) => {
                        self.need_art(&shared.level.file().automaton, false)?;
                        self.open(shared.level, origin, shared.moves);
                    }
                    Ok(None) => {}
                    Err(error) => self.show(Screen::Error(Problem::Link(link_error(&error)))),
                }
            }
        }
        Ok(())
    }

    /// Puts a board on screen, after `moves` if they stop short of a win, or at its Resume Card.
    fn open(&mut self, level: Level, origin: Origin, moves: Vec<u16>) {
        (self.boards_opened, self.room.chosen) = (self.boards_opened + 1, None);
        let mut session = Session::new(level, origin, self.boards_opened);
        match session.level.replay(&moves) {
            Ok(game) if JamDetector::status(session.puzzle(), game.state()) != Status::Solved => {
                (session.game, session.tally) = (game, Tally { moves: moves.len() as u32, ..Tally::default() });
            }
            _ => session.replay = moves,
        }
        if result::reopen(&mut session, &std::mem::take(&mut self.device.bookmark)) {
            (self.session, self.screen) = (Some(session), Screen::Result);
            return;
        }
        let board = session.board.clone();
        let mut unfinished = false;
        if let Some(saved) = self.saves.game(&board) {
            if session.restore(&saved) {
                unfinished = !saved.pins.is_empty();
            } else {
                self.saves.set_game_aside(&board);
            }
        }
        session.record = self.saves.stored_game(&board);
        session.explains_sharing = self.is_new_to_sharing(&session);
        self.session = Some(session);
        if unfinished {
            self.screen = Screen::Resume;
        } else {
            self.resume();
            self.tell(Happening::Started);
        }
    }

    /// The campaign game played last, or else the first board still to solve.
    pub(crate) fn board_to_continue(&mut self) -> Option<Destination> {
        let games = self.saves.games();
        let is_open = |id: &str| self.lineup.position(id).is_some_and(|index| self.campaign().is_open(index));
        let begun = games.iter().filter(|game| !game.pins.is_empty() && is_open(&game.board));
        match begun.max_by_key(|game| game.saved_at) {
            Some(latest) => self.bundled(&latest.board),
            None => self.campaign().first_unsolved().map(Destination::Board),
        }
    }

    /// Where the campaign goes when it has no open board to offer.
    pub(crate) fn beyond_open_boards(&self) -> Destination {
        let campaign = self.campaign();
        let waiting = self.lineup.boards.iter().position(|board| !campaign.is_solved(board));
        if waiting.is_some_and(|index| campaign.is_paywalled(index)) {
            Destination::Unlock
        } else {
            Destination::Shelf(self.chapter)
        }
    }

    /// Where Next leads from the solved board.
    pub(crate) fn after_solve(&self) -> Destination {
        let campaign = self.campaign();
        let Some(session) = &self.session else { return Destination::Home };
        let counted = session.reward.as_ref().is_some_and(|reward| reward.counted);
        match &session.origin {
            &Origin::Daily(date) => Destination::Daily(date),
            Origin::Draft(route) => Destination::Linked(route.clone()),
            &Origin::Campaign(index) if campaign.is_open(index + 1) => Destination::Board(index + 1),
            &Origin::Campaign(index) if counted && campaign.is_paywalled(index + 1) => Destination::Unlock,
            _ => campaign.first_unsolved().map_or_else(|| self.beyond_open_boards(), Destination::Board),
        }
    }
}
