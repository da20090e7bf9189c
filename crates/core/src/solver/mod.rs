//! Exact search, and the advice built on it. Knows no files.

mod advice;
mod hint;
mod reduce;
mod search;

pub use advice::{Mistake, Reason, Waiting};
pub use hint::Purpose;
pub use search::{NODE_BUDGET, Solver, Undecided};
