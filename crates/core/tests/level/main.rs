//! Levels: geometry, validity, the readers, certificates, links and packs.

mod certificates;
mod daily;
mod formats;
mod geometry;
mod lenient;
mod links;
mod sets;
mod validation;
