//! Levels: geometry, validity, the readers, certificates, links and packs.

mod certificates;
#[path = "../common/mod.rs"]
mod common;
mod daily;
mod formats;
mod geometry;
mod lenient;
mod links;
mod validation;
