//! How a board is drawn. Its parts are SVG fragments in field units, which `styles/board.css` colours.
//! [`layers`] mounts them for play, and [`crate::still`] joins them into one picture.

mod face;
mod garland;
pub mod layers;
mod model;
mod paint;
mod path;
mod pin;
mod plate;
mod scenery;
pub mod tray;

pub use garland::garland;
pub use model::{BoardModel, PinLook, PinMark, PlateLook, PlateMark, Seating, Slot, TrayLook};
pub use paint::{Paint, paints};
pub use path::{placed, rounded_outline};
pub use pin::{PinArt, bolt, color_class, symbol};
pub use plate::{PlateArt, bare_plate};
pub use scenery::Scenery;
