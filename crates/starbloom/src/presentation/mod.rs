//! State in, markup out. Reads the rules' values and never changes them.

pub mod art;
pub mod board;
mod effects;
pub mod grove;
pub mod hud;
pub mod names;
mod timeline;

pub use effects::MatchEffects;
pub use timeline::{Beat, Motion, Phase, Sprite};
