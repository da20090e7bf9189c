//! The screens that need files before they can show.

use pinbloom_art::Missing;
use pinbloom_art::names::link_error;
use pinbloom_core::level::daily::{self, Date};
use pinbloom_core::level::{Level, link};
use pinbloom_core::rules::{JamDetector, Status};

use super::Problem;
use crate::board::{Origin, Session, Tally};
use crate::{Effect, GameController, Happening, Screen, result};

#[derive(Clone, Debug)]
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
    DailyBoard(Date),
    /// A `board/…` or `draft/…` route, or that of a study whose board the playtest kit has handed over.
    Linked(String),
    /// A study's route, where the game waits for the playtest kit's orders.
    Study(String),
}

/// Waits for a file, but does without it if it fails.
fn optional(file: Result<(), Missing>) -> Result<(), Missing> {
    if file == Err(Missing::Coming) { file } else { Ok(()) }
}

impl GameController {
    /// Leaves any board for a screen that needs no files.
    pub(crate) fn show(&mut self, screen: Screen) {
        (self.screen, self.session, self.dialog) = (screen, None, None);
        (self.bloom_ends, self.encore, self.proof) = (None, None, None);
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
        if let Destination::Board(index) = destination {
            let _ = self.campaign_level(index);
        }
    }

    fn need_art(&mut self, automaton: &str) -> Result<(), Missing> {
        let bundled = self.lineup.automata.iter().any(|name| name == automaton);
        if bundled { self.library.need_automaton(automaton) } else { Ok(()) }
    }

    fn campaign_level(&mut self, index: usize) -> Result<Level, Missing> {
        let listing = self.lineup.boards[index].clone();
        let art = self.need_art(&listing.automaton);
        let level = self.library.level(&listing.id)?;
        art.map(|()| level)
    }

    fn daily_level(&mut self, date: Date) -> Result<Level, Missing> {
        let (pack, index) = date.slot();
        let level = self.library.read(&daily::pack_path(pack), |pack| daily::unpack(pack, index))?;
        self.need_art(&level.file().automaton)?;
        Ok(level)
    }

    /// Asks for the art of a chapter's first `count` automata, all at once.
    fn need_chapter_art(&mut self, chapter: usize, count: usize) -> Result<(), Missing> {
        let names: Vec<String> = self.lineup.automata_in(chapter).into_iter().take(count).map(String::from).collect();
        names.iter().map(|name| self.need_art(name)).fold(Ok(()), Result::and)
    }

    fn arrive(&mut self, destination: Destination) -> Result<(), Missing> {
        match destination {
            Destination::Home => {
                let mascot = self.campaign().mascot().to_owned();
                // Home is the way out of every error, so it shows even without its picture.
                optional(self.need_art(&mascot))?;
                self.screen = Screen::Home;
                if let Some(index) = self.continues {
                    self.chapter = self.lineup.boards[index].chapter;
                    self.prefetch(Destination::Board(index));
                }
            }
            Destination::Board(index) => {
                let level = self.campaign_level(index)?;
                self.chapter = self.lineup.boards[index].chapter;
                self.open(level, Origin::Campaign(index), Vec::new());
            }
            Destination::Settings => {
                // Its privacy section is the kit's.
                self.kit.want();
                self.screen = Screen::Settings;
            }
            Destination::Shelf(chapter) => {
                self.need_chapter_art(chapter, usize::MAX)?;
                (self.screen, self.chapter) = (Screen::Shelf, chapter);
            }
            Destination::Preview(index) => {
                self.campaign_level(index)?;
                (self.screen, self.chapter) = (Screen::Preview(index), self.lineup.boards[index].chapter);
            }
            Destination::Unlock => {
                let art = optional(self.need_chapter_art(1, 3));
                optional(self.config().map(drop)).and(art)?;
                self.screen = Screen::Unlock;
                self.tell(Happening::PaywallViewed);
            }
            Destination::Daily(date) => {
                self.daily = Some(self.daily_level(date)?);
                self.screen = Screen::Daily(date);
            }
            Destination::DailyBoard(date) => {
                let level = self.daily_level(date)?;
                self.open(level, Origin::Daily(date), Vec::new());
                // The Daily screen has already offered to resume.
                self.resume();
            }
            Destination::Nowhere | Destination::Study(_) => {}
            Destination::Linked(route) => {
                let (draft, is_in_study) = (route.strip_prefix("draft/"), route.starts_with("study/"));
                let is_unproven = draft.is_none() && !is_in_study;
                let shared = link::read(if is_in_study { self.kit.board_link() } else { draft.unwrap_or(&route) });
                let origin = if draft.is_some() { Origin::Draft(route) } else { Origin::Link(route) };
                match shared.map(|shared| if is_unproven { self.prove(shared) } else { Some(shared) }) {
                    Ok(Some(shared)) => {
                        self.need_art(&shared.level.file().automaton)?;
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
        self.boards_opened += 1;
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
    pub(crate) fn board_to_continue(&mut self) -> Option<usize> {
        let games = self.saves.games();
        let begun = games.iter().filter(|game| !game.pins.is_empty());
        let open = begun.filter_map(|game| Some((game.saved_at, self.lineup.position(&game.board)?)));
        let latest = open.filter(|&(_, index)| self.campaign().is_open(index)).max();
        latest.map(|(_, index)| index).or_else(|| self.campaign().first_unsolved())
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
