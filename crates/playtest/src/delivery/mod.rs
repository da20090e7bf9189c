//! Takes recorded events to the collector that a site names.

mod courier;
pub mod posthog;
mod turn;

pub use courier::{Collector, Courier, Post, Reply};
