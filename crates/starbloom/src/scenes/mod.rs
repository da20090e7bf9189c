//! The scenes, and the typed events that lead from one to the next.

mod app;
mod intro;
mod map;
mod messages;
mod overlay;
mod play;
mod play_view;
mod result;
mod services;
mod settings;
mod view;

pub use app::Starbloom;
pub use messages::{Input, Output, SceneEvent};
pub use view::View;
