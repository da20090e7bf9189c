//! Playtest results: files in; figures, plots and a decision out. Runs natively and in the Workbench.

mod authoring;
mod board;
mod brief;
pub mod compare;
mod event_sheet;
pub mod figures;
mod formula;
mod leftover;
mod log;
mod own_question;
mod page;
mod read;
mod replay;
mod round;
mod sheet;
mod stats;
mod struggle;
mod tester;
pub mod verdict;

pub use board::BoardResults;
pub use brief::{Shortfall, Trouble};
pub use log::{Log, Skipped};
pub use read::MAX_FILE_BYTES;
pub use replay::Replays;
pub use round::Round;
pub use sheet::for_spreadsheets;
pub use stats::{Estimate, Rate, Unit};
pub use struggle::Struggle;
pub use tester::{Attempt, Tester};

pub struct Report<'a> {
    pub log: &'a Log,
    pub rounds: Vec<Round<'a>>,
    /// Active time a board in the Workbench, for the rounds whose study carried fewer.
    authoring_seconds: &'a [u32],
}

impl<'a> Report<'a> {
    pub fn new(log: &'a Log, authoring_seconds: &'a [u32]) -> Self {
        Self { log, rounds: Round::all_in(log), authoring_seconds }
    }
}
