//! The playtest kit, from a study's link to its results, with the real game and no browser.

mod collector;
mod consent;
mod definition;
mod experiments;
mod flow;
mod formats;
mod place;
mod queue;
mod sets;
