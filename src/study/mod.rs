//! Playtests: a study's definition and probes, what is recorded, and how it gets back. Knows no screen.

mod courier;
mod definition;
pub mod event;
pub mod link;
mod marks;
pub mod posthog;
mod prediction;
pub mod question;
mod results;

pub use courier::{Collector, Courier, Post, Reply};
pub use definition::{FIRST_SESSION_BOARDS, MAX_BOARDS, Offer, OfferPlan, Position, Probes, Study};
pub use event::{Context, Event, Kind, Page, Queue};
pub use marks::Marks;
pub use prediction::{Forecast, pick_positions};
pub use question::Question;
pub use results::Results;
