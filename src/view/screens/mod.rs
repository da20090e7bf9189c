//! Every screen but the board itself, one to a file.

pub mod daily;
pub mod dialogs;
pub mod error;
pub mod home;
pub mod preview;
pub mod result;
pub mod settings;
pub mod shelf;
pub mod shop;
pub mod unlock;
