//! Playtests: a study's definition, the kit that runs it beside the game, what is recorded, and how
//! that gets back. Knows the game only through the [`seam`].

pub mod delivery;
pub mod kit;
pub mod record;
pub mod seam;
pub mod study;
