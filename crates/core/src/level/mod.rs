//! Levels: the file format, validation, certificates, the lineup and the binary encoding.
//! Knows nothing of players.

mod board;
mod certificate;
pub mod chats;
pub mod codec;
pub mod daily;
mod fault;
mod file;
mod fill;
#[cfg(feature = "lenient")]
pub mod lenient;
mod lineup;
pub mod link;
mod loader;
pub mod set;
pub mod sheaf;
mod validate;
mod warning;

pub use board::{Board, Snapshot};
pub use certificate::{Certificate, CertificateError, digest};
pub use fault::{Fault, Place};
pub use file::{Brace, FORMAT, LevelFile, NO_AUTOMATON, Pin, Socket, Tier};
pub use fill::Fill;
pub use lineup::{Chapter, Lineup, Listing};
pub use loader::{Level, LevelError, LevelLoader};
pub use validate::{
    EDGE_CLEARANCE, FIELD_MARGIN, MAX_BRACES, MAX_FILE_BYTES, MAX_LESSON_CHARS, MAX_OUTLINE_POINTS, MAX_STRAY,
    MAX_TITLE_CHARS, PIN_SPACING, is_name, slug,
};
pub use warning::warnings;
