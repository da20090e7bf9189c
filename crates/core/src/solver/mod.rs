//! Exact search, and the advice built on it. Knows no files.

mod advice;
mod deliberation;
mod hint;
mod lost;
mod reduce;
mod search;

pub use advice::{Mistake, Reason, Waiting};
pub use deliberation::Deliberation;
pub use hint::Purpose;
pub use search::{NODE_BUDGET, Solver, Undecided};
