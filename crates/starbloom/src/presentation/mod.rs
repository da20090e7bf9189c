//! State in, markup and layers out. Reads the rules' values and never changes them.

pub mod art;
pub mod board;
mod effects;
pub mod grove;
pub mod hud;
pub mod names;
mod particle;
mod sprite;
mod stage;
mod timeline;
mod track;

pub use effects::MatchEffects;
pub use sprite::{Gait, Motion, Sprite};
pub use stage::{Change, Edit, Layer, Mounted, Stage, Tier};
pub use timeline::{Beat, Phase};
pub use track::{Ease, Pose, Track};
