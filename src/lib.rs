//! The rules, solver and level format of Pin & Bloom, a calm screw-pin puzzle.
//!
//! ```
//! use pinbloom::{Board, Refusal, Status};
//!
//! let mut board = Board::from_json(
//!     r#"{
//!       "format": 1, "id": "bar", "title": "One Bar", "automaton": "flower", "tier": "seedling",
//!       "trays": [["poppy"], [], []],
//!       "braces": [{
//!         "id": 1, "z": 0, "outline": [[40, 60], [270, 60], [270, 120], [40, 120]], "release": [0, -10],
//!         "sockets": [{"id": 1, "x": 80, "y": 90}, {"id": 2, "x": 156, "y": 90}, {"id": 3, "x": 232, "y": 90}]
//!       }],
//!       "pins": [
//!         {"id": 1, "socket": 1, "color": "poppy"},
//!         {"id": 2, "socket": 2, "color": "poppy"},
//!         {"id": 3, "socket": 3, "color": "poppy"}
//!       ]
//!     }"#,
//! )?;
//!
//! let start = board.snapshot();
//! assert_eq!(board.apply(2)?.trays[0], [2]);
//! assert_eq!(board.apply(2), Err(Refusal::NoSuchPin));
//! assert_eq!(board.undo(), start);
//!
//! for pin in board.solve()?.expect("the board is solvable") {
//!     board.apply(pin)?;
//! }
//! assert_eq!(board.snapshot().status, Status::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Depend on it with `default-features = false` to leave out the `pinbloom` command and its libraries.

pub use pinbloom_core::level::{
    Board, Certificate, CertificateError, Fault, Level, LevelError, LevelLoader, Snapshot, Tier,
};
pub use pinbloom_core::rules::{Color, Refusal, Status};
pub use pinbloom_core::solver::Undecided;
