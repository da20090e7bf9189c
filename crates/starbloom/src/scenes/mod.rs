//! The scenes, and the typed events that lead from one to the next.

mod app;
mod intro;
mod links;
mod map;
mod messages;
mod notices;
mod other_tabs;
mod overlay;
mod play;
mod play_abilities;
mod play_view;
mod result;
mod services;
mod settings;
mod view;

pub use app::Starbloom;
pub use links::MAP_ADDRESS;
pub use messages::{Input, Output, SceneEvent};
pub use view::View;
