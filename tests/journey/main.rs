//! The whole game without a browser: a player taps the controls that the view really draws.

#[path = "../common/mod.rs"]
mod common;

mod board;
mod daily;
mod drawing;
mod links;
mod player;
mod progression;
mod saves;
mod site;
mod walk;
