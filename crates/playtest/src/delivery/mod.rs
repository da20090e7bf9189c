//! Takes recorded events to the collector that a site names.

mod courier;
pub mod posthog;

pub use courier::{Collector, Courier, Post, Reply};
