//! A study as a designer defines it, its link, and its probes. Knows no screen.

mod definition;
pub mod link;
mod marks;
mod prediction;
pub mod question;

pub use definition::{FIRST_SESSION_BOARDS, MAX_BOARDS, Offer, OfferPlan, Position, Probes, Study};
pub use marks::Marks;
pub use prediction::{Forecast, pick_positions};
pub use question::Question;
